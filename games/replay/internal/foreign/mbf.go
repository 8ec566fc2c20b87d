package foreign

import (
	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// ReadMBF reads a board.
func ReadMBF(data []byte) (mines.Layout, error) {
	s := scanner{rest: data}
	layout := s.mineList(0)
	if s.more() {
		s.fail(damaged("there are bytes after the last mine"))
	}
	return layout, s.err
}

// WriteMBF writes a board. The format has no start cell.
func WriteMBF(layout mines.Layout) []byte { return bitmap.List(layout) }
