package raidenscreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/ui"
	"recess/games/raiden"
)

func TestNoCardCoversAFigureInAWideWindow(t *testing.T) {
	c := start(t)
	check := func(scene string) {
		t.Helper()
		for _, size := range []fyne.Size{{Width: 640, Height: 360}, {Width: 900, Height: 500}, {Width: 1280, Height: 600}, {Width: 1000, Height: 720}, {Width: 1280, Height: 680}} {
			c.Window.Resize(size)
			for _, fault := range c.Faults() {
				t.Errorf("%s, at %v: %s", scene, size, fault)
			}
		}
	}
	check("the start")
	c.Tap("Practice…")
	check("the choice of a practice")
	c.Tap("Start")
	c.Press(fyne.KeyP)
	check("the pause")
	c.Press(fyne.KeyF1)
	check("the help")
}

func TestADialogStandsAloneOnlyWhileItLacksRoom(t *testing.T) {
	c := start(t)
	c.play(raiden.Practice{})
	c.Pass(12 * time.Second)
	c.Press(fyne.KeyF2)
	c.Expect("Give up this game?")
	ground := c.Canvas().Overlays().Top()
	hidesThePage := func() (hides bool) {
		ui.Walk(ground, func(object fyne.CanvasObject, _ ui.Spot) {
			if box, ok := object.(*canvas.Rectangle); ok && box.FillColor != nil && box.Size() == c.Canvas().Size() {
				_, _, _, opacity := box.FillColor.RGBA()
				hides = hides || opacity == 0xffff
			}
		})
		return hides
	}
	for _, size := range []fyne.Size{{Width: 1000, Height: 720}, {Width: 540, Height: 800}} {
		if c.Window.Resize(size); hidesThePage() {
			t.Errorf("at %v the game is out of sight", size)
		}
	}
}

func TestTheWaysOnFromAResultAreInSightOnASmallPhone(t *testing.T) {
	small := fyne.NewSize(640, 360)
	a := apptest.StartPhone(t, t.TempDir(), small, Game())
	a.Touch("Play")
	for !a.Shows("Your name") {
		a.Pass(time.Second)
	}
	a.Back()
	a.Expect("1 Harvest Country")
	for _, way := range []string{"Play Again", "Continue"} {
		if at := a.Where(way); at.Y > small.Height-ui.FingerSize/2 {
			t.Errorf("%s is at %v", way, at)
		}
	}
}
