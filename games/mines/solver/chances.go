package solver

import (
	"math"

	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

const (
	// countLimit keeps one count under a second, and near a hundred megabytes at most.
	countLimit = 6_000_000
	// A part too large for it is estimated in square patches, each from the numbers near it.
	patchSide  = 4
	patchLimit = 30_000
)

// settleCertain records in the grid what the last count proved, and reports whether that was anything.
func settleCertain(g *grid.Grid, counted *census.Counter) bool {
	before := g.UnknownCells
	var interior []grid.Spot
	if chance := counted.InteriorChance; counted.InteriorCells > 0 && (chance == 0 || chance == 1) {
		interior = interiorCells(g, counted)
	}
	for i := range counted.Boxes {
		settle(g, counted.Boxes[i].Cells(), counted.Boxes[i].Chance)
	}
	settle(g, interior, counted.InteriorChance)
	return g.UnknownCells < before
}

func settle(g *grid.Grid, cells []grid.Spot, chance float64) {
	for _, s := range cells {
		switch chance {
		case 0:
			g.SetSafe(s)
		case 1:
			g.SetMine(s)
		}
	}
}

func interiorCells(g *grid.Grid, counted *census.Counter) []grid.Spot {
	boxed := make([]bool, len(g.Cells))
	for i := range counted.Boxes {
		for _, s := range counted.Boxes[i].Cells() {
			boxed[s] = true
		}
	}
	cells := make([]grid.Spot, 0, counted.InteriorCells)
	for s := range g.Spots() {
		if g.Cells[s].State == grid.Unknown && !boxed[s] {
			cells = append(cells, s)
		}
	}
	return cells
}

// spreadChances returns the chance of a mine by spot, from the last count of the grid. If it finds
// numbers that disagree, it returns one of them too.
func spreadChances(g *grid.Grid, counted *census.Counter) (chances []float64, culprit grid.Spot) {
	chances = make([]float64, len(g.Cells))
	for s, c := range g.Cells {
		switch c.State {
		case grid.Mine:
			chances[s] = 1
		case grid.Unknown:
			chances[s] = counted.InteriorChance
		default:
		}
	}
	for i := range counted.Boxes {
		for _, s := range counted.Boxes[i].Cells() {
			chances[s] = counted.Boxes[i].Chance
		}
	}
	if len(counted.LeftOut) > 0 {
		culprit = estimate(g, counted, chances)
		fitTotal(chances, float64(g.Level().Mines))
	}
	return chances, culprit
}

// estimate fills in the cells beside the numbers that the count left out. Heeding only some numbers
// admits more layouts and never fewer, so what is certain in a patch is certain on the board.
func estimate(g *grid.Grid, counted *census.Counter, chances []float64) (culprit grid.Spot) {
	density := min(max(counted.InteriorChance, 0.01), 0.99)
	e := estimator{
		grid: g, chances: chances, odds: density / (1 - density),
		leftOut: make([]bool, len(g.Cells)), counter: census.Counter{Limit: patchLimit, Stop: counted.Stop},
	}
	for _, s := range counted.LeftOut {
		e.leftOut[s] = true
		// This rough figure stands where even a patch is too tangled.
		for n := range g.UnknownAround(s) {
			chances[n] = census.Unproved(float64(g.Cells[s].Need) / float64(g.Cells[s].Room()))
		}
	}
	for row := 0; row < g.Level().Rows; row += patchSide {
		for column := 0; column < g.Level().Columns; column += patchSide {
			corner := mines.Cell{Column: column, Row: row}
			outcome := e.patch(corner, 3)
			if outcome == census.Partial {
				outcome = e.patch(corner, 1)
			}
			if !outcome.Possible() {
				return e.counter.Culprit
			}
		}
	}
	return 0
}

// fitTotal scales the odds of every doubtful cell alike, until the chances add up to the total.
func fitTotal(chances []float64, total float64) {
	const rounds = 8
	for range rounds {
		// This is Newton's method on the logarithm of the factor, with its steps kept short.
		excess, slope := -total, math.SmallestNonzeroFloat64
		for _, p := range chances {
			excess, slope = excess+p, slope+p*(1-p)
		}
		factor := math.Exp(min(max(-excess/slope, -1), 1))
		for s, p := range chances {
			if p > 0 && p < 1 {
				chances[s] = census.Unproved(p * factor / (p*factor + 1 - p))
			}
		}
	}
}

type estimator struct {
	grid    *grid.Grid
	chances []float64
	odds    float64
	leftOut []bool
	numbers []grid.Spot
	counter census.Counter
}

// patch estimates the square at corner from the numbers within reach of it.
func (e *estimator) patch(corner mines.Cell, reach int) census.Outcome {
	g := e.grid
	e.numbers = e.numbers[:0]
	for row := corner.Row - reach; row < corner.Row+patchSide+reach; row++ {
		for column := corner.Column - reach; column < corner.Column+patchSide+reach; column++ {
			if c := (mines.Cell{Column: column, Row: row}); g.Level().Contains(c) && e.leftOut[g.Spot(c)] {
				e.numbers = append(e.numbers, g.Spot(c))
			}
		}
	}
	outcome := e.counter.CountLocally(g, e.numbers, e.odds)
	if !outcome.Possible() {
		return outcome
	}
	for i := range e.counter.Boxes {
		for _, s := range e.counter.Boxes[i].Cells() {
			c := g.Place(s)
			if c.Column-c.Column%patchSide == corner.Column && c.Row-c.Row%patchSide == corner.Row {
				e.chances[s] = e.counter.Boxes[i].Chance
			}
		}
	}
	return outcome
}

// safest returns the unknown cell with the least chance of a mine, of which there must be one.
func safest(g *grid.Grid, chances []float64) (best grid.Spot) {
	for s := range g.Spots() {
		if g.Cells[s].State == grid.Unknown && (best == 0 || chances[s] < chances[best]) {
			best = s
		}
	}
	return best
}
