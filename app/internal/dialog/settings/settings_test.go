package settings_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

// openMinesKeys opens the page of Minesweeper's keys, which follows the general page and the shared keys.
func openMinesKeys(a *apptest.App) {
	a.Choose("Settings…")
	a.Press(fyne.KeyRight, fyne.KeyRight)
	a.Expect("Keys: Minesweeper")
}

func hints(a *apptest.App, key fyne.KeyName) bool {
	a.Press(fyne.KeyF2, key)
	return a.Shows("You had help")
}

func TestReboundKeyWorksAtOnceLastsAndCanBeReset(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, minesscreen.Game())
	openMinesKeys(a)
	a.Tap("H")
	a.Press(fyne.KeyJ, fyne.KeyEscape)
	if hints(a, fyne.KeyH) || !hints(a, fyne.KeyJ) {
		t.Fatal("Hint did not move from H to J")
	}

	a = apptest.StartIn(t, dir, minesscreen.Game())
	if !hints(a, fyne.KeyJ) {
		t.Fatal("the new key did not last")
	}
	a.Press(fyne.KeyF1)
	a.Expect("Hint J")
	a.Press(fyne.KeyEscape)
	openMinesKeys(a)
	a.Tap("Reset These Keys")
	a.Press(fyne.KeyEscape)
	if !hints(a, fyne.KeyH) || hints(a, fyne.KeyJ) {
		t.Error("the reset did not bring H back")
	}
}

func TestClashIsNamedAndASecondPressTakesTheKey(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	openMinesKeys(a)
	a.Tap("H")
	a.Press(fyne.KeyF)
	a.Expect("F is the key for “Flag”")
	a.Press(fyne.KeyP)
	a.Expect("P is the key for “Pause”")
	a.Press(fyne.KeyP, fyne.KeyEscape)
	if !hints(a, fyne.KeyP) || a.Shows("Paused") {
		t.Error("P still pauses, or gives no hint")
	}
	a.Press(fyne.KeyEscape)
	a.Expect("Paused")
}

func TestThemeAndCellSizeApplyAtOnce(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Expert")
	before := a.Window.Canvas().Size()
	a.Choose("Settings…")
	canvas := a.Window.Canvas()
	canvas.FocusNext()
	canvas.FocusNext()
	if a.Press(fyne.KeyRight); look.Current().Dark {
		t.Error("the light theme is dark")
	}
	if a.Press(fyne.KeyRight); !look.Current().Dark {
		t.Error("the dark theme is light")
	}
	canvas.FocusNext()
	if a.Type(" "); !look.Current().ReducedMotion {
		t.Error("motion is not reduced")
	}
	for range 5 {
		canvas.FocusNext()
	}
	if a.Press(fyne.KeyRight); canvas.Size().Width >= before.Width {
		t.Errorf("with the smallest cells the window went from %v to %v", before, canvas.Size())
	}
}

func TestBackLeavesADialogThenPlayThenTheGame(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Press(fyne.KeySpace, fyne.KeyF1, mobile.KeyBack, fyne.KeyP)
	a.Press(mobile.KeyBack)
	a.Expect("Paused")
	a.Press(mobile.KeyBack)
	a.Expect("Pick a game")
}

func TestEachPageOpensAtItsTop(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Settings…")
	scrolled := func() (offset float32) {
		ui.Walk(a.Canvas().Overlays().Top(), func(object fyne.CanvasObject, _ ui.Spot) {
			if scroller, ok := object.(*container.Scroll); ok {
				offset += scroller.Offset.Y
			}
		})
		return offset
	}
	if a.Press(fyne.KeyRight, fyne.KeyPageDown); scrolled() == 0 {
		t.Fatal("the page of keys does not scroll")
	}
	if a.Press(fyne.KeyRight); scrolled() != 0 {
		t.Errorf("the next page opens %v down", scrolled())
	}
}
