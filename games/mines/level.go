// Package mines holds the rules of Minesweeper and its mouse state machine.
//
// A Game changes only through its inputs, options and layout, and takes its time from its inputs, so the same
// level, seed and inputs always give the same game.
package mines

import (
	"fmt"
	"iter"
)

// The least and the most cells on a side of a board.
const (
	MinSide = 5
	MaxSide = 255
)

// Level is the size of a board and its number of mines.
type Level struct {
	Columns, Rows, Mines int
}

// Beginner is 9×9 with 10 mines.
func Beginner() Level { return Level{Columns: 9, Rows: 9, Mines: 10} }

// Intermediate is 16×16 with 40 mines.
func Intermediate() Level { return Level{Columns: 16, Rows: 16, Mines: 40} }

// Expert is 30 wide and 16 high, with 99 mines.
func Expert() Level { return Level{Columns: 30, Rows: 16, Mines: 99} }

// MaxMines is the most mines that leave the first click safe.
func (l Level) MaxMines() int { return l.cells() - 1 }

// Check says why a level cannot be played, if it cannot.
func (l Level) Check() error {
	if err := l.checkSides(MinSide); err != nil {
		return err
	}
	if l.Mines < 1 || l.Mines > l.MaxMines() {
		return fmt.Errorf("mines: a %d×%d board holds 1 to %d mines, not %d", l.Columns, l.Rows, l.MaxMines(), l.Mines)
	}
	return nil
}

// checkLayout is Check for a board that comes from elsewhere.
func (l Level) checkLayout() error {
	if err := l.checkSides(1); err != nil {
		return err
	}
	if l.Mines < 0 || l.Mines > l.MaxMines() {
		return fmt.Errorf("mines: a %d×%d board holds up to %d mines, not %d", l.Columns, l.Rows, l.MaxMines(), l.Mines)
	}
	return nil
}

func (l Level) checkSides(least int) error {
	if min(l.Columns, l.Rows) < least || max(l.Columns, l.Rows) > MaxSide {
		return fmt.Errorf("mines: a board is %d to %d cells a side, not %d×%d", least, MaxSide, l.Columns, l.Rows)
	}
	return nil
}

// Cell is a place, counted from 0 at the top left. It may lie outside the board.
type Cell struct {
	Column, Row int
}

// String names the place as a person counts, from 1.
func (c Cell) String() string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Column+1) }

// Contains reports whether c is on the board.
func (l Level) Contains(c Cell) bool {
	return c.Column >= 0 && c.Column < l.Columns && c.Row >= 0 && c.Row < l.Rows
}

func (l Level) cells() int        { return l.Columns * l.Rows }
func (l Level) index(c Cell) int  { return c.Row*l.Columns + c.Column }
func (l Level) cellAt(i int) Cell { return Cell{Column: i % l.Columns, Row: i / l.Columns} }

// neighbours yields the index of each cell around the one at index i.
func (l Level) neighbours(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		centre := l.cellAt(i)
		for row := max(centre.Row-1, 0); row <= min(centre.Row+1, l.Rows-1); row++ {
			for column := max(centre.Column-1, 0); column <= min(centre.Column+1, l.Columns-1); column++ {
				if n := row*l.Columns + column; n != i && !yield(n) {
					return
				}
			}
		}
	}
}
