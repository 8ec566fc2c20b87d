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
	edge := func(cell int) int32 { return int32(min(max(cell, -farthestCell), farthestCell)) * cellUnits }
	corner := spot{edge(cell.Column), edge(cell.Row)}
	across, down := p.X*cellUnits-float32(corner.x), p.Y*cellUnits-float32(corner.y)
	if min(across, down) >= 0 && max(across, down) < cellUnits {
		return spot{corner.x + int32(across), corner.y + int32(down)}
	}
	return spot{corner.x + cellUnits/2, corner.y + cellUnits/2}
}

func (s spot) cell() mines.Cell {
	return mines.Cell{Column: int(s.x >> cellShift), Row: int(s.y >> cellShift)}
}

func (s spot) pointer() Pointer {
	return Pointer{X: float32(s.x) / cellUnits, Y: float32(s.y) / cellUnits}
}
