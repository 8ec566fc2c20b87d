// Package census counts the layouts that agree with a position, and so finds each cell's chance of a mine.
//
// Cells that touch the same numbers form a box, and boxes linked by numbers form a part. A sweep along
// each part merges the layouts that leave the open numbers needing the same, so its cost follows the
// part's width and not its length. The parts and the interior are then weighed by the mines left.
package census

import (
	"math"

	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/wide"
)

// Outcome is how a count ended.
type Outcome uint8

// The outcomes.
const (
	// Exact is a full count.
	Exact Outcome = iota
	// Partial is a count that left out the numbers of parts too large for its limit. Every true layout
	// is still among those counted, so a chance of 0 or 1 is still a proof.
	Partial
	// NumbersDisagree means that no layout meets the numbers around Culprit.
	NumbersDisagree
	// WrongTotal means that the numbers can be met, but not with the mines that are left.
	WrongTotal
)

// Possible reports whether any layout was found.
func (o Outcome) Possible() bool { return o <= Partial }

// Box is unknown cells that touch the same numbers.
type Box struct {
	// Chance is that of a mine in each cell. It is 0 or 1 only if that is certain.
	Chance float64

	cells        [8]grid.Spot
	rules        [8]int32
	size, degree int8
	ordered      bool
}

// Cells returns the cells of the box.
func (b *Box) Cells() []grid.Spot { return b.cells[:b.size] }

// Counter counts one position after another, reusing its memory. Its results last until the next count.
type Counter struct {
	// Limit bounds the states, moves and terms of one count, and with them its time and memory.
	Limit int
	// Stop, once closed, makes every part count as too large.
	Stop <-chan struct{}
	// Work adds up what all counts have cost, in the units of Limit.
	Work int

	// Boxes are the cells beside the numbers that were counted.
	Boxes []Box
	// InteriorCells is how many other cells are unknown, and InteriorChance is the chance of each.
	InteriorCells  int
	InteriorChance float64
	// Layouts is how many layouts there are.
	Layouts wide.Count
	// LeftOut holds the numbers of the parts that were too large.
	LeftOut []grid.Spot
	// Culprit is the number at which NumbersDisagree came to light.
	Culprit grid.Spot
	// Fewest and Most bound the mines that the unknown cells can hold.
	Fewest, Most int

	boxing
	sweeping
	parts     []part
	tree      []branch
	binomials wide.Binomials
}

// Count weighs every layout of the grid's unknown cells that meets the numbers and holds the mines left.
// The numbers are live cells of the grid, each with a need that it has room for.
func (c *Counter) Count(g *grid.Grid, numbers []grid.Spot) Outcome {
	outcome := c.sweepParts(g, numbers)
	if !outcome.Possible() {
		return outcome
	}
	c.InteriorCells = g.UnknownCells
	for _, p := range c.parts {
		c.InteriorCells -= p.cells
	}
	if !c.weigh(g.MinesLeft) {
		return WrongTotal
	}
	c.dropLeftOut()
	return outcome
}

// CountLocally is Count without the total of mines: a cell holds one with the given odds, but for the numbers.
// It sets only Boxes, LeftOut and Culprit.
func (c *Counter) CountLocally(g *grid.Grid, numbers []grid.Spot, odds float64) Outcome {
	outcome := c.sweepParts(g, numbers)
	if !outcome.Possible() {
		return outcome
	}
	for _, p := range c.parts {
		// Counts are at least 1, so the weights grow from whichever end is the less likely.
		weights, weight := c.termsOf(c.nodes[p.last].span), wide.Of(1)
		for k := range weights {
			if odds < 1 {
				k = len(weights) - 1 - k
			}
			weights[k], weight = weight, weight.Times(wide.Of(max(odds, 1/odds)))
		}
		c.sweepBack(p)
	}
	c.dropLeftOut()
	return outcome
}

// dropLeftOut takes the boxes of oversized parts out of Boxes.
func (c *Counter) dropLeftOut() {
	if len(c.LeftOut) == 0 {
		return
	}
	kept := c.Boxes[:0]
	for _, b := range c.Boxes {
		if b.Chance != uncounted {
			kept = append(kept, b)
		}
	}
	c.Boxes = kept
}

const uncounted = -1

// chance is mine / (mine + safe), kept off 0 and 1 unless one of the two is zero.
func chance(mine, safe wide.Count) float64 {
	switch {
	case mine.IsZero():
		return 0
	case safe.IsZero():
		return 1
	default:
		return Unproved(mine.Share(mine.Plus(safe)))
	}
}

// Unproved keeps a chance from claiming certainty.
func Unproved(chance float64) float64 {
	const almostOne = 1 - 0x1p-53
	return min(max(chance, math.SmallestNonzeroFloat64), almostOne)
}
