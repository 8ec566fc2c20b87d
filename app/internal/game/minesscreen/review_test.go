package minesscreen_test

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/shell"
	"recess/widgets/keys"
)

// loseAtAWall opens to a 1 2 1, flags its safe middle after a long look, and opens a mine.
func loseAtAWall(a *apptest.App) {
	paste(a, "S..\n...\n*.*\n...")
	pressAt(a, 0, 0, fyne.KeySpace)
	pressAt(a, 0, 2, fyne.KeyF)
	a.Pass(4 * time.Second)
	pressAt(a, 1, 2, fyne.KeyF)
	pressAt(a, 2, 2, fyne.KeySpace)
}

func TestReviewExplainsTheClickedCellAndThenTheNearestSafeOne(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	loseAtAWall(a)
	a.Tap("Review")
	a.Pass(moment)
	a.Expect("This loss was avoidable", "0% Survival odds", "1 needless guess cut", "The cell that you opened was sure to be a mine.")
	a.Press(fyne.KeyDown)
	a.Expect("You could have opened this one, at no risk.")
	a.Tap("Lesson: One number")
	a.Pass(time.Second)
	a.Expect("A number counts the mines that touch it.")
	a.Press(fyne.KeyEscape)
	a.Expect("You could have opened this one, at no risk.")
	a.Press(fyne.KeyDown)
	a.Expect("This move took you 4.")
	a.Press(fyne.KeySpace)
	a.Expect("The cell that you flagged was sure to be safe.")
	if a.Press(fyne.KeyHome); a.Shows("The cell that you flagged") {
		t.Error("a moment is explained while the board shows another")
	}
	a.Tap("Close")
	a.Expect("Undo")
}

func TestReviewOfAClearedBoardTellsOfAMineThatWasHit(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	loseAtAWall(a)
	a.Tap("Undo")
	pressAt(a, 1, 2, fyne.KeyF)
	for _, c := range [][2]int{{1, 2}, {0, 3}, {1, 3}, {2, 3}} {
		pressAt(a, c[0], c[1], fyne.KeySpace)
	}
	a.Press(fyne.KeyR)
	a.Pass(moment)
	a.Expect("A mine was avoidable", "Cleared in", "1 mine hit")
}

func TestPlayingOnStartsFromTheMomentAndDoesNotRank(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	loseAtAWall(a)
	pad := a.Plug(gamepad.Xbox)
	pad.Tap("Review")
	a.Pass(moment)
	pad.Press(keys.DpadUp) // to before the wrong flag
	pad.Press(keys.West)
	a.Expect("You are playing on from the review")
	for _, c := range [][2]int{{1, 2}, {0, 3}, {1, 3}, {2, 3}} {
		pressAt(a, c[0], c[1], fyne.KeySpace)
	}
	a.Expect("Cleared in", "not ranked")
	a.Press(fyne.KeyR)
	a.Pass(moment)
	a.Expect("Pure logic")
}

func TestViewerReviewsAnotherProgramsReplayAndGetsItBack(t *testing.T) {
	for _, size := range []fyne.Size{fyne.NewSize(360, 640), fyne.NewSize(640, 360)} {
		a := apptest.StartPhone(t, t.TempDir(), size, minesscreen.Game())
		path, _ := filepath.Abs("../../../recess-cli/testdata/released/game.avf")
		a.Drop(path)
		a.Pass(time.Second / 10)
		faults := a.Faults()
		if size.Height > size.Width {
			a.Touch(theme.MoreHorizontalIcon().Name())
		}
		a.Touch("Review")
		a.Pass(moment)
		a.Expect("Play On from Here", "Survival odds")
		a.Press(fyne.KeyDown)
		a.Expect("The chance of a mine was 80%")
		if faults = append(faults, a.Faults()...); len(faults) > 0 {
			t.Errorf("%v: %q", size, faults)
		}
		a.Back()
		a.Pass(moment)
		a.Expect("3BV/s")
	}
}

func TestReviewFitsALowWindowInBothLanguages(t *testing.T) {
	for _, language := range []text.Language{text.Chinese, text.English} {
		a := apptest.StartWith(t, t.TempDir(), func(config *shell.Config) {
			config.Desktop = apptest.Within(config.Desktop, fyne.NewSize(640, 296))
			settings.Language.Set(config.Store, language)
		}, minesscreen.Game())
		fyne.CurrentApp().Clipboard().SetContent("S..\n...\n*.*\n...")
		a.Choose(text.Get("mines.paste-code"))
		pressAt(a, 0, 0, fyne.KeySpace)
		pressAt(a, 2, 2, fyne.KeySpace)
		a.Press(fyne.KeyR)
		for range 2 {
			a.Pass(moment)
			if faults := a.Overflows(); len(faults) > 0 || !a.Shows(text.Get("review.play-on")) {
				t.Errorf("%v: %q among %q", language, faults, a.Texts())
			}
			a.Press(fyne.KeyDown)
		}
	}
}
