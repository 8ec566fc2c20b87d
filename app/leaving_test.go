package app

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/screen"
	"recess/storage"
)

const giveUp = "Give up this game?"

// underWay is a game with the keys that begin it, and the list that it goes into.
type underWay struct {
	game  func() screen.Game
	begin func(*apptest.App)
	list  storage.List
}

var gamesUnderWay = map[string]underWay{
	"mines": {
		minesscreen.Game, func(a *apptest.App) { a.Press(fyne.KeyUp, fyne.KeySpace) },
		storage.List{Game: "mines", Board: "9x9/10/safe"},
	},
	"snake": {
		snakescreen.Game, func(a *apptest.App) { a.Press(fyne.KeyReturn) },
		storage.List{Game: "snake", Board: "2/two-hands/normal", Order: storage.ByLevels},
	},
	"raiden": {
		raidenscreen.Game, func(a *apptest.App) { a.Press(fyne.KeyReturn); a.Hold(fyne.KeySpace) },
		storage.List{Game: "raiden", Board: "2/normal", Order: storage.ByPoints},
	},
}

func (u underWay) playIn(t *testing.T, dir string, played time.Duration) *apptest.App {
	t.Helper()
	a := apptest.StartIn(t, dir, u.game())
	u.begin(a)
	a.Pass(played)
	return a
}

func (u underWay) history(a *apptest.App) []storage.Result {
	a.Pass(time.Second / 4)
	return a.Store.History(u.list, 0, 10)
}

func passUntil(a *apptest.App, words string) {
	a.T.Helper()
	for seconds := 0; seconds < 600 && !a.Shows(words); seconds++ {
		a.Pass(time.Second)
	}
	a.Expect(words)
}

func TestANewGameAsksAndRecordsOnlyAfterTheFirstSeconds(t *testing.T) {
	for name, u := range gamesUnderWay {
		t.Run(name, func(t *testing.T) {
			a := u.playIn(t, t.TempDir(), 5*time.Second)
			if a.Press(fyne.KeyF2); a.Shows(giveUp) || len(u.history(a)) > 0 {
				t.Fatalf("an early restart: %q, with the history %v", a.Texts(), u.history(a))
			}

			a = u.playIn(t, t.TempDir(), 15*time.Second)
			a.Press(fyne.KeyF2)
			a.Expect(giveUp)
			a.Tap("Cancel")
			if a.Expect("Paused"); len(u.history(a)) > 0 {
				t.Fatal("a game that goes on is in the history")
			}
			a.Tap("New Game")
			a.Tap("Give Up")
			if history := u.history(a); a.Shows("Paused") || len(history) != 1 || history[0].Won() || history[0].Time < 10*time.Second {
				t.Errorf("after giving up: %q, with the history %+v", a.Texts(), history)
			}
		})
	}
}

func TestARunOutlivesTheStartScreenAPracticeAndARestart(t *testing.T) {
	dir, raiden := t.TempDir(), gamesUnderWay["raiden"]
	a := raiden.playIn(t, dir, 15*time.Second)
	a.Press(fyne.KeyP)
	a.Tap("Start Screen")
	a.Tap("Practice…")
	a.Tap("Start")
	a.Pass(12 * time.Second)
	a.Quit()

	a = apptest.StartIn(t, dir, raiden.game())
	a.Tap("Start Screen")
	a.Tap("Resume Practice")
	a.Tap("New Game") // a practice goes unasked
	a.Pass(time.Second)
	a.Quit()

	a = apptest.StartIn(t, dir, raiden.game())
	a.Tap("Start Screen")
	a.Tap("Play")
	a.Tap("Give Up")
	if a.Pass(time.Second); len(a.Store.Heroes(raiden.list)) != 1 || len(raiden.history(a)) != 2 {
		t.Errorf("the run is not ranked beside the practice: %+v", raiden.history(a))
	}
}

func TestAMatchWaitsBetweenItsRounds(t *testing.T) {
	a := apptest.Start(t, snakescreen.Game())
	a.Tap("Match…")
	a.Tap("Start")
	passUntil(a, "Next Round")
	a.Choose("Classic")
	a.Tap("Resume")
	a.Expect("Next Round")
}

func TestEscapeAsksBeforeItThrowsAContinueAway(t *testing.T) {
	a := apptest.Start(t, raidenscreen.Game())
	a.Press(fyne.KeyReturn)
	passUntil(a, "Your name") // grazing scores
	a.Pass(time.Second)
	a.Tap("Save")
	a.Press(fyne.KeyEscape)
	a.Expect("Leave without continuing?")
	a.Tap("Cancel")
	a.Expect("Continue")
	a.Tap("Start Screen")
	if a.Expect("Fighter"); a.Shows("Resume") {
		t.Error("a game that is over waits to be resumed")
	}
}

func TestAPastedBoardDoesNotCostTheGameInProgress(t *testing.T) {
	mines := gamesUnderWay["mines"]
	a := mines.playIn(t, t.TempDir(), 15*time.Second)
	fyne.CurrentApp().Clipboard().SetContent("*....\n.....\n.....\n.....\n...*.\n")
	a.Choose("Paste Board Code")
	if a.Shows(giveUp) || a.Item("Beginner").Checked {
		t.Fatalf("after pasting: %q", a.Texts())
	}
	a.Press(fyne.KeyF2)
	a.Tap("Cancel")
	if a.Expect("Paused"); !a.Item("Beginner").Checked || len(mines.history(a)) > 0 {
		t.Errorf("the earlier game is not back: %q", a.Texts())
	}
}
