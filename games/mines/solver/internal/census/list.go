package census

import (
	"math/bits"
	"slices"

	"recess/games/mines/solver/internal/grid"
)

// MaxListed is the most unknown cells whose layouts can be listed.
const MaxListed = 64

// Listing is every layout of a position. Bit i of a layout is a mine in Cells[i].
type Listing struct {
	Cells   []grid.Spot
	Layouts []uint64
}

type lister struct {
	*Counter
	listing Listing
	// firstBit is by layer, and then for the interior.
	firstBit []int
	// fewest and most are by part: the mines in it, in those that follow and in the interior.
	fewest, most []int32
}

// List spells out the layouts that the last Count, an Exact one of the same grid, found.
// The caller sees to it that they are few, and that the unknown cells are at most MaxListed.
func (c *Counter) List(g *grid.Grid) Listing {
	l := lister{Counter: c}
	for _, layer := range c.layers {
		l.firstBit = append(l.firstBit, len(l.listing.Cells))
		l.listing.Cells = append(l.listing.Cells, c.Boxes[layer.box].Cells()...)
	}
	l.firstBit = append(l.firstBit, len(l.listing.Cells))
	for s := range g.Spots() {
		if g.Cells[s].State == grid.Unknown && !slices.Contains(l.listing.Cells, s) {
			l.listing.Cells = append(l.listing.Cells, s)
		}
	}
	l.fewest, l.most = make([]int32, len(c.parts)+1), make([]int32, len(c.parts)+1)
	l.most[len(c.parts)] = int32(c.InteriorCells)
	for i, p := range slices.Backward(c.parts) {
		l.fewest[i], l.most[i] = l.fewest[i+1]+c.nodes[p.last].fewest, l.most[i+1]+c.nodes[p.last].most
	}
	l.enter(0, int32(g.MinesLeft), 0)
	return l.listing
}

// enter lays the mines that are left in the parts from index on.
func (l *lister) enter(index int, left int32, layout uint64) {
	switch {
	case left < l.fewest[index] || left > l.most[index]:
	case index < len(l.parts):
		first := l.parts[index].firstLayer
		l.walk(index, first, l.layers[first].firstNode, 0, left, layout)
	default:
		eachChoice(l.InteriorCells, int(left), func(choice uint64) {
			l.listing.Layouts = append(l.listing.Layouts, layout|choice<<l.firstBit[len(l.layers)])
		})
	}
}

func (l *lister) walk(index, layer int, n, placed, left int32, layout uint64) {
	if l.terms[l.nodes[n].at+placed-l.nodes[n].fewest].IsZero() {
		return
	}
	if layer == l.parts[index].endLayer {
		l.enter(index+1, left-placed, layout)
		return
	}
	for _, m := range l.movesOf(n) {
		eachChoice(int(l.Boxes[l.layers[layer].box].size), int(m.mines), func(choice uint64) {
			l.walk(index, layer+1, m.to, placed+m.mines, left, layout|choice<<l.firstBit[layer])
		})
	}
}

// eachChoice visits every number of n bits with k of them set.
func eachChoice(n, k int, visit func(uint64)) {
	first := uint64(1)<<k - 1
	for choice := first; ; {
		visit(choice)
		if choice == first<<(n-k) {
			return
		}
		carried := choice + choice&-choice
		choice = carried | (choice^carried)>>(bits.TrailingZeros64(choice)+2)
	}
}
