package replay

import (
	"encoding/binary"

	"recess/games/mines"
)

func readMBF(data []byte) (mines.Layout, error) {
	s := scanner{rest: data}
	layout := readMineList(&s)
	if s.more() {
		s.fail(damaged("there are bytes after the last mine"))
	}
	return layout, s.err
}

// readMineList reads a size, a count and that many columns and rows: all of an MBF, and part of an RMV.
func readMineList(s *scanner) mines.Layout {
	level := mines.Level{Columns: s.u8(), Rows: s.u8(), Mines: s.u16()}
	layout, err := newLayout(level, readCells(s, level.Mines))
	if err != nil {
		s.fail(err)
	}
	return layout
}

func readCells(s *scanner, count int) []mines.Cell {
	var cells []mines.Cell
	for pairs := s.take(2 * count); len(pairs) > 0; pairs = pairs[2:] {
		cells = append(cells, mines.Cell{Column: int(pairs[0]), Row: int(pairs[1])})
	}
	return cells
}

func writeMBF(layout mines.Layout) []byte {
	level := layout.Level()
	data := binary.BigEndian.AppendUint16([]byte{byte(level.Columns), byte(level.Rows)}, uint16(level.Mines))
	for row := range level.Rows {
		for column := range level.Columns {
			if layout.Mine(mines.Cell{Column: column, Row: row}) {
				data = append(data, byte(column), byte(row))
			}
		}
	}
	return data
}
