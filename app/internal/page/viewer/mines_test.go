package viewer_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/ui"
	"recess/widgets/minefield"
)

// lostGame solves one of three units of 3BV at once and another after 4 s, and opens a certain mine after 12.345 s.
const lostGame = "Width: 7\nHeight: 1\nMines: 2\nBoard:\n00*0*00\nEvents:\n" +
	"0 lc (8 8)\n0 lr (8 8)\n4 lc (56 8)\n4 lr (56 8)\n12.345 lc (40 8)\n12.345 lr (40 8)\n"

func folderOf(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func pausedAt(t *testing.T, path string, seconds int) *apptest.App {
	a := apptest.Start(t, minesscreen.Game())
	a.Drop(path)
	a.Pass(moment)
	a.Press(fyne.KeyHome)
	a.Pass(time.Duration(seconds) * time.Second)
	a.Press(fyne.KeySpace)
	return a
}

func TestTheFiguresAreThoseOfTheMomentAndTheVerdictThatOfTheEnd(t *testing.T) {
	a := pausedAt(t, filepath.Join(folderOf(t, map[string]string{"a.rawvf": lostGame}), "a.rawvf"), 0)
	a.Press(fyne.KeyRight)
	a.Expect("3BV 2/3 3BV/s 0.400 Clicks 2", "5.000 / 12.345 s")
	a.Press(fyne.KeyI)
	a.Expect("Time 5.000 Est. time 7.500", "ZiNi 3", "Path 3.0")
	before := len(a.Texts())
	a.Press(fyne.KeyEnd)
	a.Pass(moment)
	a.Expect("Time 12.345", "was surely safe")
	if a.Press(fyne.KeyLeft); len(a.Texts()) != before {
		t.Errorf("before the loss, %q show", a.Texts())
	}
}

func TestARealExpertGamePausedAfterEightSeconds(t *testing.T) {
	dir := os.Getenv("RECESS_REAL_REPLAYS")
	if dir == "" {
		t.Skip("RECESS_REAL_REPLAYS names no folder")
	}
	pausedAt(t, filepath.Join(dir, "exp.avf"), 8).Expect("3BV 41/212", "/ 47.210 s")
}

func TestStepsThroughAFolderPassADamagedFileAndGoRound(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"a.rawvf": "Player: Ann\n" + lostGame, "b.avf": "x", "c.RAWVF": "Player: Cy\n" + lostGame, "board.mbf": "", "notes.txt": "",
	})
	a := pausedAt(t, filepath.Join(dir, "a.rawvf"), 0)
	step := func(key fyne.KeyName, shows ...string) {
		t.Helper()
		a.Press(key)
		a.Pass(moment)
		a.Expect(shows...)
	}
	a.Expect("1/3 · a.rawvf", "Ann")
	step(fyne.KeyPageDown, "b.avf", "cannot be opened")
	step(fyne.KeyEscape, "Ann")
	step(fyne.KeyPageDown, "3/3", "Cy")
	step(fyne.KeyPageDown, "1/3", "Ann")
	step(fyne.KeyPageUp, "3/3", "Cy")
}

func TestTheSmallestWindowLeavesTheBoardRoom(t *testing.T) {
	a := pausedAt(t, filepath.Join(folderOf(t, map[string]string{"a.rawvf": lostGame, "b.rawvf": lostGame}), "a.rawvf"), 0)
	usual := a.Canvas().Size()
	a.Window.Resize(fyne.NewSize(430, 290))
	var height float32
	ui.Walk(a.Canvas().Content(), func(object fyne.CanvasObject, _ ui.Spot) {
		if field, ok := object.(*minefield.Field); ok {
			height = field.Size().Height
		}
	})
	if height < 120 {
		t.Errorf("the field is %v high, beside %q", height, a.Texts())
	}
	a.Window.Resize(usual)
	a.Expect("3BV", "1/2", "Probabilities")
}
