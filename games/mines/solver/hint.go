package solver

import (
	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
	"recess/games/mines/solver/internal/guess"
)

// HintKind is what a hint says of its cells.
type HintKind uint8

// The kinds of hint.
const (
	// Finished has no cells: every safe one is open.
	Finished HintKind = iota
	// Safe cells can be opened.
	Safe
	// Mine cells hold a mine, and have no flag yet.
	Mine
	// WrongFlag cells have a flag, and are safe.
	WrongFlag
	// TooManyFlags cells are the flags beside one number that shows fewer. Nothing says which is wrong.
	TooManyFlags
	// Guess has one cell: none is certain, and this one is the best to try. It may have a flag.
	Guess
)

// Reason is how a hint is proved.
type Reason uint8

// The reasons, simplest first. Each may build on flags that are provably right.
const (
	// NoReason is that of Finished and Guess.
	NoReason Reason = iota
	// FirstClick is the rules' promise of a safe start. It has no numbers.
	FirstClick
	// OneNumber has all its mines flagged, or needs all its covered neighbours.
	OneNumber
	// Overlap is two numbers. The first needs so many more mines than the second that they fill the cells
	// that it alone touches, if there are any, and the cells that the second alone touches are safe.
	// In a route, a OneTwoOne or a OneTwoTwoOne is one step, with all its numbers.
	Overlap
	// Chain is three numbers or more, that together leave no other way.
	Chain
	// MineCount is the mines that are left, along with the numbers, of which there may be none.
	MineCount
)

// Hint is one step, as data for a sentence.
type Hint struct {
	Kind   HintKind
	Reason Reason
	// Cells are those that the hint is about, and Numbers the open cells that prove it.
	Cells, Numbers []mines.Cell
	// MinesLeft is the total less the flags that are provably right.
	MinesLeft int
	// Chance is that of a mine in the cell of a Guess.
	Chance float64
	// Pattern is the name that players give an Overlap, if they have one. Reduced is whether it shows
	// only once the known mines are taken off the numbers.
	Pattern Pattern
	Reduced bool
}

// Hint returns a wrong flag, or else the simplest certain step, or else the best guess.
// Of equally simple steps it prefers one that opens a cell.
func (a *Analysis) Hint() Hint {
	p := newProver(a)
	hint, ok := a.beforeReasoning(p)
	if !ok {
		hint, ok = p.simplest(Safe, Mine)
	}
	if !ok {
		hint = a.guess()
	}
	hint.MinesLeft = p.grid.MinesLeft
	return hint
}

// beforeReasoning returns what comes before any step: the first click, the end, or a fault in the flags.
func (a *Analysis) beforeReasoning(p *prover) (Hint, bool) {
	if start, ok := a.position.Start(); ok {
		hint := Hint{Kind: Safe, Reason: FirstClick, Cells: []mines.Cell{start}}
		if a.position.Tile(start) == mines.Flag {
			hint.Kind = WrongFlag
		}
		return hint, true
	}
	if p.grid.UnknownCells == p.grid.MinesLeft {
		return Hint{Kind: Finished}, true
	}
	if hint, ok := p.simplest(WrongFlag); ok {
		return hint, true
	}
	return p.tooManyFlags()
}

func (a *Analysis) guess() Hint {
	s := a.bestGuess()
	return Hint{Kind: Guess, Cells: []mines.Cell{a.grid.Place(s)}, Chance: a.chances[s]}
}

// bestGuess is for a position in which no cell is known to be safe.
func (a *Analysis) bestGuess() grid.Spot {
	var g grid.Grid
	g.CopyFrom(a.grid)
	for s := range g.Spots() {
		if g.Cells[s].State == grid.Unknown && a.chances[s] == 1 {
			g.SetMine(s)
		}
	}
	counter := census.Counter{Limit: countLimit}
	if a.exact && g.Deduce() && counter.Count(&g, g.Frontier()) == census.Exact {
		return new(guess.Player).Choose(&g, &counter)
	}
	return safest(a.grid, a.chances)
}

// Move is a step of the solver's own play.
type Move struct {
	// Kind is mines.Reveal, or mines.Mark to set a flag or take one off.
	Kind mines.InputKind
	Cell mines.Cell
	// Why is the hint that the move follows.
	Why Hint
}

// NextMove returns what the solver would do, or false if every safe cell is open.
// Making one move after another always ends the game.
func (a *Analysis) NextMove() (Move, bool) {
	hint := a.Hint()
	if hint.Kind == Finished {
		return Move{}, false
	}
	move := Move{Kind: mines.Reveal, Cell: hint.Cells[0], Why: hint}
	if hint.Kind == Mine || a.position.Tile(move.Cell) == mines.Flag {
		move.Kind = mines.Mark
	}
	return move, true
}

// Verdict says whether a loss could have been avoided.
type Verdict struct {
	// Avoidable is true if a cell was certainly safe. Safe is then such a cell: of the simplest to see,
	// the nearest to the mine. If the analysis is not exact, false means only that none was found.
	Avoidable bool
	Safe      mines.Cell
	// Chance is that of a mine in the cell that was opened, and LeastChance that of the safest cell.
	Chance, LeastChance float64
}

// Verdict judges the opening of the mine at hit, a cell of the board, from the position before it.
func (a *Analysis) Verdict(hit mines.Cell) Verdict {
	verdict := Verdict{Chance: a.chances[a.grid.Spot(hit)], LeastChance: 1}
	const farthest = 2 * mines.MaxSide * mines.MaxSide
	nearest := 0
	for s := range a.grid.Spots() {
		state := a.grid.Cells[s].State
		if state == grid.Open {
			continue
		}
		verdict.LeastChance = min(verdict.LeastChance, a.chances[s])
		if a.chances[s] != 0 {
			continue
		}
		c := a.grid.Place(s)
		across, down := c.Column-hit.Column, c.Row-hit.Row
		distance := across*across + down*down
		if state != grid.Safe {
			// It takes more than two numbers at a time to see.
			distance += farthest
		}
		if !verdict.Avoidable || distance < nearest {
			verdict.Avoidable, verdict.Safe, nearest = true, c, distance
		}
	}
	return verdict
}
