package guess

import (
	"iter"

	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

// view is a position with its Exact count.
type view struct {
	grid    *grid.Grid
	counted *census.Counter
	// boxOf is by spot: 1 more than the index of the cell's box, or 0 for a cell that is not beside a number.
	boxOf []int32
	boxed []grid.Spot
}

func (v *view) show(g *grid.Grid, counted *census.Counter) {
	for _, s := range v.boxed {
		v.boxOf[s] = 0
	}
	if len(v.boxOf) < len(g.Cells) {
		v.boxOf = make([]int32, len(g.Cells))
	}
	v.grid, v.counted, v.boxed = g, counted, v.boxed[:0]
	for i := range counted.Boxes {
		for _, s := range counted.Boxes[i].Cells() {
			v.boxOf[s], v.boxed = int32(i+1), append(v.boxed, s)
		}
	}
}

func (v *view) interior(s grid.Spot) bool { return v.boxOf[s] == 0 }

// chance is that of a mine in a cell. The margin counts as mines, since it shows no number either.
func (v *view) chance(s grid.Spot) float64 {
	switch state := v.grid.Cells[s].State; {
	case state == grid.Mine || state == grid.Margin:
		return 1
	case state != grid.Unknown:
		return 0
	case v.interior(s):
		return v.counted.InteriorChance
	default:
		return v.counted.Boxes[v.boxOf[s]-1].Chance
	}
}

// allMines is the chance that all the cells are mines, were each independent of the others.
func (v *view) allMines(cells []grid.Spot) float64 {
	all := 1.0
	for _, s := range cells {
		if all *= v.chance(s); all == 0 {
			break
		}
	}
	return all
}

// clearing is about the chance that a cell's number would settle all its neighbours. It is 0 if none is in doubt.
func (v *view) clearing(s grid.Spot) float64 {
	safe, mined := 1.0, 1.0
	for n := range v.grid.UnknownAround(s) {
		if chance := v.chance(n); chance > 0 && chance < 1 {
			safe, mined = safe*(1-chance), mined*chance
		}
	}
	if mined == 1 {
		return 0
	}
	return safe + mined
}

// safeCells yields the cells that are proved safe, but for those of the interior.
func (v *view) safeCells() iter.Seq[grid.Spot] {
	return func(yield func(grid.Spot) bool) {
		for _, s := range v.grid.Proved() {
			if v.grid.Cells[s].State == grid.Safe && !yield(s) {
				return
			}
		}
		for _, s := range v.boxed {
			if v.chance(s) == 0 && !yield(s) {
				return
			}
		}
	}
}

// trial is a position that is supposed, one step on from another.
type trial struct {
	view
	supposed grid.Grid
	counter  census.Counter
	// failed is set when a position was too tangled to count.
	failed bool
}

// suppose starts from a position, which the caller then changes and counts.
func (t *trial) suppose(from *view) *grid.Grid {
	t.supposed.CopyFrom(from.grid)
	t.counter.Work += len(from.grid.Cells) / 16
	return &t.supposed
}

// count returns the chance of what is supposed.
func (t *trial) count(from *view) float64 {
	if !t.supposed.Deduce() {
		return 0
	}
	t.counter.Limit = trialLimit
	outcome := t.counter.Count(&t.supposed, t.supposed.Frontier())
	if outcome != census.Exact {
		t.failed = t.failed || outcome == census.Partial
		return 0
	}
	return t.counter.Layouts.Share(from.counted.Layouts)
}

// outcomes shows each position that opening a cell can lead to, and yields its chance.
func (t *trial) outcomes(from *view, s grid.Spot) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		cell, unseen := from.grid.Cells[s], 1-from.chance(s)
		t.failed = false
		// The likeliest counts of unknown mines around come first, so that a poor cell is dropped early.
		for _, hidden := range [9]int{1, 2, 0, 3, 4, 5, 6, 7, 8} {
			if hidden > cell.Room() || unseen < rounding {
				continue
			}
			t.suppose(from).Open(s, hidden-int(cell.Need))
			if chance := t.count(from); chance > 0 {
				unseen -= chance
				if t.show(&t.supposed, &t.counter); !yield(chance) {
					return
				}
			}
		}
	}
}
