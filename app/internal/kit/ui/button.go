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
	// note, if set, stands under the label, and upright puts the icon above it.
	note    *Text
	upright bool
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

// NewIconButton makes a button that is an icon alone, with no face.
func NewIconButton(icon fyne.Resource, tapped func()) *Button {
	b := NewButton("", icon, tapped)
	b.face = NewBox(Clear, FingerSize/2)
	return b
}

// NewChip makes a button for one of several choices. Its note may be empty.
func NewChip(label, note string, tapped func()) *Button {
	b := NewButton("", nil, tapped)
	b.face, b.sides = NewBox(theme.ColorNameButton, 12), 12
	b.label, b.upright = NewText(label, Style{Size: 14, Bold: true, Align: fyne.TextAlignCenter}), true
	if note != "" {
		b.note = NewText(note, Style{Size: 11, Align: fyne.TextAlignCenter})
	}
	return b
}

// NewTile makes a button with no face, and a large icon over a small label.
func NewTile(label string, icon fyne.Resource, tapped func()) *Button {
	b := NewButton("", icon, tapped)
	b.face, b.sides = NewBox(Clear, 12), 4
	b.label, b.upright = NewText(label, Style{Size: 12, Align: fyne.TextAlignCenter}), true
	return b
}

// SetFace fills the button with a colour, which may be Clear.
func (b *Button) SetFace(fill fyne.ThemeColorName) { b.face.SetColours(fill, "", 0) }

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
	if b.label.SetColour(ink); b.note != nil {
		b.note.SetColour(ink)
	}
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
	const tileIcon, tileWidth = 26, 66
	content := Row(4, b.icon, b.label)
	switch {
	case b.note != nil:
		content = Column(0, b.label, b.note)
	case b.upright && b.icon.Visible():
		content = Column(2, Strut(2), container.NewGridWrap(fyne.NewSize(tileWidth, tileIcon), b.icon), b.label, Strut(0))
		content.Objects[1] = container.NewCenter(content.Objects[1])
	}
	press := Press{Radius: b.face.rectangle.CornerRadius, Run: func(fyne.Position) { b.tapped() }}
	return press.Over(widget.NewSimpleRenderer(container.NewStack(b.face, Pad(b.sides, 4, container.NewCenter(content)))))
}
