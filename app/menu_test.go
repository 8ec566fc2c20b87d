package app

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/apptest"
)

// Fyne opens a menu under its title, and cuts off what passes the window's edge.
func TestEveryMenuFitsTheSmallestWindow(t *testing.T) {
	a := apptest.Start(t, games()...)
	a.Choose("Probabilities") // a tick widens its menu
	for _, page := range []fyne.KeyName{fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8} {
		a.Press(page)
		smallest, left := a.Window.Content().MinSize(), theme.InnerPadding()
		for _, menu := range a.Window.MainMenu().Items {
			if size := widget.NewMenu(menu).MinSize(); left+size.Width > smallest.Width || size.Height > smallest.Height {
				t.Errorf("%s: the %s menu takes %v from x = %v, in a page of %v", a.Window.Title(), menu.Label, size, left, smallest)
			}
			left += fyne.MeasureText(menu.Label, theme.TextSize(), fyne.TextStyle{}).Width + 2*theme.InnerPadding() + theme.Padding()
		}
	}
}
