package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// FingerSize is the least side of anything to tap on a phone.
const FingerSize = 44

// OnPhone reports whether the app is played by touch.
func OnPhone() bool { return fyne.CurrentDevice().IsMobile() }

// Button is a button that never takes the keyboard from a game. It may be a switch, which shows that it is on.
type Button struct {
	widget.BaseWidget
	face   *Box
	icon   *widget.Icon
	label  *Text
	tapped func()
	// sides is the room at each side of the label.
	sides float32
}

// NewButton makes a button with a label, an icon, or both.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{
		face: NewBox(theme.ColorNameButton, 8), icon: widget.NewIcon(icon), tapped: tapped, sides: 9,
		label: NewText(label, Style{Size: 13, Bold: true}),
	}
	b.icon.Hidden, b.label.Hidden = icon == nil, label == ""
	b.ExtendBaseWidget(b)
	return b
}

// NewKey makes a narrow button for one character, which SetLabel gives it.
func NewKey(tapped func()) *Button {
	b := NewButton("", nil, tapped)
	b.label, b.sides = NewText("", Style{Size: 16}), 0
	return b
}

// SetIcon changes the icon.
func (b *Button) SetIcon(icon fyne.Resource) { b.icon.SetResource(icon) }

// SetLabel changes the label.
func (b *Button) SetLabel(label string) { b.label.SetText(label) }

// SetOn shows a button without an icon as switched on or off.
func (b *Button) SetOn(on bool) {
	fill, ink := theme.ColorNameButton, theme.ColorNameForeground
	if on {
		fill, ink = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
	}
	b.face.SetColours(fill, "", 0)
	b.label.SetColour(ink)
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) { b.tapped() }

// Cursor implements desktop.Cursorable.
func (*Button) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	if OnPhone() {
		return b.BaseWidget.MinSize().Max(fyne.NewSquareSize(FingerSize))
	}
	return b.BaseWidget.MinSize()
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(b.face, Pad(b.sides, 4, container.NewCenter(Row(4, b.icon, b.label)))))
}
