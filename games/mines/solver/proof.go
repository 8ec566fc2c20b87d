package solver

import (
	"slices"

	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

// proofBudget bounds the search for a shorter proof, in the units of census.Counter's Work.
const proofBudget = 300_000

// prover looks for the simplest proof of what an analysis has found certain.
type prover struct {
	*Analysis
	// grid is the player's view: the numbers and the flags that are provably right, and no deduction.
	grid    *grid.Grid
	numbers []grid.Spot
	counter census.Counter
	// goal, unless it is 0, is a cell that a hint must be about.
	goal grid.Spot
}

func newProver(a *Analysis) *prover {
	p := &prover{Analysis: a, grid: grid.FromPosition(a.position), counter: census.Counter{Limit: countLimit}}
	for s := range p.grid.Spots() {
		if a.chances[s] == 1 && p.flagged(s) {
			p.grid.SetMine(s)
		}
	}
	for s := range p.grid.Spots() {
		if p.grid.Cells[s].Live() {
			p.numbers = append(p.numbers, s)
		}
	}
	return p
}

func (p *prover) flagged(s grid.Spot) bool { return p.position.Tile(p.grid.Place(s)) == mines.Flag }

// is reports whether a hint of the kind would be true of an unknown cell.
func (p *prover) is(kind HintKind, s grid.Spot) bool {
	if kind == Mine {
		return p.chances[s] == 1
	}
	return p.chances[s] == 0 && (kind == Safe || p.flagged(s))
}

// targets returns the cells that a hint of the kind could be about.
func (p *prover) targets(kind HintKind) (spots []grid.Spot) {
	for s := range p.grid.Spots() {
		if p.grid.Cells[s].State == grid.Unknown && p.is(kind, s) && (p.goal == 0 || s == p.goal) {
			spots = append(spots, s)
		}
	}
	return spots
}

// simplest returns the hint with the simplest reason, and for that reason the earliest of the kinds.
func (p *prover) simplest(kinds ...HintKind) (Hint, bool) {
	targets := make([][]grid.Spot, len(kinds))
	for i, kind := range kinds {
		targets[i] = p.targets(kind)
	}
	for _, prove := range []func(HintKind, []grid.Spot) (Hint, bool){p.oneNumber, p.overlap, p.chain, p.mineCount} {
		for i, kind := range kinds {
			if len(targets[i]) == 0 {
				continue
			}
			if hint, ok := prove(kind, targets[i]); ok {
				return hint, true
			}
		}
	}
	return Hint{}, false
}

// offer makes a hint about those of the cells that it is true of, if there are any.
func (p *prover) offer(kind HintKind, reason Reason, cells []grid.Spot, numbers ...grid.Spot) (Hint, bool) {
	cells = slices.DeleteFunc(cells, func(s grid.Spot) bool { return !p.is(kind, s) })
	if len(cells) == 0 || p.goal != 0 && !slices.Contains(cells, p.goal) {
		return Hint{}, false
	}
	hint := Hint{Kind: kind, Reason: reason, Cells: p.places(cells), Numbers: p.places(numbers)}
	if reason == Overlap {
		hint.Pattern, hint.Reduced = p.patternOf(numbers)
	}
	return hint, true
}

func (p *prover) places(spots []grid.Spot) []mines.Cell {
	var cells []mines.Cell
	for _, s := range spots {
		cells = append(cells, p.grid.Place(s))
	}
	return cells
}

func (p *prover) tooManyFlags() (Hint, bool) {
	for _, number := range p.numbers {
		var flags []grid.Spot
		for s := range p.grid.UnknownAround(number) {
			if p.flagged(s) {
				flags = append(flags, s)
			}
		}
		if len(flags) > int(p.grid.Cells[number].Need) {
			return Hint{Kind: TooManyFlags, Reason: OneNumber, Cells: p.places(flags), Numbers: []mines.Cell{p.grid.Place(number)}}, true
		}
	}
	return Hint{}, false
}

// rule is a way of reasoning from one number, and those near it.
type rule func(kind HintKind, number grid.Spot) (Hint, bool)

// first returns the rule's first step, in reading order.
func (p *prover) first(kind HintKind, by rule) (Hint, bool) {
	for _, number := range p.numbers {
		if hint, ok := by(kind, number); ok {
			return hint, true
		}
	}
	return Hint{}, false
}

func (p *prover) oneNumber(kind HintKind, _ []grid.Spot) (Hint, bool) { return p.first(kind, p.alone) }

func (p *prover) overlap(kind HintKind, _ []grid.Spot) (Hint, bool) { return p.first(kind, p.paired) }

func (p *prover) alone(kind HintKind, number grid.Spot) (Hint, bool) {
	if c := p.grid.Cells[number]; c.Need != 0 && int(c.Need) != c.Room() {
		return Hint{}, false
	}
	return p.offer(kind, OneNumber, slices.Collect(p.grid.UnknownAround(number)), number)
}

func (p *prover) paired(kind HintKind, number grid.Spot) (hint Hint, found bool) {
	p.grid.FindPair(number, func(pair grid.Pair) bool {
		cells := slices.AppendSeq(slices.Collect(p.grid.Around(pair.More, pair.Mines)), p.grid.Around(pair.Fewer, pair.Safe))
		hint, found = p.offer(kind, Overlap, cells, pair.More, pair.Fewer)
		return found
	})
	return hint, found
}

// chain looks around each target for a few numbers that prove it, and keeps the fewest.
func (p *prover) chain(kind HintKind, targets []grid.Spot) (Hint, bool) {
	const shortestChain = 3
	var best []grid.Spot
	p.counter.Work = 0
	for _, target := range targets {
		if len(best) == shortestChain || p.counter.Work > proofBudget && (best != nil || p.counter.Work > countLimit) {
			break
		}
		proves := func(numbers []grid.Spot) bool { return slices.Contains(p.certainFrom(numbers), target) }
		for reach := 2 * shortestChain; ; reach *= 2 {
			numbers := p.nearestNumbers(target, reach)
			if proves(numbers) {
				if numbers = p.trim(numbers, proves); best == nil || len(numbers) < len(best) {
					best = numbers
				}
				break
			}
			if len(numbers) < reach || len(p.counter.LeftOut) > 0 {
				break
			}
		}
	}
	slices.Sort(best)
	return p.offer(kind, Chain, p.certainFrom(best), best...)
}

// certainFrom returns the cells that some numbers settle, whatever the total of mines.
func (p *prover) certainFrom(numbers []grid.Spot) []grid.Spot {
	p.counter.CountLocally(p.grid, numbers, 1)
	return p.certainBoxes()
}

func (p *prover) certainBoxes() (cells []grid.Spot) {
	for i := range p.counter.Boxes {
		if b := &p.counter.Boxes[i]; b.Chance == 0 || b.Chance == 1 {
			cells = append(cells, b.Cells()...)
		}
	}
	slices.Sort(cells)
	return cells
}

// nearestNumbers returns up to limit numbers that are linked to a cell through unknown cells, nearest first.
func (p *prover) nearestNumbers(from grid.Spot, limit int) (numbers []grid.Spot) {
	seen := map[grid.Spot]bool{}
	gather := func(cell grid.Spot) {
		for _, step := range p.grid.Steps {
			if s := cell + step; p.grid.Cells[s].Live() && !seen[s] && len(numbers) < limit {
				seen[s], numbers = true, append(numbers, s)
			}
		}
	}
	gather(from)
	for i := 0; i < len(numbers); i++ {
		for cell := range p.grid.UnknownAround(numbers[i]) {
			gather(cell)
		}
	}
	return numbers
}

// trim drops, from the last on, each number that the proof can do without, while the budget lasts.
func (p *prover) trim(numbers []grid.Spot, proves func([]grid.Spot) bool) []grid.Spot {
	end := p.counter.Work + proofBudget
	for i := len(numbers) - 1; i >= 0 && p.counter.Work < end; i-- {
		if fewer := slices.Concat(numbers[:i], numbers[i+1:]); proves(fewer) {
			numbers = fewer
		}
	}
	return numbers
}

// mineCount is the last resort, and always succeeds: all the numbers and the total are what the analysis used.
func (p *prover) mineCount(kind HintKind, targets []grid.Spot) (Hint, bool) {
	certainFrom := func(numbers []grid.Spot) []grid.Spot {
		p.counter.Count(p.grid, numbers)
		cells := p.certainBoxes()
		if chance := p.counter.InteriorChance; chance == 0 || chance == 1 {
			p.counter.Work += len(p.grid.Cells) / 16
			cells = append(cells, interiorCells(p.grid, &p.counter)...)
		}
		return cells
	}
	proves := func(numbers []grid.Spot) bool { return slices.Contains(certainFrom(numbers), targets[0]) }
	switch {
	case proves(nil):
		return p.offer(kind, MineCount, targets)
	case proves(p.numbers):
		numbers := p.trim(p.numbers, proves)
		return p.offer(kind, MineCount, certainFrom(numbers), numbers...)
	default:
		return p.offer(kind, MineCount, targets, p.numbers...)
	}
}
