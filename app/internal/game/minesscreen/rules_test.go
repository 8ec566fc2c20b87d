package minesscreen_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/storage"
)

func TestGradeShowsInPlayAndOutlastsARestart(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, minesscreen.Game())
	a.Choose("Evil")
	a.Choose("Intermediate")
	a.Expect("Evil, with no guessing", "the count of the mines")
	a.Press(fyne.KeySpace)
	a.Pass(time.Second)
	a.Expect("No guessing · Evil")
	a.Quit()

	a = apptest.StartIn(t, dir, minesscreen.Game())
	a.Press(fyne.KeyP)
	a.Expect("No guessing · Evil")
	if !a.Item("Evil").Checked || !a.Item("No Guessing").Checked || a.Item("Ungraded").Checked {
		t.Error("the menu has lost the grade")
	}
	a.Choose("Watch the Solver")
	a.Expect("No guessing · Evil")
	a.Pass(2 * time.Minute)
	a.Expect("Cleared in")
	a.Press(fyne.KeyF4)
	a.Expect("Intermediate, no guessing: Evil")
}

func TestGradesAndFairGuessesRankOnListsOfTheirOwn(t *testing.T) {
	a := startTiny(t)
	for item, key := range map[string]string{"Easy": "no-guess-easy", "Ungraded": "no-guess", "Fair Guesses": "fair"} {
		a.Choose(item)
		a.Press(fyne.KeySpace)
		a.Pass(time.Second)
		a.Press(fyne.KeyEscape)
		a.Pass(time.Second)
		if heroes := a.Store.Heroes(storage.List{Game: "mines", Board: "5x5/24/" + key, Order: storage.ByTime}); len(heroes) != 1 {
			t.Errorf("the list %s has %d results", key, len(heroes))
		}
	}
}

func TestSizeThatCannotHoldAGradeSaysSoBeforeAnyClick(t *testing.T) {
	a := startTiny(t)
	a.Choose("Hard")
	a.Expect("Hard takes 5 to 10 mines on 5×5, and this board has 24 mines")
	if a.Press(fyne.KeyEscape); a.Item("Hard").Checked {
		t.Error("a refused grade was chosen")
	}
	a.Choose("Hard")
	a.Tap("Change the Mines")
	a.Expect("Hard, with no guessing")
}

func TestSolverNeverLosesUnderFairGuesses(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Fair Guesses")
	chooseCustom(a, "7", "7", "24")
	a.Expect("When you have to guess")
	a.Press(fyne.KeySpace)
	expectHint(a, "any cell that could be safe will be")
	a.Choose("Watch the Solver")
	a.Pass(30 * time.Second)
	a.Expect("Cleared in")
	a.Press(fyne.KeyR)
	a.Pass(moment)
	a.Expect("Well played", "The rule spared", "100% Survival odds")
}
