package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/widgets/clock"
)

const toastTime = 2500 * time.Millisecond

// Toast is a line at the top of the window that needs no answer, and goes by itself.
type Toast struct {
	// Layer is the object to stack over the page.
	Layer  *fyne.Container
	clock  clock.Clock
	cancel clock.Cancel
}

// NewToast makes a toast that shows nothing.
func NewToast(c clock.Clock) *Toast {
	return &Toast{clock: c, cancel: func() {}, Layer: container.New(Arrange(func(objects []fyne.CanvasObject, size fyne.Size) {
		for _, card := range objects {
			own := card.MinSize()
			Place(card, (size.Width-own.Width)/2, 8, own.Width, own.Height)
		}
	}))}
}

// Show replaces the line.
func (t *Toast) Show(words string) {
	t.cancel()
	line := NewText(words, Style{Size: 13, Bold: true, Colour: theme.ColorNameForegroundOnPrimary})
	t.set(container.NewStack(NewBox(theme.ColorNamePrimary, 14), Pad(14, 5, line)))
	t.cancel = t.clock.After(toastTime, func() { t.set() })
}

func (t *Toast) set(cards ...fyne.CanvasObject) {
	t.Layer.Objects = cards
	t.Layer.Refresh()
}
