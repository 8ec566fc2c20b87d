// Package bitmap holds a board's mines as most formats do: one bit a cell in reading order, the high bit of each byte first.
package bitmap

import (
	"encoding/binary"

	"recess/games/mines"
)

// Size returns the bytes that a board takes.
func Size(columns, rows int) int { return (columns*rows + 7) / 8 }

// Pack returns a layout's bits. Those past the last cell are 0.
func Pack(layout mines.Layout) []byte {
	level := layout.Level()
	bits := make([]byte, Size(level.Columns, level.Rows))
	for i := range level.Columns * level.Rows {
		if layout.Mine(mines.Cell{Column: i % level.Columns, Row: i / level.Columns}) {
			bits[i/8] |= 0x80 >> (i % 8)
		}
	}
	return bits
}

// Mined returns the cells whose bits are set, among the first so many.
func Mined(bits []byte, columns, cells int) (mined []mines.Cell) {
	for i := range min(cells, 8*len(bits)) {
		if bits[i/8]&(0x80>>(i%8)) != 0 {
			mined = append(mined, mines.Cell{Column: i % columns, Row: i / columns})
		}
	}
	return mined
}

// List returns a layout as the other formats hold it, MBF among them: the columns, the rows, the count of mines in
// two bytes, and each mine's column and row.
func List(layout mines.Layout) []byte {
	level := layout.Level()
	data := binary.BigEndian.AppendUint16([]byte{byte(level.Columns), byte(level.Rows)}, uint16(level.Mines))
	for _, c := range Mined(Pack(layout), level.Columns, level.Columns*level.Rows) {
		data = append(data, byte(c.Column), byte(c.Row))
	}
	return data
}
