package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
)

const knobSize, trackHeight = 16, 6

// seekBar is a slider that, unlike Fyne's, never takes the keyboard.
type seekBar struct {
	widget.BaseWidget
	share   float32
	sought  func(share float32)
	content *fyne.Container
}

func newSeekBar(sought func(share float32)) *seekBar {
	b := &seekBar{sought: sought}
	track, played := ui.NewBox(theme.ColorNameButton, trackHeight/2), ui.NewBox(theme.ColorNamePrimary, trackHeight/2)
	knob := ui.NewBox(theme.ColorNamePrimary, knobSize/2)
	b.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		x, top := (size.Width-knobSize)*b.share, (size.Height-trackHeight)/2
		ui.Place(track, 0, top, size.Width, trackHeight)
		ui.Place(played, 0, top, x+knobSize/2, trackHeight)
		ui.Place(knob, x, (size.Height-knobSize)/2, knobSize, knobSize)
	}), track, played, knob)
	b.ExtendBaseWidget(b)
	return b
}

func (b *seekBar) setShare(share float32) {
	b.share = share
	b.content.Layout.Layout(nil, b.Size())
}

func (b *seekBar) MinSize() fyne.Size {
	if ui.OnPhone() {
		return fyne.NewSquareSize(ui.FingerSize)
	}
	return fyne.NewSquareSize(knobSize + 2)
}

func (b *seekBar) Tapped(event *fyne.PointEvent) {
	b.sought((event.Position.X - knobSize/2) / max(b.Size().Width-knobSize, 1))
}

func (b *seekBar) Dragged(event *fyne.DragEvent)       { b.Tapped(&event.PointEvent) }
func (b *seekBar) DragEnd()                            {}
func (b *seekBar) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.content) }

// Scenery keeps the ring off the bar, since seeking has keys and buttons of its own.
func (*seekBar) Scenery() {}
