package census

import (
	"math/bits"
	"slices"

	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/wide"
)

// state holds, in three bits for each rule that is begun and not finished, the mines placed around it.
type state [2]uint64

const (
	slotBits     = 3
	slotsPerWord = 64 / slotBits
	allSlots     = 1<<(len(state{})*slotsPerWord) - 1
)

// span is a run of terms: a count for each number of mines from fewest to most.
type span struct {
	at, fewest, most int32
}

// node is a state between two boxes. Going forward its terms count the ways to reach it; going back
// they are replaced by the weight of the ways to go on.
type node struct {
	state state
	span
	// Its moves run from firstMove to the next node's.
	firstMove int32
}

// move is a number of mines in the next box, and the node that follows.
type move struct {
	to, mines int32
}

// layer is a box, and the nodes just before it.
type layer struct {
	box, firstNode, endNode int32
}

// part is an independent piece of the frontier, once swept.
type part struct {
	firstLayer, endLayer int
	last                 int32
	cells                int
}

// bucket is a place in the hash table of one layer's states. It is empty unless it bears the layer's stamp.
type bucket struct {
	stamp uint64
	node  int32
}

// sweeping is the memory for counting the parts.
type sweeping struct {
	nodes   []node
	moves   []move
	layers  []layer
	terms   []wide.Count
	scratch []wide.Count
	buckets []bucket
	stamp   uint64
}

// ways[n][k] is the number of ways to put k mines in a box of n cells.
var ways = func() (table [9][9]wide.Count) {
	for n := range table {
		table[n][0] = wide.Of(1)
		for k := 1; k <= n; k++ {
			table[n][k] = table[n-1][k-1].Plus(table[n-1][k])
		}
	}
	return table
}()

func (c *Counter) termsOf(s span) []wide.Count { return c.terms[s.at : s.at+s.most-s.fewest+1] }

func (c *Counter) newSpan(fewest, most int32) span {
	at, length := len(c.terms), int(most-fewest+1)
	c.terms = slices.Grow(c.terms, length)[:at+length]
	clear(c.terms[at:])
	return span{at: int32(at), fewest: fewest, most: most}
}

func (c *Counter) movesOf(n int32) []move {
	return c.moves[c.nodes[n].firstMove:c.nodes[n+1].firstMove]
}

// sweepParts counts the layouts of each part by their number of mines.
func (c *Counter) sweepParts(g *grid.Grid, numbers []grid.Spot) Outcome {
	c.findBoxes(g, numbers)
	c.nodes, c.moves, c.layers, c.terms = c.nodes[:0], c.moves[:0], c.layers[:0], c.terms[:0]
	c.parts, c.LeftOut = c.parts[:0], c.LeftOut[:0]
	end, outcome := c.Work+c.Limit, Exact
	for first := range c.rules {
		if c.rules[first].reached {
			continue
		}
		c.gatherPart(int32(first))
		switch c.sweepInAnyOrder(g, end-c.Work) {
		case NumbersDisagree:
			return NumbersDisagree
		case Partial:
			outcome = Partial
			for _, r := range c.members {
				c.LeftOut = append(c.LeftOut, c.rules[r].spot)
			}
		default:
		}
	}
	return outcome
}

func (c *Counter) sweepInAnyOrder(g *grid.Grid, budget int) Outcome {
	// A plain part is counted even after a tangled one has spent the budget.
	const orders, leastPerBox = 3, 32
	allowance := max(budget/orders, leastPerBox*len(c.order))
	outcome := c.sweep(allowance)
	for _, columns := range [orders - 1]bool{true, false} {
		if outcome == Partial {
			c.orderByLines(g, columns)
			outcome = c.sweep(allowance)
		}
	}
	return outcome
}

// sweep counts the part in hand, or leaves no trace of it if that would cost more than the allowance.
func (c *Counter) sweep(allowance int) Outcome {
	nodes, moves, end := len(c.nodes), len(c.moves), c.Work+allowance
	p := part{firstLayer: len(c.layers)}
	for _, r := range c.members {
		c.rules[r].room = c.rules[r].size
	}
	c.nodes = append(c.nodes, node{})
	freeSlots, first := uint64(allSlots), int32(nodes)
	for _, box := range c.order {
		l := layer{box: box, firstNode: first, endNode: int32(len(c.nodes))}
		var x crossing
		if c.stopped() || !c.prepare(&x, &c.Boxes[box], &freeSlots) || !c.cross(l, &x, end) {
			c.nodes, c.moves, c.layers = c.nodes[:nodes], c.moves[:moves], c.layers[:p.firstLayer]
			return Partial
		}
		if int(l.endNode) == len(c.nodes) {
			c.Culprit = c.rules[c.Boxes[box].rules[0]].spot
			return NumbersDisagree
		}
		c.layers = append(c.layers, l)
		first = l.endNode
		p.cells += int(x.size)
	}
	p.endLayer, p.last = len(c.layers), first
	c.nodes[p.last].firstMove = int32(len(c.moves))
	c.sweepForward(p)
	c.parts = append(c.parts, p)
	return Exact
}

func (c *Counter) stopped() bool {
	if c.Stop == nil {
		return false
	}
	select {
	case <-c.Stop:
		return true
	default:
		return false
	}
}

// crossing is what the rules of one box ask, in the terms of a state.
type crossing struct {
	size   int32
	degree int8
	checks [8]struct {
		word, shift uint8
		need, room  int32
	}
	// perMine is added to a state for each mine in the box, and finished is taken off it.
	perMine, finished state
}

