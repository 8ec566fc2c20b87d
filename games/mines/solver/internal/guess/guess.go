// Package guess picks the cell to open where none is certain.
package guess

import (
	"slices"

	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/wide"
)

// The bounds on work keep a guess on Expert within a frame.
const (
	// Fewer layouts than endgameLayouts are searched to the end, if endgameBudget steps will do.
	endgameLayouts = 1000
	endgameBudget  = 1_200_000
	// lookBudget bounds each of the two looks ahead for one guess, and trialLimit one position of them.
	lookBudget = 400_000
	trialLimit = 60_000
	// The second look takes the best few cells that are close, and for each outcome a few next guesses.
	finalists, nextGuesses = 4, 3
	closeBy                = 0.012
	// rareOutcome is the chance below which an outcome gets no second look.
	rareOutcome = 0.03
)

// The weights of a guess itself, fitted along with those of an outlook.
const (
	pairWorth, squareWorth = 0.75, 0.52
	// freshWorth goes with each neighbour that no number touches yet.
	freshWorth = 0.006
	// secludedCost goes with safe cells in a pocket, which lead nowhere.
	secludedCost = 0.044
	// The second look is trusted so far over the first, where it makes a guess and where it opens a safe cell.
	guessTrust, safeTrust = 0.7, 0.8
)

const rounding = 1e-9

// Player chooses guesses, reusing its memory. The zero value is ready.
type Player struct {
	now view
	// doubt is that of now.
	doubt            float64
	first, second    trial
	rated, following []candidate
	pocket           []grid.Spot
	endgame          endgame
}

// Choose returns the best cell to open. The grid is fully deduced and has an unknown cell that may be safe,
// and counted holds its Exact count.
func (p *Player) Choose(g *grid.Grid, counted *census.Counter) grid.Spot {
	if g.UnknownCells <= census.MaxListed && counted.Layouts.Share(wide.Of(1)) < endgameLayouts {
		if s, ok := p.endgame.solve(g, counted.List(g), endgameBudget); ok {
			return s
		}
	}
	p.now.show(g, counted)
	if s, ok := p.now.forcedGuess(); ok {
		return s
	}
	p.doubt, p.rated = p.now.doubt(), p.now.candidates(p.rated)
	p.first.counter.Work, p.second.counter.Work = 0, 0
	best := p.lookOnce()
	if len(best) > 1 {
		p.lookTwice(best)
	}
	return best[0].spot
}

// lookOnce rates each likely cell by the outlook after each number that it could show, and returns the finalists.
func (p *Player) lookOnce() []candidate {
	best := 0.0
	for i := range p.rated {
		c := &p.rated[i]
		if p.first.counter.Work > lookBudget {
			break
		}
		// A cell's part in tosses is at most its risk.
		if c.safety*topWorth+(1-c.safety)*pairWorth < best-closeBy {
			break
		}
		pairs, squares := p.tossesTaken(c.spot)
		bonus := pairWorth*pairs + squareWorth*squares + freshWorth*float64(p.now.interiorAround(c.spot))
		c.worth = p.rate(*c, bonus, best-closeBy)
		best = max(best, c.worth)
	}
	slices.SortFunc(p.rated, worthiestFirst)
	count := 1
	for count < min(finalists, len(p.rated)) && p.rated[count].worth > max(best-closeBy, 0) {
		count++
	}
	return p.rated[:count]
}

// rate returns 0 for a cell that can show only one number, and as soon as its worth cannot reach atLeast.
func (p *Player) rate(c candidate, bonus, atLeast float64) float64 {
	worth, unseen, progress := bonus, c.safety, 0.0
	if worth+unseen*topWorth < atLeast {
		return 0
	}
	for chance := range p.first.outcomes(&p.now, c.spot) {
		if chance > c.safety-rounding && p.first.grid.SafeCells() == 0 {
			return 0
		}
		o := p.first.outlook(p.doubt)
		if o.safeCells > 0 {
			progress += chance
		}
		if worth, unseen = worth+chance*o.worth, unseen-chance; worth+unseen*topWorth < atLeast {
			return 0
		}
	}
	if p.first.failed {
		return 0
	}
	return worth - secludedCost*progress*p.seclusion(c.spot)
}

// lookTwice sorts the finalists by one move more, unless that is too much work.
func (p *Player) lookTwice(best []candidate) {
	var gains [finalists]float64
	for i, c := range best {
		for chance := range p.first.outcomes(&p.now, c.spot) {
			if chance >= rareOutcome {
				gains[i] += chance * p.secondLook()
			}
			if p.second.counter.Work > lookBudget {
				return
			}
		}
	}
	for i := range best {
		best[i].worth += gains[i]
	}
	slices.SortFunc(best, worthiestFirst)
}

// secondLook is by how much the first trial is better than its outlook, going by the move that follows.
func (p *Player) secondLook() float64 {
	o := p.first.outlook(p.doubt)
	switch {
	case o.safeCells > 2:
		return 0
	case o.clearest != 0:
		return safeTrust * (p.after(o.clearest, o.worth) - o.worth)
	case o.safeCells > 0:
		return 0
	}
	const likely = 14
	p.following = p.first.candidates(p.following)
	next := p.following[:min(len(p.following), likely)]
	for i := range next {
		if clearing := p.first.clearing(next[i].spot); clearing > 0 {
			next[i].worth = promise(1-next[i].safety, clearing)
		}
	}
	slices.SortFunc(next, worthiestFirst)
	best := 0.0
	for _, c := range next[:min(len(next), nextGuesses)] {
		if c.worth > 0 && c.safety*topWorth > best {
			best = max(best, p.after(c.spot, o.worth))
		}
	}
	if best == 0 {
		return 0
	}
	return guessTrust * (best - o.worth)
}

// after is the mean outlook once a cell of the first trial is opened, or otherwise if that cannot be counted.
func (p *Player) after(s grid.Spot, otherwise float64) (worth float64) {
	for chance := range p.second.outcomes(&p.first.view, s) {
		worth += chance * p.second.outlook(p.doubt).worth
	}
	if p.second.failed {
		return otherwise
	}
	return worth
}
