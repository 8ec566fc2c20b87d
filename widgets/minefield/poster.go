package minefield

import (
	"image"

	"recess/games/mines"
	"recess/widgets/look"
)

// posterRows is a position in mid-game: '.' is open, '#' covered, '*' a covered mine and 'F' a flagged one.
var posterRows = [...]string{
	"##*#....F###",
	"###F.....*##",
	"#*#F......##",
	"###*F...F*##",
	"##*#.....*##",
	"####F....###",
}

func posterTile(column, row int) mines.Tile {
	switch posterRows[row][column] {
	case '#', '*':
		return mines.Covered
	case 'F':
		return mines.Flag
	}
	var around mines.Tile
	for _, signs := range posterRows[max(row-1, 0):min(row+2, len(posterRows))] {
		for _, sign := range signs[column-1 : column+2] {
			if sign == '*' || sign == 'F' {
				around++
			}
		}
	}
	return around
}

// Poster fills frame with a close-up of a game, for the launcher.
func Poster(frame *image.RGBA, l look.Look) {
	rows, columns := len(posterRows), len(posterRows[0])
	side := max(frame.Rect.Dx()/columns, frame.Rect.Dy()/rows) + 1
	var tiles tileSet
	tiles.prepare(side, l)
	corner := frame.Rect.Size().Sub(image.Pt(columns, rows).Mul(side)).Div(2)
	for row := range rows {
		for column := range columns {
			tiles.get(tileKey{tile: posterTile(column, row)}).Draw(frame, corner.Add(image.Pt(column, row).Mul(side)))
		}
	}
}
