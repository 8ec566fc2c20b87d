package foreign

import (
	"bytes"
	"cmp"

	"recess/games/mines"
)

// scanner reads the big-endian fields of a binary format. After its first fault it reads only zeros, so that
// a reader can take a whole record and then look at err once.
type scanner struct {
	rest []byte
	err  error
}

// fail does nothing with a nil error.
func (s *scanner) fail(err error) {
	if s.err = cmp.Or(s.err, err); s.err != nil {
		s.rest = nil
	}
}

func (s *scanner) more() bool { return len(s.rest) > 0 }

func (s *scanner) take(n int) (taken []byte) {
	if n >= 0 && n <= len(s.rest) {
		taken, s.rest = s.rest[:n:n], s.rest[n:]
	} else {
		s.fail(&Error{Cause: Cut})
	}
	return taken
}

func (s *scanner) u8() int  { return int(s.unsigned(1)) }
func (s *scanner) u16() int { return int(s.unsigned(2)) }
func (s *scanner) i16() int { return int(int16(s.unsigned(2))) }

func (s *scanner) unsigned(size int) (n uint64) {
	for _, b := range s.take(size) {
		n = n<<8 | uint64(b)
	}
	return n
}

// cString reads up to and past a zero byte.
func (s *scanner) cString() []byte {
	text := s.take(bytes.IndexByte(s.rest, 0))
	s.take(1)
	return text
}

// cells reads pairs of a column and a row, which the format counts from first.
func (s *scanner) cells(count, first int) (cells []mines.Cell) {
	for pairs := s.take(2 * count); len(pairs) > 0; pairs = pairs[2:] {
		cells = append(cells, mines.Cell{Column: int(pairs[0]) - first, Row: int(pairs[1]) - first})
	}
	return cells
}

// mineList reads a size, a count and that many cells: all of an MBF, and a part of other formats.
func (s *scanner) mineList(first int) mines.Layout {
	level := mines.Level{Columns: s.u8(), Rows: s.u8(), Mines: s.u16()}
	layout, err := newLayout(level, s.cells(level.Mines, first))
	s.fail(err)
	return layout
}
