package minefield

import (
	"image"
	"image/color"
	"time"

	"recess/games/mines"
	"recess/widgets/internal/segments"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

const counterPlaces = 3

var counterColour = look.RGB(0xff3b30)

func (f *Field) paint(frame *image.RGBA, l look.Look) {
	// Only a frame tells the scale.
	if width := float64(f.Size().Width); width > 0 {
		f.scale = float64(frame.Rect.Dx()) / width
	}
	g := f.geometry()
	clear(frame.Pix)
	if l.Dark = l.Dark && !f.preferences.Classic; f.preferences.Classic && !f.preferences.Bare {
		paintClassicFrame(frame, g)
	} else {
		line := gridLine(g.cell)
		border := g.view.Inset(-pixels(2, g.scale))
		border.Min = border.Min.Sub(image.Pt(line, line))
		sprite.FillRounded(frame, border, pixels(4, g.scale), gridColour(l))
	}
	if !f.preferences.Bare {
		f.paintHeader(frame, g, l)
	}
	if view, ok := frame.SubImage(g.view).(*image.RGBA); ok && !view.Rect.Empty() {
		f.paintCells(view, g, l)
	}
	for _, a := range [...]axis{across, down} {
		_, thumb := g.scrollBar(a)
		inset := pixels(3, g.scale)
		thumb = thumb.Inset(inset).Add((1 - a).by(inset / 2))
		sprite.FillRounded(frame, thumb, min(thumb.Dx(), thumb.Dy())/2, l.Themed(look.Slate, look.Steel))
	}
	f.paintHold(frame, g, l)
	if len(f.rated) > 0 {
		f.paintRated(frame, g, l)
	} else {
		f.paintPointer(frame, g, l)
	}
}

func (f *Field) paintHeader(frame *image.RGBA, g geometry, l look.Look) {
	room := g.face.Min.X - g.header.Min.X - g.header.Dy()/8
	width := func(figures string) int { return min(segments.Width(g.header.Dy(), len(figures)), room) }

	figures := segments.Figures(f.unflagged(), counterPlaces)
	area := g.header
	area.Max.X = area.Min.X + width(figures)
	f.minesLeft.Draw(frame, area, figures, counterColour, l)

	if f.sketch != nil {
		return // a position has no time, and no game to start again
	}
	if !f.preferences.Untimed {
		figures = segments.Figures(int(f.Elapsed()/time.Second), counterPlaces)
		area = g.header
		area.Min.X = area.Max.X - width(figures)
		f.timer.Draw(frame, area, figures, counterColour, l)
	}

	pressed := f.pushed == faceTarget && f.pointer.In(g.face)
	f.face.draw(frame, g.face.Min, faceKey{mood: f.mood(), pressed: pressed, classic: f.preferences.Classic, side: g.face.Dx(), look: l})
}

func (f *Field) paintCells(view *image.RGBA, g geometry, l look.Look) {
	if f.Paused() {
		sprite.Fill(view, view.Rect, l.Themed(look.Mist, look.Slate))
		return
	}
	f.tiles.prepare(g.cell, l)
	first, last := g.cellAt(g.view.Min), g.cellAt(g.view.Max.Sub(image.Pt(1, 1)))
	for row := min(first.Row, last.Row); row <= max(first.Row, last.Row); row++ {
		for column := first.Column; column <= last.Column; column++ {
			c := mines.Cell{Column: column, Row: row}
			f.tiles.get(f.tileAt(c)).Draw(view, g.cellArea(c).Min)
		}
	}
	if f.cursorShown && !f.game.Status().Over() {
		area, line := g.cellArea(f.cursor), gridLine(g.cell)
		area.Max = area.Max.Sub(image.Pt(line, line))
		outline(view, area.Inset(-2*line), 4*line, l.Colour(look.Ink))
		outline(view, area.Inset(-line), 2*line, l.Either(look.Yellow, look.White))
	}
}

func outline(frame *image.RGBA, area image.Rectangle, width int, c color.NRGBA) {
	inner := area.Inset(width)
	sprite.Fill(frame, image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y), c)
	sprite.Fill(frame, image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y), c)
	sprite.Fill(frame, image.Rect(area.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), c)
	sprite.Fill(frame, image.Rect(inner.Max.X, inner.Min.Y, area.Max.X, inner.Max.Y), c)
}
