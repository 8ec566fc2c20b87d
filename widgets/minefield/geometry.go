package minefield

import (
	"cmp"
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
	// Over cells that the player has set small, the header shrinks to the board's width, and at most to tinyHeader.
	tinyHeader = 26
	// usualCell is the size of a cell in a window that is fitted to its level.
	usualCell = 32
	// A board that would need cells under smallestFit scrolls instead, with cells of scrollingCell.
	smallestFit   = 10
	scrollingCell = 24
	minZoom       = 8
	maxZoom       = 96
	minThumb      = 28
	bareMargin    = 4
)

// headerShape is the least width of the two counters and the face, over their height.
const headerShape = 4.8

// Lengths on a screen that is touched, in Fyne's units.
const (
	touchMargin = 8
	// A board that would need cells under smallestTouchFit scrolls instead, with cells of fingerCell.
	smallestTouchFit = 36
	fingerCell       = 44
	// A board of up to narrowBoard cells one way stays whole down to smallestNarrowFit, as on a phone on its side.
	narrowBoard       = 10
	smallestNarrowFit = 28
)

// View is the player's zoom and scroll. It is kept apart from pixels, so that it outlives a resize or a turn.
type View struct {
	// Zoom is the side of a cell in Fyne's units, or 0 to leave that to the field.
	Zoom float64
	// Column and Row are the place in the middle of the view, in cells, as far as the board's edges let it be.
	Column, Row float64
}

// geometry says where everything lies, in whole pixels of the frame.
type geometry struct {
	// level has the columns and rows as they show: swapped, if the board is turned a quarter clockwise.
	level  mines.Level
	turned bool
	// scale is pixels for each of Fyne's units.
	scale float64
	// edge is the least room around the view.
	edge int
	cell int
	// fits is the largest cell that shows the whole board.
	fits         int
	header, face image.Rectangle
	// view is the part of the frame that shows cells, and board is where all of them would lie.
	view, board image.Rectangle
}

func pixels(units, scale float64) int { return int(math.Round(units * scale)) }

// leastHeader is the smallest size of the counters and the face over a board of some width.
func (p Preferences) leastHeader(board int, scale float64) image.Point {
	if p.CellSize == 0 || p.Touch {
		return image.Pt(pixels(minHeaderWidth, scale), pixels(minHeader, scale))
	}
	height := min(max(int(float64(board)/headerShape), pixels(tinyHeader, scale)), pixels(minHeader, scale))
	return image.Pt(int(float64(height)*headerShape), height)
}

// headerHeight grows with the cells, as long as the counters and the face fit over the board.
func (p Preferences) headerHeight(level mines.Level, cell int, scale float64) int {
	board := level.Columns * cell
	return min(max(min(cell*5/4, board/6), p.leastHeader(board, scale).Y), pixels(maxHeader, scale))
}

func (p Preferences) wholeSize(level mines.Level, cell int, scale float64) image.Point {
	edge := pixels(p.margin(), scale)
	return image.Pt(
		level.Columns*cell+2*edge,
		level.Rows*cell+2*edge+p.headerHeight(level, cell, scale)+pixels(headerGap, scale),
	)
}

func (p Preferences) margin() float64 {
	if p.Touch {
		return touchMargin
	}
	return margin
}

// fit starts a geometry, with the largest cell that shows the whole level in a frame.
func (p Preferences) fit(level mines.Level, frame image.Point, scale float64) geometry {
	g := geometry{level: level, scale: scale, edge: pixels(p.margin(), scale)}
	for g.fits = min(frame.X/level.Columns, frame.Y/level.Rows); g.fits > 0; g.fits-- {
		if size := p.wholeSize(level, g.fits, scale); size.X <= frame.X && size.Y <= frame.Y {
			break
		}
	}
	return g
}

