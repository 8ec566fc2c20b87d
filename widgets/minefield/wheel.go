package minefield

import (
	"image"
	"math"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const (
	// wheelSpeed makes a notch of the wheel scroll by about two cells.
	wheelSpeed = 2
	// mostNotches bounds the zoom of one event, which Fyne multiplies by 125 once a wheel spins fast.
	mostNotches = 4
)

// notch is what Fyne reports for one notch of a wheel. A touchpad reports parts of that.
func notch() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 25
}

// Scrolled implements fyne.Scrollable: the wheel scrolls, sideways with Shift, and zooms with Ctrl.
func (f *Field) Scrolled(event *fyne.ScrollEvent) {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShortcutDefault != 0 {
		f.zoomByWheel(event)
	} else {
		f.scrollByWheel(event.Scrolled)
	}
}

func (f *Field) zoomByWheel(event *fyne.ScrollEvent) {
	if notches := float64(event.Scrolled.DY) / notch(); notches != 0 {
		f.zoomAt(f.geometry().point(event.Position), math.Pow(zoomStep, min(max(notches, -mostNotches), mostNotches)))
	}
}

func (f *Field) scrollByWheel(by fyne.Delta) {
	g := f.geometry()
	// Fyne turns the wheel sideways for Shift. A board that scrolls only sideways needs no Shift.
	if g.board.Dy() == g.view.Dy() && by.DX == 0 {
		by = fyne.Delta{DX: by.DY}
	}
	perUnit := -wheelSpeed * float32(g.scale)
	owed := f.wheelOwed.AddXY(by.DX*perUnit, by.DY*perUnit)
	whole := image.Pt(int(owed.X), int(owed.Y))
	f.wheelOwed = owed.SubtractXY(float32(whole.X), float32(whole.Y))
	f.scrollBy(whole)
}
