package census

import (
	"cmp"
	"slices"

	"recess/games/mines/solver/internal/grid"
)

// rule is a number, as a demand on its boxes.
type rule struct {
	spot       grid.Spot
	boxes      [8]int32
	degree     int8
	need, size int8
	// unordered counts the boxes that the part's order has yet to take in, once the rule is reached.
	unordered int8
	reached   bool
	// During a sweep, room counts the cells still ahead, and slot is the rule's place in a state.
	room int8
	slot uint8
}

// class is a set of rules: those of its parent and one more. Cells that end in one class are a box.
type class struct {
	parent, rule int32
	// child is the class that its cells move to for the rule childRule.
	child, childRule int32
	box              int32
}

// boxing is the memory for cutting a frontier into boxes and parts.
type boxing struct {
	rules   []rule
	classes []class
	// classOf is by spot, and all zero between counts.
	classOf []int32
	touched []grid.Spot
	// order is the boxes of the part in hand, and members its rules.
	order, members []int32
	active         []int32
}

const none = -1

func (c *Counter) findBoxes(g *grid.Grid, numbers []grid.Spot) {
	if len(c.classOf) < len(g.Cells) {
		c.classOf = make([]int32, len(g.Cells))
	}
	c.rules, c.touched, c.Boxes = c.rules[:0], c.touched[:0], c.Boxes[:0]
	c.classes = append(c.classes[:0], class{childRule: none})
	for i, s := range numbers {
		c.rules = append(c.rules, rule{spot: s, need: g.Cells[s].Need, size: int8(g.Cells[s].Room())})
		for cell := range g.UnknownAround(s) {
			from := c.classOf[cell]
			if from == 0 {
				c.touched = append(c.touched, cell)
			}
			if c.classes[from].childRule != int32(i) {
				c.classes[from].child, c.classes[from].childRule = int32(len(c.classes)), int32(i)
				c.classes = append(c.classes, class{parent: from, rule: int32(i), childRule: none, box: none})
			}
			c.classOf[cell] = c.classes[from].child
		}
	}
	for _, cell := range c.touched {
		b := c.boxOf(c.classOf[cell])
		b.cells[b.size] = cell
		b.size++
		c.classOf[cell] = 0
	}
	c.Work += len(c.touched)
}

func (c *Counter) boxOf(class int32) *Box {
	if index := c.classes[class].box; index != none {
		return &c.Boxes[index]
	}
	index := int32(len(c.Boxes))
	c.classes[class].box = index
	c.Boxes = append(c.Boxes, Box{Chance: uncounted})
	b := &c.Boxes[index]
	for ; class != 0; class = c.classes[class].parent {
		b.rules[b.degree] = c.classes[class].rule
		r := &c.rules[b.rules[b.degree]]
		r.boxes[r.degree] = index
		b.degree++
		r.degree++
	}
	return b
}

// gatherPart sets order and members to the part that holds the rule first. It always finishes the rule
// that is nearest to done, which follows a winding frontier with few rules open at once.
func (c *Counter) gatherPart(first int32) {
	c.order, c.members, c.active = c.order[:0], c.members[:0], c.active[:0]
	c.reach(first)
	for len(c.active) > 0 {
		nearest := 0
		for i, r := range c.active {
			if c.rules[r].unordered < c.rules[c.active[nearest]].unordered {
				nearest = i
			}
		}
		r := &c.rules[c.active[nearest]]
		c.active = slices.Delete(c.active, nearest, nearest+1)
		for _, index := range r.boxes[:r.degree] {
			b := &c.Boxes[index]
			if b.ordered {
				continue
			}
			b.ordered = true
			c.order = append(c.order, index)
			for _, other := range b.rules[:b.degree] {
				c.reach(other)
				c.rules[other].unordered--
			}
		}
	}
}

func (c *Counter) reach(index int32) {
	if r := &c.rules[index]; !r.reached {
		r.reached, r.unordered = true, r.degree
		c.members = append(c.members, index)
		c.active = append(c.active, index)
	}
}

// orderByLines puts the part in rows or in columns, which suits numbers strewn over an area.
func (c *Counter) orderByLines(g *grid.Grid, columns bool) {
	slices.SortFunc(c.order, func(a, b int32) int {
		s, t := c.Boxes[a].cells[0], c.Boxes[b].cells[0]
		if columns {
			return cmp.Or(cmp.Compare(g.Place(s).Column, g.Place(t).Column), cmp.Compare(s, t))
		}
		return cmp.Compare(s, t)
	})
}