func (p Preferences) cellSide(g geometry, zoom float64) int {
	smallest, scrolling := float64(smallestFit), float64(scrollingCell)
	if p.Touch {
		smallest, scrolling = smallestTouchFit, fingerCell
		if min(g.level.Columns, g.level.Rows) <= narrowBoard {
			smallest = smallestNarrowFit
		}
	}
	switch {
	case p.CellSize > 0:
		return pixels(cmp.Or(zoom, float64(p.CellSize)), g.scale)
	case zoom > 0:
		return max(pixels(zoom, g.scale), g.fits)
	case g.fits >= pixels(smallest, g.scale):
		return g.fits
	default:
		return pixels(scrolling, g.scale)
	}
}

func (p Preferences) measure(level mines.Level, frame image.Point, scale float64, v View) geometry {
	if p.Bare {
		return bare(level, frame, scale)
	}
	g := p.fit(level, frame, scale)
	if p.MayTurn || p.Turned {
		if turned := p.fit(mines.Level{Columns: level.Rows, Rows: level.Columns}, frame, scale); p.Turned || turned.fits > g.fits {
			turned.turned = true
			g = turned
		}
	}
	g.cell = max(p.cellSide(g, v.Zoom), 1)

	across := max(frame.X-2*g.edge, 0)
	gap, height := pixels(headerGap, scale), min(p.headerHeight(g.level, min(g.fits, g.cell), scale), int(float64(across)/headerShape))
	board := image.Pt(g.level.Columns*g.cell, g.level.Rows*g.cell)
	room := image.Pt(across, max(frame.Y-2*g.edge-gap-height, 0))
	view := image.Pt(min(board.X, room.X), min(board.Y, room.Y))
	top, width := (frame.Y-height-gap-view.Y)/2, min(max(view.X, p.leastHeader(view.X, scale).X), across)
	if p.Touch {
		// The face keeps away from the fingers, and a small board comes down to them.
		top, width, gap = g.edge, room.X, gap+(room.Y-view.Y)*2/3
	}
	g.view = image.Rectangle{Max: view}.Add(image.Pt((frame.X-view.X)/2, top+height+gap))
	g.header = image.Rect(0, 0, width, height).Add(image.Pt((frame.X-width)/2, top))
	g.face = image.Rect(0, 0, height, height).Add(image.Pt((frame.X-height)/2, top))

	x, y := v.Column, v.Row
	if g.turned {
		x, y = float64(g.level.Columns)-v.Row, v.Column
	}
	scrolled := func(middle float64, shown, all int) int {
		return min(max(int(math.Round(middle*float64(g.cell)-float64(shown)/2)), 0), all-shown)
	}
	g.board = image.Rectangle{Max: board}.Add(g.view.Min.Sub(image.Pt(scrolled(x, view.X, board.X), scrolled(y, view.Y, board.Y))))
	return g
}

func bare(level mines.Level, frame image.Point, scale float64) geometry {
	g := geometry{level: level, scale: scale, edge: pixels(bareMargin, scale)}
	g.fits = max(min((frame.X-2*g.edge)/level.Columns, (frame.Y-2*g.edge)/level.Rows), 1)
	size := image.Pt(level.Columns, level.Rows).Mul(g.fits)
	g.cell, g.board = g.fits, image.Rectangle{Max: size}.Add(frame.Sub(size).Div(2))
	g.view = g.board
	return g
}

// scrolls reports whether part of the board is out of view.
func (g geometry) scrolls() bool { return g.view != g.board }

// cellUnits is the side of a cell in Fyne's units.
func (g geometry) cellUnits() float64 { return float64(g.cell) / g.scale }

func middleOf(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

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

// scrolledBy returns v with the view moved over the board by some pixels.
func (g geometry) scrolledBy(v View, by image.Point) View {
	scrolled := g.view.Min.Sub(g.board.Min).Add(by)
	v.Column = (float64(scrolled.X) + float64(g.view.Dx())/2) / float64(g.cell)
	v.Row = (float64(scrolled.Y) + float64(g.view.Dy())/2) / float64(g.cell)
	if g.turned {
		v.Column, v.Row = v.Row, float64(g.level.Columns)-v.Column
	}
	return v
}
