package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/widgets/clock"
)

const toastTime = 2500 * time.Millisecond

// Toast is a line near the top of the page that needs no answer, and goes by itself.
type Toast struct {
	// Layer is the object to stack over the page.
	Layer *fyne.Container
	// counters is the part of the layer to keep off.
	counters Area
	clock    clock.Clock
	cancel   clock.Cancel
}

// NewToast makes a toast that shows nothing.
func NewToast(c clock.Clock) *Toast {
	t := &Toast{clock: c, cancel: func() {}}
	t.Layer = container.New(Arrange(func(objects []fyne.CanvasObject, size fyne.Size) {
		room := AreaAt(fyne.Position{}, size).Beside(t.counters).Inset(8)
		for _, card := range objects {
			own := card.MinSize()
			room.Nearest(Area{(size.Width - own.Width) / 2, 0, own.Width, own.Height}).Place(card)
		}
	}))
	return t
}

// Show replaces the line, and keeps it off the page's counters.
func (t *Toast) Show(words string, counters Area) {
	t.counters = counters
	t.cancel()
	line := NewText(words, Style{Size: 13, Bold: true, Colour: theme.ColorNameForegroundOnPrimary})
	t.set(container.NewStack(NewBox(theme.ColorNamePrimary, 14), Pad(14, 5, line)))
	t.cancel = t.clock.After(toastTime, func() { t.set() })
}

func (t *Toast) set(cards ...fyne.CanvasObject) {
	t.Layer.Objects = cards
	t.Layer.Refresh()
}
