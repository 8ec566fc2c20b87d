package replay

import "recess/games/mines"

// Pointer is a place on a Minesweeper board, in cells from its top left corner: {0.5, 0.5} is the middle
// of the first cell. It may lie outside the board.
type Pointer struct{ X, Y float32 }

const (
	// A tape holds places in 1/cellUnits of a cell.
	cellShift = 6
	cellUnits = 1 << cellShift
	// farthestCell is beyond any board. A place that is farther out is kept there.
	farthestCell = 2 * mines.MaxSide
	farthestSpot = (farthestCell + 1) * cellUnits
)

// spot is a Pointer as it is stored.
type spot struct{ x, y int32 }

// spotIn returns the pointer's place if that is in the cell, and otherwise the cell's middle.
func spotIn(cell mines.Cell, p Pointer) spot {
	along := func(cell int, at float32) int32 {
		first := int32(min(max(cell, -farthestCell), farthestCell)) * cellUnits
		if within := at*cellUnits - float32(first); within >= 0 && within < cellUnits {
			return first + int32(within)
		}
		return first + cellUnits/2
	}
	return spot{along(cell.Column, p.X), along(cell.Row, p.Y)}
}

func (s spot) cell() mines.Cell {
	return mines.Cell{Column: int(s.x >> cellShift), Row: int(s.y >> cellShift)}
}

func (s spot) pointer() Pointer {
	return Pointer{X: float32(s.x) / cellUnits, Y: float32(s.y) / cellUnits}
}
