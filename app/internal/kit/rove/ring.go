package rove

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
)

// ring stands a little off its target, so that it shows on a button of its own colour.
type ring struct {
	layer fyne.CanvasObject
	line  *ui.Box
}

func newRing() *ring {
	r := &ring{line: ui.NewBox(ui.Clear, 9)}
	r.line.SetColours(ui.Clear, theme.ColorNamePrimary, 2)
	r.layer = container.NewWithoutLayout(r.line)
	return r
}

func (r *ring) hide() {
	if r.line.Visible() {
		r.line.Hide()
	}
}

func (r *ring) around(b box) {
	const room = 3
	if b.y.to <= b.y.from {
		r.hide()
		return
	}
	ui.Place(r.line, b.x.from-room, b.y.from-room, b.x.to-b.x.from+2*room, b.y.to-b.y.from+2*room)
	r.line.Show()
	r.line.Refresh()
}
