// Package guess picks the cell to open where none is certain.
package guess

import (
	"cmp"
	"slices"

	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/wide"
)

// The bounds on work keep a guess on Expert within a frame.
const (
	// Fewer layouts than endgameLayouts are searched to the end, if endgameBudget steps will do.
	endgameLayouts = 1000
	endgameBudget  = 600_000
	// lookBudget bounds the look ahead for one guess, and lookLimit that for one of its outcomes.
	lookBudget = 400_000
	lookLimit  = 60_000
	// interiorChoices is how many cells are tried that touch no number.
	interiorChoices = 6
)

// The weights were tuned on Expert, where the win rate is flat around them.
const (
	// nextRiskWeight is below 1 since a position with a safe cell will often need that guess too, later.
	nextRiskWeight = 0.7
	// runnerUpWeight is the share of the second safest box in the risk of the next guess.
	runnerUpWeight = 0.3
	// topWorth is that of a position with three safe cells or more.
	topWorth = 1.055
)

// worthOfSafeCells rates a position by its safe cells, against 1 for a next guess of almost no risk.
var worthOfSafeCells = [...]float64{1: 1.01, 2: 1.03, 3: topWorth}

// Player chooses guesses, reusing its memory. The zero value is ready.
type Player struct {
	// chances is by spot.
	chances    []float64
	candidates []candidate
	trial      grid.Grid
	counter    census.Counter
	endgame    endgame
}

// interior stands in Player.chances for a cell that is not beside a number.
const interior = -1

type candidate struct {
	spot   grid.Spot
	safety float64
	// rank breaks ties: a cell with fewer unknown neighbours tells more.
	rank int
}

// Choose returns the best cell to open. The grid is fully deduced and has an unknown cell that may be safe,
// and counted holds its Exact count.
func (p *Player) Choose(g *grid.Grid, counted *census.Counter) grid.Spot {
	if g.UnknownCells <= census.MaxListed && counted.Layouts.Share(wide.Of(1)) < endgameLayouts {
		if s, ok := p.endgame.solve(g, counted.List(g), endgameBudget); ok {
			return s
		}
	}
	p.listCandidates(g, counted)
	if s, ok := p.forcedGuess(g); ok {
		return s
	}
	p.counter.Limit, p.counter.Work = lookLimit, 0
	best, bestWorth := p.candidates[0].spot, 0.0
	for _, c := range p.candidates {
		if c.safety*topWorth <= bestWorth || p.counter.Work > lookBudget {
			break
		}
		if worth := p.worth(g, c, counted.Layouts, bestWorth); worth > bestWorth {
			best, bestWorth = c.spot, worth
		}
	}
	return best
}

// listCandidates sets chances, and lists the cells worth trying, safest first.
func (p *Player) listCandidates(g *grid.Grid, counted *census.Counter) {
	p.chances = slices.Grow(p.chances[:0], len(g.Cells))[:len(g.Cells)]
	for s := range p.chances {
		p.chances[s] = interior
	}
	for i := range counted.Boxes {
		for _, s := range counted.Boxes[i].Cells() {
			p.chances[s] = counted.Boxes[i].Chance
		}
	}
	p.candidates = p.candidates[:0]
	// Cells far from every number differ only in how many neighbours they have.
	var seenFarCell [9]bool
	for s := range g.Spots() {
		if g.Cells[s].State != grid.Unknown || p.chances[s] != interior {
			continue
		}
		inner, room := 0, g.Cells[s].Room()
		for n := range g.UnknownAround(s) {
			if p.chances[n] == interior {
				inner++
			}
		}
		if inner < room || !seenFarCell[room] {
			p.candidates = append(p.candidates, candidate{spot: s, safety: 1 - counted.InteriorChance, rank: inner + room})
		}
		seenFarCell[room] = seenFarCell[room] || inner == room
	}
	slices.SortFunc(p.candidates, safestFirst)
	p.candidates = p.candidates[:min(len(p.candidates), interiorChoices)]
	for i := range counted.Boxes {
		for _, s := range counted.Boxes[i].Cells() {
			p.candidates = append(p.candidates, candidate{spot: s, safety: 1 - p.chances[s], rank: g.Cells[s].Room()})
		}
	}
	slices.SortFunc(p.candidates, safestFirst)
}

func safestFirst(a, b candidate) int {
	if a.safety != b.safety {
		return cmp.Compare(b.safety, a.safety)
	}
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.spot, b.spot))
}

// worth is the chance of living through this guess and the next, with a bonus for needing no next.
// It is 0 for a cell that can show only one number, and as soon as it cannot exceed toBeat.
func (p *Player) worth(g *grid.Grid, c candidate, layouts wide.Count, toBeat float64) float64 {
	const rounding = 1e-9
	cell := g.Cells[c.spot]
	worth, unseen := 0.0, c.safety
	// The likeliest counts of unknown mines around come first, so that a poor cell is dropped early.
	for _, hidden := range [9]int{1, 2, 0, 3, 4, 5, 6, 7, 8} {
		if hidden > cell.Room() || unseen < rounding {
			continue
		}
		if worth+unseen*topWorth <= toBeat {
			return 0
		}
		p.trial.CopyFrom(g)
		p.counter.Work += len(g.Cells) / 16
		p.trial.Open(c.spot, hidden-int(cell.Need))
		if !p.trial.Deduce() {
			continue
		}
		switch p.counter.Count(&p.trial, p.trial.Frontier()) {
		case census.Exact:
		case census.Partial:
			return 0
		default:
			continue
		}
		chance := p.counter.Layouts.Share(layouts)
		if chance > c.safety-rounding && p.trial.SafeCells() == 0 {
			return 0
		}
		worth += chance * p.prospects()
		unseen -= chance
	}
	return worth
}

// prospects rates the trial position, once it is counted.
func (p *Player) prospects() float64 {
	safeCells := p.trial.SafeCells()
	safest, runnerUp := 1.0, 1.0
	note := func(chance float64, cells int) {
		if chance == 0 {
			safeCells += cells
		}
		safest, runnerUp = min(safest, chance), min(runnerUp, max(safest, chance))
	}
	for i := range p.counter.Boxes {
		note(p.counter.Boxes[i].Chance, len(p.counter.Boxes[i].Cells()))
	}
	if p.counter.InteriorCells > 0 {
		note(p.counter.InteriorChance, p.counter.InteriorCells)
	}
	switch {
	case safeCells > 0:
		return worthOfSafeCells[min(safeCells, len(worthOfSafeCells)-1)]
	case safest == 1:
		// Only mines are left, so the game is won.
		return topWorth
	default:
		return 1 - nextRiskWeight*(safest+runnerUpWeight*(runnerUp-safest))
	}
}