// prepare reports false if more rules would be open than a state has slots.
func (c *Counter) prepare(x *crossing, b *Box, freeSlots *uint64) bool {
	x.size, x.degree = int32(b.size), b.degree
	var freed uint64
	for i, index := range b.rules[:b.degree] {
		r := &c.rules[index]
		if r.room == r.size {
			if *freeSlots == 0 {
				return false
			}
			r.slot = uint8(bits.TrailingZeros64(*freeSlots))
			*freeSlots &^= 1 << r.slot
		}
		r.room -= b.size
		check := &x.checks[i]
		check.word, check.shift = r.slot/slotsPerWord, r.slot%slotsPerWord*slotBits
		check.need, check.room = int32(r.need), int32(r.room)
		x.perMine[check.word] += 1 << check.shift
		if r.room == 0 {
			x.finished[check.word] += uint64(r.need) << check.shift
			freed |= 1 << r.slot
		}
	}
	*freeSlots |= freed
	return true
}

// cross adds the nodes that follow a layer. It reports false once Work passes end.
func (c *Counter) cross(l layer, x *crossing, end int) bool {
	size := 2 << bits.Len32(uint32((l.endNode-l.firstNode)*(x.size+1)))
	if len(c.buckets) < size {
		c.buckets = make([]bucket, size)
	}
	c.stamp++
	for n := l.firstNode; n < l.endNode; n++ {
		c.nodes[n].firstMove = int32(len(c.moves))
		from := c.nodes[n]
		fewest, most := int32(0), x.size
		for _, check := range x.checks[:x.degree] {
			lacking := check.need - int32(from.state[check.word&1]>>(check.shift&63)&(1<<slotBits-1))
			fewest, most = max(fewest, lacking-check.room), min(most, lacking)
		}
		for mines := fewest; mines <= most; mines++ {
			to := c.nodeFor(c.buckets[:size], state{
				from.state[0] + uint64(mines)*x.perMine[0] - x.finished[0],
				from.state[1] + uint64(mines)*x.perMine[1] - x.finished[1],
			}, from.fewest+mines)
			next := &c.nodes[to]
			next.fewest, next.most = min(next.fewest, from.fewest+mines), max(next.most, from.most+mines)
			c.moves = append(c.moves, move{to: to, mines: mines})
		}
		// A node costs its own memory, and its terms once for each move or for being stored.
		c.Work += 2 + int(max(most-fewest+1, 1)*(from.most-from.fewest+1))
		if c.Work > end {
			return false
		}
	}
	return true
}

func (c *Counter) nodeFor(buckets []bucket, s state, mines int32) int32 {
	const golden = 0x9e3779b97f4a7c15
	mask := uint64(len(buckets) - 1)
	for i := (s[0] + s[1]*golden) * golden >> bits.LeadingZeros64(mask); ; i = (i + 1) & mask {
		b := &buckets[i]
		if b.stamp != c.stamp {
			*b = bucket{stamp: c.stamp, node: int32(len(c.nodes))}
			c.nodes = append(c.nodes, node{state: s, span: span{fewest: mines, most: mines}})
			return b.node
		}
		if c.nodes[b.node].state == s {
			return b.node
		}
	}
}

func (c *Counter) sweepForward(p part) {
	root := c.layers[p.firstLayer].firstNode
	length := int32(0)
	for n := root; n <= p.last; n++ {
		c.nodes[n].at = int32(len(c.terms)) + length
		length += c.nodes[n].most - c.nodes[n].fewest + 1
	}
	c.terms[c.newSpan(1, length).at] = wide.Of(1)
	for _, l := range c.layers[p.firstLayer:p.endLayer] {
		size := c.Boxes[l.box].size
		for n := l.firstNode; n < l.endNode; n++ {
			from := c.nodes[n].span
			for _, m := range c.movesOf(n) {
				onward, factor := c.onward(from, m), ways[size][m.mines]
				for k, count := range c.termsOf(from) {
					onward[k] = onward[k].Plus(count.Times(factor))
				}
			}
		}
	}
}

// onward returns the terms of the node that a move leads to, lined up with those of the node it leaves.
func (c *Counter) onward(from span, m move) []wide.Count {
	to := &c.nodes[m.to]
	return c.terms[to.at+from.fewest+m.mines-to.fewest:]
}

// sweepBack sets the chance of each box, once the last node's terms hold the weight of each number of mines.
func (c *Counter) sweepBack(p part) {
	for _, l := range slices.Backward(c.layers[p.firstLayer:p.endLayer]) {
		b := &c.Boxes[l.box]
		var byMines [9]wide.Count
		for n := l.firstNode; n < l.endNode; n++ {
			from := c.nodes[n].span
			terms := c.termsOf(from)
			c.scratch = append(c.scratch[:0], terms...)
			clear(terms)
			for _, m := range c.movesOf(n) {
				onward, factor := c.onward(from, m), ways[b.size][m.mines]
				for k, reaching := range c.scratch {
					weight := onward[k].Times(factor)
					terms[k] = terms[k].Plus(weight)
					byMines[m.mines] = byMines[m.mines].Plus(reaching.Times(weight))
				}
			}
		}
		var mine, safe wide.Count
		for mines, weight := range byMines[:b.size+1] {
			mine = mine.Plus(weight.Times(wide.Of(float64(mines))))
			safe = safe.Plus(weight.Times(wide.Of(float64(int(b.size) - mines))))
		}
		b.Chance = chance(mine, safe)
	}
}
