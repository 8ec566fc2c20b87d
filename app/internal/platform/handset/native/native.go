// Package native has the systems of Android and iOS. Fyne's phone driver on a desktop gets one with pickers alone.
package native

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"recess/app/internal/platform/handset"
)

// New returns nil anywhere but on a phone.
func New(window fyne.Window) handset.System {
	if !fyne.CurrentDevice().IsMobile() {
		return nil
	}
	return &system{pickers: pickers{window}}
}

type pickers struct{ window fyne.Window }

func (p pickers) PickToRead(answer func(fyne.URIReadCloser, error)) {
	dialog.ShowFileOpen(answer, p.window)
}

func (p pickers) PickToWrite(name string, answer func(fyne.URIWriteCloser, error)) {
	picker := dialog.NewFileSave(answer, p.window)
	picker.SetFileName(name)
	picker.Show()
}
