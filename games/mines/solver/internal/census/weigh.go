package census

import "recess/games/mines/solver/internal/wide"

// branch counts the layouts of some parts together. Halving keeps the memory near the number of
// parts, where a running product would square it.
type branch struct {
	span
	// A leaf has no left and right, and stands for one part.
	left, right, part int32
}

// weigh shares the mines left among the parts and the interior, and sets every chance.
// It reports false if they cannot be shared.
func (c *Counter) weigh(minesLeft int) bool {
	c.tree = c.tree[:0]
	root := c.multiply(0, int32(len(c.parts)))
	whole := c.tree[root].span
	c.Fewest, c.Most = int(whole.fewest), int(whole.most)+c.InteriorCells
	var mine, safe wide.Count
	c.Layouts = wide.Count{}
	terms := c.termsOf(whole)
	for k, count := range terms {
		inside := minesLeft - int(whole.fewest) - k
		terms[k] = c.binomials.Choose(c.InteriorCells, inside)
		if terms[k].IsZero() {
			continue
		}
		layouts := count.Times(terms[k])
		c.Layouts = c.Layouts.Plus(layouts)
		mine = mine.Plus(layouts.Times(wide.Of(float64(inside))))
		safe = safe.Plus(layouts.Times(wide.Of(float64(c.InteriorCells - inside))))
	}
	if c.Layouts.IsZero() {
		return false
	}
	c.InteriorChance = chance(mine, safe)
	if len(c.parts) > 0 {
		c.handDown(root)
	}
	return true
}

// multiply returns the branch for the parts from first up to end.
func (c *Counter) multiply(first, end int32) int32 {
	b := branch{left: none, part: first}
	switch end - first {
	case 0:
		b.span = c.newSpan(0, 0)
		c.terms[b.at] = wide.Of(1)
	case 1:
		b.span = c.nodes[c.parts[first].last].span
	default:
		b.left, b.right = c.multiply(first, (first+end)/2), c.multiply((first+end)/2, end)
		left, right := c.tree[b.left].span, c.tree[b.right].span
		b.span = c.newSpan(left.fewest+right.fewest, left.most+right.most)
		for i, x := range c.termsOf(left) {
			product := c.termsOf(b.span)[i:]
			for j, y := range c.termsOf(right) {
				product[j] = product[j].Plus(x.Times(y))
			}
		}
		c.Work += len(c.termsOf(left)) * len(c.termsOf(right))
	}
	c.tree = append(c.tree, b)
	return int32(len(c.tree) - 1)
}

// handDown turns the counts below a branch into weights, once its own terms are weights.
func (c *Counter) handDown(index int32) {
	b := c.tree[index]
	if b.left == none {
		c.sweepBack(c.parts[b.part])
		return
	}
	left, right := c.termsOf(c.tree[b.left].span), c.termsOf(c.tree[b.right].span)
	c.scratch = append(c.scratch[:0], right...)
	clear(right)
	for i, x := range left {
		var weight wide.Count
		above := c.termsOf(b.span)[i:]
		for j, y := range c.scratch {
			weight = weight.Plus(above[j].Times(y))
			right[j] = right[j].Plus(above[j].Times(x))
		}
		left[i] = weight
	}
	c.handDown(b.left)
	c.handDown(b.right)
}
