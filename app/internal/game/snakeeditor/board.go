package snakeeditor

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

const mostZoom = 4

// painter is told of the strokes that are made on a board, and of where its cursor goes.
type painter interface {
	begin(at snake.Cell, erasing bool)
	moveTo(snake.Cell)
	end()
	cancel()
}

// board shows the level as large as fits, or a part of it larger.
type board struct {
	widget.BaseWidget
	painter painter
	easel   snakefield.Easel
	picture *picture.Picture
	// cells is the level's size, and side that of one cell on the screen.
	cells      fyne.Size
	zoom, side float32
	pointers
}

func newBoard(p painter) *board {
	b := &board{painter: p, zoom: 1}
	b.picture = picture.New(fyne.Size{}, b.easel.Paint)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(ui.Arrange(func([]fyne.CanvasObject, fyne.Size) { b.redraw() }), b.picture))
}

func (b *board) show(sketch snake.Sketch, playable *snake.Board, faults []snake.LevelError) {
	columns, rows := sketch.Size()
	b.cells = fyne.NewSize(float32(columns), float32(rows))
	b.easel.Cursor = b.nearest(float32(b.easel.Cursor.X), float32(b.easel.Cursor.Y))
	b.easel.Show(sketch, playable, faults)
	b.redraw()
}

// redraw fits the part in sight to the room and the zoom.
func (b *board) redraw() {
	room, e := b.Size(), &b.easel
	if b.side = b.zoom * min(room.Width/b.cells.Width, room.Height/b.cells.Height); b.side <= 0 {
		return
	}
	e.Span = b.cells.Min(fyne.NewSize(room.Width/b.side, room.Height/b.side))
	e.Corner = fyne.NewPos(min(max(e.Corner.X, 0), b.cells.Width-e.Span.Width), min(max(e.Corner.Y, 0), b.cells.Height-e.Span.Height))
	width, height := e.Span.Width*b.side, e.Span.Height*b.side
	ui.Place(b.picture, (room.Width-width)/2, (room.Height-height)/2, width, height)
	b.picture.Refresh()
}

// placeOf turns a position in the widget into one on the board, in cells.
func (b *board) placeOf(at fyne.Position) fyne.Position {
	at = at.Subtract(b.picture.Position())
	return b.easel.Corner.AddXY(at.X/b.side, at.Y/b.side)
}

func (b *board) nearest(x, y float32) snake.Cell {
	return snake.Cell{X: int8(min(max(x, 0), b.cells.Width-1)), Y: int8(min(max(y, 0), b.cells.Height-1))}
}

// cellAt returns the nearest cell, and whether the position is on the board or only just misses it.
func (b *board) cellAt(at fyne.Position) (cell snake.Cell, near bool) {
	const slack = 12
	return b.nearest(b.placeOf(at).Components()), ui.AreaAt(b.picture.Position(), b.picture.Size()).Inset(-slack).Has(at)
}

// hold zooms, and moves a place of the board to a position in the widget.
func (b *board) hold(place, at fyne.Position, zoom float32) {
	b.zoom = min(max(zoom, 1), mostZoom)
	b.redraw()
	b.easel.Corner = b.easel.Corner.Add(place.Subtract(b.placeOf(at)))
	b.redraw()
}

// nextZoom goes round whole steps, with the cursor in the middle.
func (b *board) nextZoom() {
	zoom := float32(math.Floor(float64(b.zoom))) + 1
	if zoom >= mostZoom {
		zoom = 1
	}
	cursor := fyne.NewPos(float32(b.easel.Cursor.X)+0.5, float32(b.easel.Cursor.Y)+0.5)
	b.hold(cursor, fyne.NewPos(b.Size().Width/2, b.Size().Height/2), zoom)
}

func (b *board) setCursor(at snake.Cell, shown bool) {
	if e := &b.easel; e.Cursor != at || e.Pointing != shown {
		e.Cursor, e.Pointing = at, shown
		b.picture.Refresh()
		b.painter.moveTo(at)
	}
}

// pointAt is setCursor that also brings the cell into sight, with some room around it.
func (b *board) pointAt(at snake.Cell) {
	const margin = 2
	e, x, y := &b.easel, float32(at.X), float32(at.Y)
	e.Corner = fyne.NewPos(min(max(e.Corner.X, x+1+margin-e.Span.Width), x-margin), min(max(e.Corner.Y, y+1+margin-e.Span.Height), y-margin))
	b.redraw()
	b.setCursor(at, true)
}

func (b *board) step(way snake.Direction) {
	dx, dy := way.Delta()
	b.pointAt(b.nearest(float32(int(b.easel.Cursor.X)+dx), float32(int(b.easel.Cursor.Y)+dy)))
}
