package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Tappable makes any face a button that never takes the keyboard.
type Tappable struct {
	widget.BaseWidget
	face   fyne.CanvasObject
	radius float32
	tapped func()
}

// NewTappable takes the radius of the face's corners, for the shade under a finger.
func NewTappable(face fyne.CanvasObject, radius float32, tapped func()) *Tappable {
	t := &Tappable{face: face, radius: radius, tapped: tapped}
	t.ExtendBaseWidget(t)
	return t
}

// Tapped implements fyne.Tappable.
func (t *Tappable) Tapped(*fyne.PointEvent) { t.tapped() }

// Cursor implements desktop.Cursorable.
func (*Tappable) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (t *Tappable) CreateRenderer() fyne.WidgetRenderer {
	return Press{Radius: t.radius, Run: func(fyne.Position) { t.tapped() }}.Over(widget.NewSimpleRenderer(t.face))
}
