package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/storage"
	"recess/widgets/look"
)

// firstReleaseStore returns a folder with the file that the first release's window left. In that, Ann chose reduced
// motion and G for Flag, won 5×5 with no flag, lost Beginner with one, and exited with each game paused: Beginner
// at 12 s, Two Hands with no points, and Raiden Lite with 2900.
func firstReleaseStore(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	data, err := os.ReadFile("testdata/first-release.db")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "recess.db"), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// giveUpResumed plays the resumed game on for a moment, and returns it as it is recorded.
func giveUpResumed(a *apptest.App, game string) storage.Result {
	a.T.Helper()
	a.Expect("Paused")
	a.Tap("Resume")
	a.Pass(100 * time.Millisecond)
	a.Press(fyne.KeyF2)
	a.Tap("Give Up")
	boards := a.Store.PlayedBoards(game)
	return a.Store.History(storage.List{Game: game, Board: boards[len(boards)-1]}, 0, 1)[0]
}

func TestTheFirstReleasesStoreResumesAllThreeGames(t *testing.T) {
	a := apptest.StartIn(t, firstReleaseStore(t), games()...)
	if a.Expect("Flag G"); !look.Current().ReducedMotion {
		t.Error("a setting is lost")
	}
	beginner := storage.List{Game: "mines", Board: "9x9/10/safe"}
	lost := a.Store.History(beginner, 0, 1)[0]
	a.Tap("Resume")
	a.Press(fyne.KeyF2)
	a.Tap("Give Up")
	for _, game := range a.Store.History(beginner, 0, 2) {
		if game.NoFlags || game.ID != lost.ID && game.Time.Truncate(time.Second) != 12*time.Second {
			t.Errorf("Minesweeper has %+v", game)
		}
	}
	a.Press(fyne.KeyF7)
	if got := giveUpResumed(a, "snake"); got.Time < 10*time.Second || got.Name != "Ann" {
		t.Errorf("Snake was at %+v", got)
	}
	a.Press(fyne.KeyF8)
	if got := giveUpResumed(a, "raiden"); got.Points < 2900 || got.Points > 3500 {
		t.Errorf("Raiden Lite was at %+v", got)
	}
}

func TestTheFirstReleasesHeroIsMarkedFromItsReplayAndCanBeWatched(t *testing.T) {
	a := apptest.StartIn(t, firstReleaseStore(t), games()...)
	a.Choose("Heroes List…")
	a.Press(fyne.KeyLeft)
	a.Expect("5×5", "Ann", "NF 0.000 s 1")
	a.Window.Canvas().FocusNext()
	a.Press(fyne.KeySpace)
	a.Window.Canvas().FocusNext()
	a.Press(fyne.KeyReturn)
	a.Pass(time.Second)
	a.Expect("Play This Board")
	a.Press(fyne.KeyEscape)
	a.Expect("Heroes List", "5×5", "Ann")
}
