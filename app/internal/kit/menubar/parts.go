package menubar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
)

// spot tells when the pointer is over it, and lets clicks through.
type spot struct {
	widget.BaseWidget
	face    fyne.CanvasObject
	pointed func(over bool)
}

func newSpot(face fyne.CanvasObject, pointed func(over bool)) *spot {
	s := &spot{face: face, pointed: pointed}
	s.ExtendBaseWidget(s)
	return s
}

func (s *spot) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.face) }
func (s *spot) MouseIn(*desktop.MouseEvent)         { s.pointed(true) }
func (s *spot) MouseMoved(*desktop.MouseEvent)      { s.pointed(true) }
func (s *spot) MouseOut()                           { s.pointed(false) }
func (s *spot) Cursor() desktop.Cursor              { return desktop.DefaultCursor }

// button is a spot that takes clicks.
type button struct {
	spot
	tapped func()
}

func newButton(face fyne.CanvasObject, pointed func(over bool), tapped func()) *button {
	b := &button{spot: spot{face: face, pointed: pointed}, tapped: tapped}
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) Tapped(*fyne.PointEvent) { b.tapped() }

// lamp is a button that can be lit: a title or an item.
type lamp struct {
	button
	glow   *ui.Box
	colour fyne.ThemeColorName
}

func newLamp(face fyne.CanvasObject, pointed func(over bool), tapped func()) *lamp {
	l := &lamp{glow: ui.NewBox(theme.ColorNameHover, 5)}
	l.glow.Hide()
	l.face, l.pointed, l.tapped = container.NewStack(l.glow, face), pointed, tapped
	l.ExtendBaseWidget(l)
	return l
}

// light sets the colour behind the lamp's face. "" puts it out.
func (l *lamp) light(colour fyne.ThemeColorName) {
	if colour == l.colour {
		return
	}
	if l.colour, l.glow.Hidden = colour, colour == ""; colour != "" {
		l.glow.SetColours(colour, "", 0)
	}
	l.Refresh()
}

// rule is a line one unit thick.
func rule() fyne.CanvasObject {
	return container.NewStack(ui.Strut(1), ui.NewBox(theme.ColorNameSeparator, 0))
}
