// Package bitmap holds a board's mines as most formats do: one bit a cell in reading order, the high bit of each byte first.
package bitmap

import "recess/games/mines"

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
