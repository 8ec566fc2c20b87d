package solver_test

import (
	"slices"

	"recess/games/mines"
	"recess/internal/must"
)

// clue is covered cells, and the mines among them.
type clue struct {
	cells []mines.Cell
	mines int
}

// checker plays by the definitions of the grades, through the real game. It shares no code with the solver.
type checker struct {
	game *mines.Game
}

func clearsWithoutGuessing(layout mines.Layout) bool {
	return gradeOf(layout, mines.Medium) != mines.Ungraded
}

// gradeOf plays a board with the simplest step first. It returns the hardest that it took, or Ungraded if
// none up to the limit clears the board.
func gradeOf(layout mines.Layout, limit mines.Grade) mines.Grade {
	k := checker{must.Get(mines.NewOnLayout(layout))}
	start, _ := layout.Start()
	k.game.Apply(mines.Input{Kind: mines.Reveal, Cell: start})
	hardest := mines.Easy
	for !k.game.Status().Over() {
		switch {
		case k.sweep(k.useOne):
		case k.sweep(k.useTwo):
			hardest = max(hardest, mines.Medium)
		case limit >= mines.Hard && k.useMany(false):
			hardest = max(hardest, mines.Hard)
		case limit >= mines.Evil && k.useMany(true):
			hardest = mines.Evil
		default:
			return mines.Ungraded
		}
	}
	if k.game.Status() != mines.Won {
		return mines.Ungraded
	}
	return hardest
}

func (k checker) sweep(use func(mines.Cell, clue) bool) (progress bool) {
	for c := range cellsOf(k.game.Level()) {
		if clue := k.clueAt(c); len(clue.cells) > 0 && use(c, clue) {
			progress = true
		}
	}
	return progress
}

func (k checker) clueAt(c mines.Cell) (found clue) {
	level := k.game.Level()
	if !level.Contains(c) || k.game.Tile(c) >= mines.Covered {
		return found
	}
	found.mines = int(k.game.Tile(c))
	for _, n := range neighbours(level, c) {
		switch k.game.Tile(n) {
		case mines.Flag:
			found.mines--
		case mines.Covered:
			found.cells = append(found.cells, n)
		default:
		}
	}
	return found
}

func (k checker) useOne(_ mines.Cell, a clue) bool {
	return a.mines == 0 && k.apply(mines.Reveal, a.cells) || a.mines == len(a.cells) && k.apply(mines.Mark, a.cells)
}

func (k checker) useTwo(c mines.Cell, a clue) bool {
	for i := range 25 {
		b := k.clueAt(mines.Cell{Column: c.Column + i%5 - 2, Row: c.Row + i/5 - 2})
		onlyA, onlyB := without(a.cells, b.cells), without(b.cells, a.cells)
		if a.mines-b.mines == len(onlyA) && len(onlyA)+len(onlyB) > 0 {
			k.apply(mines.Mark, onlyA)
			k.apply(mines.Reveal, onlyB)
			return true
		}
	}
	return false
}

func (k checker) apply(kind mines.InputKind, cells []mines.Cell) bool {
	for _, c := range cells {
		if k.game.Tile(c) == mines.Covered {
			k.game.Apply(mines.Input{Kind: kind, Cell: c})
		}
	}
	return len(cells) > 0
}

func without(cells, others []mines.Cell) []mines.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c mines.Cell) bool { return slices.Contains(others, c) })
}

// threeBV is the fewest left clicks that clear a board: the zeros first, then what they leave.
func threeBV(layout mines.Layout) (clicks int) {
	game := must.Get(mines.NewOnLayout(layout))
	for _, zerosOnly := range []bool{true, false} {
		for c := range cellsOf(layout.Level()) {
			if game.Tile(c) == mines.Covered && !layout.Mine(c) && (!zerosOnly || numberAt(layout, c) == 0) {
				game.Apply(mines.Input{Kind: mines.Reveal, Cell: c})
				clicks++
			}
		}
	}
	return clicks
}
