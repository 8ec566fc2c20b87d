package foreign

import (
	"encoding/binary"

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
func WriteMBF(layout mines.Layout) []byte {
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
