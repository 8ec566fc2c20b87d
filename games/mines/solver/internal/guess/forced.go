package guess

import (
	"slices"

	"recess/games/mines/solver/internal/grid"
)

// forcedGuess returns a cell of a 50/50 that nothing can ever resolve. Its risk has to be taken some
// time, and taken now its number may spare another guess.
func (v *view) forcedGuess() (grid.Spot, bool) {
	g := v.grid
	for _, number := range g.Frontier() {
		if g.Cells[number].Need != 1 {
			continue
		}
		for a := range g.UnknownAround(number) {
			for b := range g.UnknownAround(number) {
				// The two cannot both be mines. Where one is, no number can say which.
				if a < b && v.chance(a) == v.chance(b) && indistinguishable(g, []grid.Spot{a}, []grid.Spot{b}) {
					return a, true
				}
			}
		}
		if g.Cells[number].Room() == 2 {
			if s, ok := v.forcedChain(number); ok {
				return s, true
			}
		}
	}
	return 0, false
}

// forcedChain follows numbers that have one mine in two cells. Their cells fall into two sides, of which
// one is all mines and the other all safe.
func (v *view) forcedChain(number grid.Spot) (grid.Spot, bool) {
	const longest = 16
	g := v.grid
	var chain []grid.Spot
	var sides [2][]grid.Spot
	for s := range g.UnknownAround(number) {
		if v.chance(s) < 0.499 || v.chance(s) > 0.501 {
			return 0, false
		}
		sides[len(chain)] = []grid.Spot{s}
		chain = append(chain, s)
	}
	for i := 0; i < len(chain) && len(chain) < longest; i++ {
		opposite := &sides[0]
		if slices.Contains(sides[0], chain[i]) {
			opposite = &sides[1]
		}
		for _, step := range g.Steps {
			link := chain[i] + step
			if c := g.Cells[link]; c.State != grid.Open || c.Need != 1 || c.Room() != 2 {
				continue
			}
			for s := range g.UnknownAround(link) {
				if !slices.Contains(chain, s) {
					chain, *opposite = append(chain, s), append(*opposite, s)
				}
			}
		}
	}
	return chain[0], len(sides[0]) == len(sides[1]) && indistinguishable(g, sides[0], sides[1])
}

// indistinguishable reports whether every other cell that may show a number touches as many of a as of b.
func indistinguishable(g *grid.Grid, a, b []grid.Spot) bool {
	for _, side := range [2][]grid.Spot{a, b} {
		for _, s := range side {
			for _, step := range g.Steps {
				n := s + step
				if state := g.Cells[n].State; state == grid.Mine || state == grid.Margin {
					continue
				}
				if touching(g, n, a) != touching(g, n, b) && !slices.Contains(a, n) && !slices.Contains(b, n) {
					return false
				}
			}
		}
	}
	return true
}

func touching(g *grid.Grid, s grid.Spot, cells []grid.Spot) (count int) {
	for _, cell := range cells {
		if g.Touch(s, cell) {
			count++
		}
	}
	return count
}
