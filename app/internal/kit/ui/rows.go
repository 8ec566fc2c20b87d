package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/look"
)

const listRowHeight = FingerSize + 4

// NewListRow makes one line of a list, with the face that RowFace gives it.
func NewListRow(label, note string, mark fyne.CanvasObject, tapped func()) *Tappable {
	return NewTappable(RowFace(label, note, mark), 8, tapped)
}

// RowFace sets a label, with any small print under it, and at its right a mark, which may be nil.
func RowFace(label, note string, mark fyne.CanvasObject) fyne.CanvasObject {
	words := Column(2, Paragraph(label))
	if note != "" {
		small := NewProse(note, fyne.TextAlignLeading, look.SizeNameSmallText)
		small.Colour = Muted
		words.Add(Unpadded(small))
	}
	end := container.NewCenter(Strut(listRowHeight))
	if mark != nil {
		end.Add(mark)
	}
	return Table{Columns: 2, ColumnGap: 8}.Of(Pad(0, 4, words), end)
}

// Chevron is the mark of a row that leads to more.
func Chevron() fyne.CanvasObject { return Pad(12, 0, NewText("›", Style{Size: 24, Colour: Muted})) }

// Switch is the picture of a switch. Its knob's side and size both tell its state, so that it needs no colour.
type Switch struct {
	widget.BaseWidget
	track, knob *Box
}

const switchWidth, switchHeight = 48, 28

// NewSwitch makes the picture of a switch.
func NewSwitch(on bool) *Switch {
	s := &Switch{track: NewBox(Clear, switchHeight/2), knob: NewBox(Clear, switchHeight/2)}
	s.ExtendBaseWidget(s)
	s.Set(on)
	return s
}

// Set moves the knob.
func (s *Switch) Set(on bool) {
	Place(s.track, 0, 0, switchWidth, switchHeight)
	if on {
		s.track.SetColours(theme.ColorNamePrimary, "", 0)
		s.knob.SetColours(theme.ColorNameForegroundOnPrimary, "", 0)
		Area{switchWidth - switchHeight, 0, switchHeight, switchHeight}.Inset(3).Place(s.knob)
		return
	}
	s.track.SetColours(theme.ColorNameInputBackground, Muted, 1.5)
	s.knob.SetColours(Muted, "", 0)
	Area{0, 0, switchHeight, switchHeight}.Inset(7).Place(s.knob)
}

// MinSize implements fyne.Widget.
func (*Switch) MinSize() fyne.Size { return fyne.NewSize(switchWidth, switchHeight) }

// CreateRenderer implements fyne.Widget.
func (s *Switch) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(s.track, s.knob))
}

// Fitted is one line of text, which is set smaller where its width is short, and at last is cut.
func Fitted(words string, style Style) *fyne.Container {
	const smallest = 11
	line := NewText(words, style)
	full := line.MinSize()
	style.Size = line.line.TextSize // which is never 0
	return container.NewStack(Strut(full.Height), container.New(Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		fits := style.Size
		if size.Width < full.Width {
			fits = max(float32(int(style.Size*size.Width/full.Width)), smallest)
		}
		if line.line.TextSize = fits; size.Width > 0 {
			line.SetText(Shorten(words, fits, size.Width))
		}
		line.Refresh()
		line.Resize(size)
	}), line))
}
