package solver

import (
	"slices"

	"recess/games/mines"
	"recess/games/mines/solver/internal/grid"
)

// Route is Hint for a player who may set no flags: it never ends with a Mine. Its last step is a cell
// to open or a fault in the flags, and the steps before find the unflagged mines that it builds on.
func (a *Analysis) Route() []Hint {
	p := newProver(a)
	hint, ok := a.beforeReasoning(p)
	if !ok {
		if route := p.route(Safe); route != nil {
			return route
		}
		hint = a.guess()
	}
	hint.MinesLeft = p.grid.MinesLeft
	return []Hint{hint}
}

// RouteTo returns the steps that prove a covered cell to be Safe or a Mine, as Route does.
// It is nil for a cell that is not certain, or is rightly flagged.
func (a *Analysis) RouteTo(c mines.Cell) []Hint {
	p := newProver(a)
	p.goal = p.grid.Spot(c)
	if a.chances[p.goal] == 1 {
		return p.route(Mine)
	}
	return p.route(Safe)
}

// Obvious returns the moves that each follow from one number and the flags that are provably right.
// It leaves a wrong flag where it is.
func (a *Analysis) Obvious() (moves []Move) {
	p := newProver(a)
	moved := map[mines.Cell]bool{}
	for _, number := range p.numbers {
		kind, input := Mine, mines.Mark
		if p.grid.Cells[number].Need == 0 {
			kind, input = Safe, mines.Reveal
		}
		hint, _ := p.alone(kind, number)
		for _, c := range hint.Cells {
			if !moved[c] && a.position.Tile(c) != mines.Flag {
				moved[c], moves = true, append(moves, Move{Kind: input, Cell: c, Why: hint})
			}
		}
	}
	return moves
}

// route takes mines as found, by ever harder reasoning, until a step of the kind follows.
func (p *prover) route(kind HintKind) []Hint {
	targets := p.targets(kind)
	if len(targets) == 0 {
		return nil
	}
	var steps []Hint
	findMines := func(by rule) bool {
		before := len(steps)
		steps = p.takeMines(steps, by)
		return len(steps) > before
	}
	for {
		last, ok := p.first(kind, p.alone)
		if !ok && findMines(p.alone) {
			continue
		}
		for _, by := range []rule{p.alongWall, p.paired} {
			if !ok {
				last, ok = p.first(kind, by)
			}
		}
		if !ok && findMines(p.paired) {
			continue
		}
		if !ok {
			last, ok = p.chain(kind, targets)
		}
		if !ok {
			last, _ = p.mineCount(kind, targets)
		}
		last.MinesLeft = p.grid.MinesLeft
		return p.neededOf(steps, last)
	}
}

// takeMines adds the rule's steps that find mines, and takes those as flagged.
func (p *prover) takeMines(steps []Hint, by rule) []Hint {
	goal := p.goal
	p.goal = 0
	for _, number := range p.numbers {
		step, ok := by(Mine, number)
		// The goal is for the last step, and a later pass gets there.
		if ok && (goal == 0 || !slices.Contains(step.Cells, p.grid.Place(goal))) {
			for _, c := range step.Cells {
				p.grid.SetMine(p.grid.Spot(c))
			}
			steps = append(steps, step)
		}
	}
	p.goal = goal
	p.numbers = slices.DeleteFunc(p.numbers, func(s grid.Spot) bool { return !p.grid.Cells[s].Live() })
	return steps
}

// neededOf returns the last step, after those of the others that it rests on.
func (p *prover) neededOf(steps []Hint, last Hint) []Hint {
	route, numbers := []Hint{last}, slices.Clone(last.Numbers)
	unused := func(mine mines.Cell) bool {
		return last.Reason != MineCount && !slices.ContainsFunc(numbers, func(number mines.Cell) bool {
			return p.grid.Touch(p.grid.Spot(mine), p.grid.Spot(number))
		})
	}
	for _, step := range slices.Backward(steps) {
		if step.Cells = slices.DeleteFunc(step.Cells, unused); len(step.Cells) == 0 {
			continue
		}
		route = append(route, step)
		// A number that needs all its covered neighbours shows that whichever of them are flagged.
		if step.Reason != OneNumber {
			numbers = append(numbers, step.Numbers...)
		}
	}
	slices.Reverse(route)
	return route
}
