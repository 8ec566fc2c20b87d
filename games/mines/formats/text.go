package formats

import (
	"cmp"
	"io"
	"strings"

	"recess/games/mines"
)

const (
	boardSigns = "*.S"
	// coveredSigns are those that players use for a covered cell. One position keeps to one of them.
	coveredSigns  = ".X?#"
	positionSigns = "012345678F" + coveredSigns
)

// ReadBoard reads one board: a line a row, with * a mine, . a safe cell and S the safe cell to start on,
// which may be left out. Spaces, blank lines, case, a code fence and lines of words above and below change nothing.
// A fault of the text is an *Error.
func ReadBoard(r io.Reader) (mines.Layout, error) {
	rows, err := readRows(r, boardSigns)
	if err != nil {
		return mines.Layout{}, err
	}
	var mined, starts []mines.Cell
	for row, line := range rows {
		for column, s := range line {
			switch c := (mines.Cell{Column: column, Row: row}); s.plain {
			case '*':
				mined = append(mined, c)
			case 'S':
				if starts = append(starts, c); len(starts) > 1 {
					return mines.Layout{}, s.fault(SecondStart)
				}
			}
		}
	}
	if len(mined) == len(rows)*len(rows[0]) {
		return mines.Layout{}, &Error{Cause: NoSafeCell}
	}
	layout, err := mines.NewLayout(len(rows[0]), len(rows), mined)
	if err != nil || len(starts) == 0 {
		return layout, err
	}
	return layout.WithStart(starts[0])
}

// WriteBoard writes a board as ReadBoard reads it.
func WriteBoard(w io.Writer, layout mines.Layout) error {
	start, hasStart := layout.Start()
	return writeRows(w, layout.Level(), func(c mines.Cell) byte {
		switch {
		case layout.Mine(c):
			return '*'
		case hasStart && c == start:
			return 'S'
		default:
			return '.'
		}
	})
}

// ReadPosition reads a position on a board with a total of mines: a line a row, with 0 to 8 an open cell,
// F a flag, and one of . x ? # a covered cell. It skips what ReadBoard skips. A fault of the text is an *Error.
func ReadPosition(r io.Reader, totalMines int) (mines.Position, error) {
	rows, err := readRows(r, positionSigns)
	if err != nil {
		return mines.Position{}, err
	}
	level := mines.Level{Columns: len(rows[0]), Rows: len(rows), Mines: totalMines}
	tiles := make([]mines.Tile, 0, level.Columns*level.Rows)
	covered, coveredSign := 0, rune(0)
	for _, line := range rows {
		for _, s := range line {
			tile := mines.Tile(s.plain - '0')
			switch {
			case strings.ContainsRune(coveredSigns, s.plain):
				// Beside a ? or an x, a dot is mostly an empty cell, or the x a mine.
				if coveredSign = cmp.Or(coveredSign, s.plain); s.plain != coveredSign {
					return mines.Position{}, &Error{Cause: MixedSigns, Line: s.line, Column: s.column, Found: s.typed}
				}
				tile, covered = mines.Covered, covered+1
			case s.plain == 'F':
				tile, covered = mines.Flag, covered+1
			}
			tiles = append(tiles, tile)
		}
	}
	if totalMines < 0 || totalMines > covered {
		return mines.Position{}, &Error{Cause: BadMineCount, Got: totalMines, Want: covered}
	}
	return mines.NewPosition(level, tiles)
}

// WritePosition writes a position as ReadPosition reads it.
func WritePosition(w io.Writer, position mines.Position) error {
	return writeRows(w, position.Level(), func(c mines.Cell) byte {
		switch tile := position.Tile(c); tile {
		case mines.Covered:
			return '.'
		case mines.Flag:
			return 'F'
		default:
			return '0' + byte(tile)
		}
	})
}

func writeRows(w io.Writer, level mines.Level, signOf func(mines.Cell) byte) error {
	text := make([]byte, 0, (level.Columns+1)*level.Rows)
	for row := range level.Rows {
		for column := range level.Columns {
			text = append(text, signOf(mines.Cell{Column: column, Row: row}))
		}
		text = append(text, '\n')
	}
	_, err := w.Write(text)
	return err
}
