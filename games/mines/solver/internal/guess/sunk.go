package guess

import (
	"slices"

	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/wide"
)

// mostTellers is how many unknown cells may stand between a pattern and a 50/50 before it is too unlikely to matter.
const mostTellers = 3

// weighSunkRisk finds the 50/50s that may be forming along the frontier: two cells side by side, or the
// diagonals of a square, that only a few unknown cells could tell apart. Where those are all mines, half
// the games are lost whatever is played, so that much of the risk of a guess among them costs nothing.
func (p *Player) weighSunkRisk(g *grid.Grid, layouts wide.Count) {
	p.sunk = slices.Grow(p.sunk[:0], len(g.Cells))[:len(g.Cells)]
	clear(p.sunk)
	right, down := g.Steps[4], g.Steps[6]
	for s := range g.Spots() {
		if g.Cells[s].State != grid.Unknown || p.counter.Work > LookBudget/2 {
			continue
		}
		for _, next := range [2]grid.Spot{s + right, s + down} {
			if p.chances[s] != interior && p.chances[s] == p.chances[next] {
				p.weighPattern(g, layouts, []grid.Spot{s}, []grid.Spot{next})
			}
		}
		if max(p.chances[s], p.chances[s+right], p.chances[s+down], p.chances[s+down+right]) != interior {
			p.weighPattern(g, layouts, []grid.Spot{s, s + down + right}, []grid.Spot{s + right, s + down})
		}
	}
}

func (p *Player) weighPattern(g *grid.Grid, layouts wide.Count, mined, safe []grid.Spot) {
	var room [4 + mostTellers]grid.Spot
	cells := append(append(room[:0], safe...), mined...)
	if slices.ContainsFunc(cells, func(s grid.Spot) bool { return g.Cells[s].State != grid.Unknown }) {
		return
	}
	for s := range tellers(g, mined, safe) {
		if g.Cells[s].State != grid.Unknown || len(cells) == len(mined)+len(safe)+mostTellers {
			return
		}
		cells = append(cells, s)
	}
	p.trial.CopyFrom(g)
	p.counter.Work += len(g.Cells) / 16
	for _, s := range safe {
		p.trial.SetSafe(s)
	}
	for _, s := range cells[len(safe):] {
		p.trial.SetMine(s)
	}
	if p.trial.Deduce() && p.counter.Count(&p.trial, p.trial.Frontier()) == census.Exact {
		for _, s := range cells {
			p.sunk[s] += p.counter.Layouts.Share(layouts)
		}
	}
}
