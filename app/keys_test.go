package app

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
)

func TestTabLeadsToThePagesButtonsAndEscapeBack(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Expert")
	for range 30 { // along a row, which has a mine
		a.Press(fyne.KeyRight, fyne.KeySpace)
	}
	a.Pass(time.Second)
	a.Expect("Retry")
	if a.Press(fyne.KeyTab, fyne.KeyEscape); a.Ringed() != nil {
		t.Error("Escape leaves the ring")
	}
	a.Press(fyne.KeyTab, fyne.KeyTab)
	if ringed := a.Ringed(); ringed == nil || a.TextsOf(ringed)[0] != "Retry" {
		t.Fatal("the second Tab is not at the second button")
	}
	if a.Press(fyne.KeyReturn); a.Shows("Retry") || a.Ringed() != nil {
		t.Errorf("after Enter the page has %q, with the ring at %v", a.Texts(), a.Ringed())
	}
}

func TestArrowsMoveBetweenADialogsButtons(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Expert")
	a.Press(fyne.KeySpace)
	a.Pass(15 * time.Second)
	a.Press(fyne.KeyF2)
	a.Expect(giveUp)
	a.Pass(time.Second)
	a.Press(fyne.KeyLeft, fyne.KeyReturn)
	a.Expect("Paused")
}

func TestArrowsSteerAListThatHasTheRingButNotTheFocus(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Press(fyne.KeyF4)
	a.Expect("Beginner")
	for range 4 {
		a.Canvas().Unfocus() // as a click beside every control does
		a.Press(fyne.KeyUp)
	}
	a.Canvas().Unfocus()
	a.Press(fyne.KeyRight)
	a.Expect("Intermediate")
}
