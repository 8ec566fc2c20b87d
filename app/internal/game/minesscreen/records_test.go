package minesscreen_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/ui"
	"recess/widgets/minefield"
)

func viewOf(a *apptest.App) (view minefield.View) {
	ui.Walk(a.Window.Content(), func(object fyne.CanvasObject, _ ui.Spot) {
		if field, ok := object.(*minefield.Field); ok {
			view = field.View()
		}
	})
	return view
}

func TestALargeBoardComesBackPausedWithTheSameView(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, minesscreen.Game())
	chooseCustom(a, "100", "100", "2000")
	a.Press(fyne.KeySpace, fyne.KeyEqual, fyne.KeyEqual)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyEnd, fyne.KeyPageDown}, 4)...)
	left := viewOf(a)
	a.Quit()

	a = apptest.StartIn(t, dir, minesscreen.Game())
	if a.Expect("Paused"); viewOf(a) != left || left.Zoom == 0 || left.Row < 50 {
		t.Errorf("the view was %+v, and is %+v", left, viewOf(a))
	}
}

func TestWinsOfTheSolverAndOnAKnownBoardAreNoStreak(t *testing.T) {
	a := startTiny(t)
	a.Press(fyne.KeySpace, fyne.KeyEscape)
	a.Choose("Retry This Board")
	a.Press(fyne.KeySpace)
	a.Expect("Known board, not ranked")
	a.Press(fyne.KeyF2)
	a.Choose("Watch the Solver")
	a.Pass(time.Second)
	a.Expect("With help, not ranked")
	a.Choose("Statistics…")
	a.Pass(moment)
	a.Expect("1 Games", "1 Streak")
}
