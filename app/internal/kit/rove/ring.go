package rove

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/ui"
)

// Ring is the layout of the ring's own container. The ring stands a little off its target, so that it shows on a
// button of its own colour.
type Ring struct {
	// On is the target, or nil while the ring is hidden.
	On    fyne.CanvasObject
	layer fyne.CanvasObject
	line  *ui.Box
	// drawn is the box that the line lies around.
	drawn box
}

func newRing() *Ring {
	r := &Ring{line: ui.NewBox(ui.Clear, 9)}
	r.line.SetColours(ui.Clear, theme.ColorNamePrimary, 2)
	r.layer = container.New(r, r.line)
	return r
}

// Layout implements fyne.Layout.
func (*Ring) Layout([]fyne.CanvasObject, fyne.Size) {}

// MinSize implements fyne.Layout.
func (*Ring) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (r *Ring) hide() {
	if r.On = nil; r.line.Visible() {
		r.line.Hide()
	}
}

func (r *Ring) around(b box) {
	const room = 3
	if b.y.to <= b.y.from {
		r.hide()
		return
	}
	if b == r.drawn && r.line.Visible() {
		return
	}
	r.drawn = b
	ui.Place(r.line, b.x.from-room, b.y.from-room, b.x.to-b.x.from+2*room, b.y.to-b.y.from+2*room)
	r.line.Show()
	r.line.Refresh()
}
