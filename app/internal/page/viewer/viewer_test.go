package viewer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/game/snakescreen"
	"recess/games/replay"
	"recess/storage"
)

const moment = 100 * time.Millisecond

// loseMines opens a cell, waits, and then opens one after another until it hits a mine.
func loseMines(a *apptest.App, wait time.Duration) {
	a.Press(fyne.KeySpace)
	a.Pass(wait)
	finishMines(a)
}

func finishMines(a *apptest.App) {
	a.Press(fyne.KeyHome, fyne.KeyPageUp)
	for cell := 1; !a.Shows("Undo"); cell++ {
		if a.Press(fyne.KeySpace, fyne.KeyRight); cell%9 == 0 {
			a.Press(fyne.KeyHome, fyne.KeyDown)
		}
	}
}

func TestViewerPlaysPausesSeeksStepsAndChangesSpeed(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	loseMines(a, 30500*time.Millisecond)
	a.Tap("Watch")
	a.Pass(2*time.Second + moment)
	a.Expect("2.083 / 30.500 s")
	a.Press(fyne.KeyUp, fyne.KeyUp)
	a.Pass(time.Second)
	a.Expect("6.083 / 30.500 s", "4×")
	a.Press(fyne.KeySpace, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	a.Pass(time.Second)
	a.Expect("11.083 / 30.500 s")
	a.Press(fyne.KeyPeriod)
	a.Expect("30.500 / 30.500 s")
	if a.Pass(time.Second); a.Clock.Waiting() != 0 {
		t.Error("a stopped viewer still asks for frames")
	}
	a.Press(fyne.KeyEscape)
	a.Expect("Undo")
}

func TestHelpOverAReplayHasTheViewersKeys(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	loseMines(a, time.Second)
	a.Tap("Watch")
	a.Pass(moment)
	a.Press(fyne.KeyF1)
	a.Expect("Back five seconds", "Faster", "Open or chord")
}

func TestExportedReplayOpensAgainAndItsBoardCanBePlayed(t *testing.T) {
	for _, extension := range []string{".recess", ".evf", ".rawvf"} {
		path := filepath.Join(t.TempDir(), "повтор"+strings.ToUpper(extension))
		a := apptest.Start(t, minesscreen.Game())
		loseMines(a, 7500*time.Millisecond)
		a.Tap("Watch")
		a.Pass(moment)
		a.Choose("Export as " + extension + "…")
		a.Pass(moment)
		a.Type(path)
		a.Press(fyne.KeyReturn)
		a.Pass(moment)

		a = apptest.Start(t, snakescreen.Game(), minesscreen.Game())
		open := func() {
			a.Choose("Open…")
			a.Type(path)
			a.Press(fyne.KeyReturn)
			a.Pass(moment)
		}
		open()
		a.Expect("/ 7.500 s")
		a.Tap("Play This Board")
		a.Expect("This board is known")
		a.Drop(path)
		a.Pass(moment)
		a.Expect("/ 7.500 s")

		if err := os.Truncate(path, 20); err != nil {
			t.Fatal(err)
		}
		open()
		a.Expect("The file cannot be opened")
	}
}

func TestMinesweeperComesBackPausedAtTheSameTime(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, minesscreen.Game())
	a.Press(fyne.KeySpace)
	a.Clock.Frame(time.Minute + time.Second)
	a.Clock.Frame(time.Second)
	a.Quit()

	a = apptest.StartIn(t, dir, minesscreen.Game())
	a.Expect("Paused")
	a.Press(fyne.KeyReturn)
	finishMines(a)
	a.Expect("62.000 s")
	a.Tap("Watch")
	a.Pass(moment)
	a.Expect("/ 62.000 s")
	a.Quit()

	if a = apptest.StartIn(t, dir, minesscreen.Game()); a.Shows("Paused") {
		t.Error("a finished game came back")
	}
}

func TestResumedSnakeEndsInOneWholeReplay(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, snakescreen.Game())
	a.Press(fyne.KeyReturn)
	a.Pass(20 * time.Second)
	a.Quit()

	a = apptest.StartIn(t, dir, snakescreen.Game())
	a.Expect("Paused")
	a.Press(fyne.KeyReturn)
	for turn := 0; !a.Shows("Game Over") && !a.Shows("Your name"); turn++ { // a tight circle bites the tail
		a.Press([]fyne.KeyName{fyne.KeyUp, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight}[turn%4])
		a.Pass(180 * time.Millisecond)
	}
	history := a.Store.History(storage.List{Game: "snake", Board: "2/two-hands/normal"}, 0, 10)
	if len(history) != 1 {
		t.Fatalf("the history has %+v", history)
	}
	data, _ := a.Store.Replay(history[0].ID)
	stored, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.PlaySnake(t.Context(), stored)
	if err != nil || player.Duration() < 20*time.Second || player.Final().Played() != history[0].Time {
		t.Fatalf("the replay is not the whole game: %v", err)
	}

	if a.Shows("Your name") {
		a.Press(fyne.KeyEscape)
	}
	a.Tap("Watch Replay")
	a.Pass(3*time.Second + moment)
	a.Expect("0:03 /", "SCORE")
	a.Press(fyne.KeyEnd, fyne.KeyComma, fyne.KeyHome)
	a.Window.Canvas().Capture()
	a.Expect("0:00 /")
}

func TestResumedRaidenEndsInOneWholeReplay(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, raidenscreen.Game())
	a.Press(fyne.KeyReturn)
	a.Hold(fyne.KeySpace)
	a.Pass(8 * time.Second)
	a.Quit()

	a = apptest.StartIn(t, dir, raidenscreen.Game())
	a.Expect("Paused")
	a.Press(fyne.KeyReturn)
	for !a.Shows("Your name") { // a fighter that stands still is soon lost
		a.Pass(time.Second)
	}
	a.Type("Ace")
	a.Press(fyne.KeyReturn)
	hero := a.Store.Heroes(storage.List{Game: "raiden", Board: "2/normal", Order: storage.ByPoints})[0]
	data, _ := a.Store.Replay(hero.ID)
	stored, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.PlayRaiden(t.Context(), stored)
	if err != nil || player.Final().Score != hero.Points || player.Duration().Round(time.Second) != hero.Time.Round(time.Second) || hero.Won() {
		t.Fatalf("the replay is not the whole game %+v: %v", hero, err)
	}

	a.Tap("Watch Replay")
	a.Pass(time.Second + moment)
	a.Expect("0:01 /", "Ace", "Harvest Country")
	if a.Press(fyne.KeyRight); a.Shows("Harvest Country") {
		t.Error("the mission's name stayed after a seek")
	}
	a.Window.Canvas().Capture()
}

func TestGameThatIsGivenUpDoesNotComeBack(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, snakescreen.Game())
	a.Press(fyne.KeyReturn)
	a.Pass(5 * time.Second)
	a.Press(fyne.KeyP)
	a.Tap("Start Screen")
	a.Quit()
	apptest.StartIn(t, dir, snakescreen.Game()).Expect("Press Enter")
}
