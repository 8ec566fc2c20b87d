package minefield

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"recess/games/mines"
	"recess/games/replay"
)

// Lengths in Fyne's units.
const (
	margin         = 14
	headerGap      = 12
	minHeader      = 46
	maxHeader      = 84
	minHeaderWidth = 280
	// usualCell is the size of a cell in a window that is fitted to its level.
	usualCell = 32
	// A board that would need cells under smallestFit scrolls instead, with cells of scrollingCell.
	smallestFit   = 10
	scrollingCell = 24
	minZoom       = 8
	maxZoom       = 96
	minThumb      = 28
)

// camera is the player's zoom and scroll. It is kept apart from pixels, so that it outlives a resize.
type camera struct {
	// zoom is the side of a cell in Fyne's units, or 0 to fit the board to the window.
	zoom float64
	// column and row are the place at the top left of the view, in cells.
	column, row float64
}

// geometry says where everything lies, in whole pixels of the frame.
type geometry struct {
	// level has the columns and rows as they show: swapped, if the board is turned a quarter clockwise.
	level  mines.Level
	turned bool
	// scale is pixels for each of Fyne's units.
	scale float64
	cell  int
	// fits is the largest cell that shows the whole board.
	fits         int
	header, face image.Rectangle
	// view is the part of the frame that shows cells, and board is where all of them would lie.
	view, board image.Rectangle
}

func pixels(units, scale float64) int { return int(math.Round(units * scale)) }

// headerHeight grows with the cells, as long as the counters and the face fit over the board.
func headerHeight(level mines.Level, cell int, scale float64) int {
	return min(max(min(cell*5/4, level.Columns*cell/6), pixels(minHeader, scale)), pixels(maxHeader, scale))
}

func wholeSize(level mines.Level, cell int, scale float64) image.Point {
	margins := 2 * pixels(margin, scale)
	return image.Pt(
		level.Columns*cell+margins,
		level.Rows*cell+margins+headerHeight(level, cell, scale)+pixels(headerGap, scale),
	)
}

func measure(level mines.Level, frame image.Point, scale float64, cam camera) geometry {
	g := geometry{level: level, scale: scale}
	for g.fits = min(frame.X/level.Columns, frame.Y/level.Rows); g.fits > 0; g.fits-- {
		if size := wholeSize(level, g.fits, scale); size.X <= frame.X && size.Y <= frame.Y {
			break
		}
	}
	switch {
	case cam.zoom > 0:
		g.cell = max(pixels(cam.zoom, scale), g.fits)
	case g.fits >= pixels(smallestFit, scale):
		g.cell = g.fits
	default:
		g.cell = pixels(scrollingCell, scale)
	}
	g.cell = max(g.cell, 1)

	edge, gap, height := pixels(margin, scale), pixels(headerGap, scale), headerHeight(level, g.fits, scale)
	board := image.Pt(level.Columns*g.cell, level.Rows*g.cell)
	view := image.Pt(max(min(board.X, frame.X-2*edge), 0), max(min(board.Y, frame.Y-2*edge-gap-height), 0))
	top := (frame.Y - height - gap - view.Y) / 2
	g.view = image.Rectangle{Max: view}.Add(image.Pt((frame.X-view.X)/2, top+height+gap))

	width := min(max(view.X, pixels(minHeaderWidth, scale)), frame.X)
	g.header = image.Rect(0, 0, width, height).Add(image.Pt((frame.X-width)/2, top))
	g.face = image.Rect(0, 0, height, height).Add(image.Pt((frame.X-height)/2, top))

	scrolled := image.Pt(
		min(max(pixels(cam.column, float64(g.cell)), 0), board.X-view.X),
		min(max(pixels(cam.row, float64(g.cell)), 0), board.Y-view.Y),
	)
	g.board = image.Rectangle{Max: board}.Add(g.view.Min.Sub(scrolled))
	return g
}

func (g geometry) point(p fyne.Position) image.Point {
	// The small addition undoes the rounding error of Fyne's own division by the scale.
	return image.Pt(int(math.Floor(float64(p.X)*g.scale+0.01)), int(math.Floor(float64(p.Y)*g.scale+0.01)))
}

var offBoard = mines.Cell{Column: -1, Row: -1}

// cellAt returns offBoard outside the view, also where a hidden cell lies.
func (g geometry) cellAt(p image.Point) mines.Cell {
	if !p.In(g.view) {
		return offBoard
	}
	p = p.Sub(g.board.Min).Div(g.cell)
	if g.turned {
		return mines.Cell{Column: p.Y, Row: g.level.Columns - 1 - p.X}
	}
	return mines.Cell{Column: p.X, Row: p.Y}
}

// pointerAt returns a point of the frame as a place on the board.
func (g geometry) pointerAt(p image.Point) replay.Pointer {
	p = p.Sub(g.board.Min)
	x, y := (float32(p.X)+0.5)/float32(g.cell), (float32(p.Y)+0.5)/float32(g.cell)
	if g.turned {
		return replay.Pointer{X: y, Y: float32(g.level.Columns) - x}
	}
	return replay.Pointer{X: x, Y: y}
}

// pointOf is the reverse of pointerAt.
func (g geometry) pointOf(at replay.Pointer) image.Point {
	if g.turned {
		at = replay.Pointer{X: float32(g.level.Columns) - at.Y, Y: at.X}
	}
	return g.board.Min.Add(image.Pt(int(at.X*float32(g.cell)), int(at.Y*float32(g.cell))))
}

func (g geometry) cellArea(c mines.Cell) image.Rectangle {
	place := image.Pt(c.Column, c.Row)
	if g.turned {
		place = image.Pt(g.level.Columns-1-c.Row, c.Column)
	}
	return image.Rect(0, 0, g.cell, g.cell).Add(g.board.Min).Add(place.Mul(g.cell))
}

// scrolledBy returns cam with the view moved over the board by some pixels.
func (g geometry) scrolledBy(cam camera, by image.Point) camera {
	scrolled := g.view.Min.Sub(g.board.Min).Add(by)
	cam.column, cam.row = float64(scrolled.X)/float64(g.cell), float64(scrolled.Y)/float64(g.cell)
	return cam
}
