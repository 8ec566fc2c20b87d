//go:build linux

package e2e

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"recess/games/mines"
)

func TestCommandLineWithoutADisplay(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args, env []string
		fails     bool
		says      string
	}{
		{args: []string{"--version"}, says: "recess 0."},
		{args: []string{"--help"}, says: "--data-dir DIR"},
		{fails: true, says: "no display"},
		{env: []string{"DISPLAY=nonsense"}, fails: true, says: "cannot open the display"},
		{args: []string{"--game", "chess"}, fails: true, says: "mines, snake, raiden"},
		{args: []string{"--seed", "-1"}, fails: true, says: "whole number"},
		{args: []string{"--colour"}, fails: true, says: "unknown flag"},
		{args: []string{"absent.txt"}, fails: true, says: "absent.txt: There is no such file."},
		{args: []string{"."}, fails: true, says: "folder"},
	} {
		home := t.TempDir()
		command := exec.Command(program, c.args...)
		command.Dir = home
		command.Env = append([]string{"HOME=" + home, "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=unix:path=" + home + "/no-bus"}, c.env...)
		output, err := command.CombinedOutput()
		if (err != nil) != c.fails || !strings.Contains(string(output), c.says) || c.fails && strings.Count(string(output), "\n") != 1 {
			t.Errorf("recess %v %v: %v, and printed\n%s", c.args, c.env, err, output)
		}
	}
}

func TestSwitchingAndMonochrome(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	w := d.start()
	if coloured(w.shot()) == 0 {
		t.Fatal("the launcher has no colour to begin with")
	}
	w.clickText("Game", "Colour")
	for _, page := range []struct{ item, title, shows string }{
		{"Minesweeper", "Minesweeper – Recess", "Left click opens a cell."},
		{"Snake", "Snake – Recess", "SCORE"},
		{"Raiden Lite", "Raiden Lite – Recess", "Normal"},
	} {
		w.clickText("Switch")
		w.waitForText("All Games")
		w.clickText(page.item)
		w.waitUntil("the title is "+page.title, func() bool { return w.title() == page.title })
		w.waitForText(page.shows)
		w.waitUntil("no pixel has colour", func() bool { return coloured(w.shot()) == 0 })
		w.press("F1")
		w.waitForText(page.item + ": How to Play")
		w.waitUntil("no pixel of Help has colour", func() bool { return coloured(w.shot()) == 0 })
		w.press("Return")
		w.waitForNoText("Close")
	}
	w.press("F6")
	w.waitForText("Left click opens a cell.")
	w.resize(610, 640)
	w.waitUntil("the cells grow", func() bool { return w.findGrid(mines.Beginner()).cell > 45 })
	w.quit()

	w = d.start()
	w.waitForText("Left click opens a cell.")
	w.waitUntil("size and monochrome are remembered", func() bool {
		return w.area().Size() == image.Pt(610, 640) && coloured(w.shot()) == 0
	})
}

func TestWindowKeepsToTheScreen(t *testing.T) {
	t.Parallel()
	whole := image.Rect(0, 0, 900, 600)
	w := newDesktopOfSize(t, whole.Dx(), whole.Dy()).start("--game", "mines")
	w.press("F11")
	w.waitUntil("the window fills the screen", func() bool { return w.area() == whole })
	w.press("F11")
	w.waitUntil("the window is small again", func() bool { return w.area().Dx() < 500 })
	w.press("ctrl+3")
	w.waitUntil("the window grows for Expert, within the screen", func() bool { return w.area().Dx() > 800 && w.area().In(whole) })
}

func TestClicksLandAtScaleTwo(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.env = append(d.env, "FYNE_SCALE=2")
	w := d.launch("--game", "mines", "--seed", "7")
	g := w.findGrid(mines.Beginner())
	g.corner.Y += 12
	w.click(leftButton, g.middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.waitForCounter(minesLeft, "the game is won", is(0))
}

func TestDamagedStoreIsSetAsideAndThePlayerTold(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	const garbage = "this was never a database, and must not be lost"
	d.must(os.Mkdir(d.dataDir(), 0o700))
	d.must(os.WriteFile(filepath.Join(d.dataDir(), "recess.db"), []byte(garbage), 0o600))
	w := d.launch("--data-dir", d.dataDir())
	w.waitForText("Your records were damaged")
	w.press("Return", "Return")
	w.waitForText("Left click opens a cell.")
	if kept, err := os.ReadFile(filepath.Join(d.dataDir(), "recess.db.damaged-1")); string(kept) != garbage {
		t.Errorf("the damaged file holds %q: %v", kept, err)
	}
}

func TestSeededGameRanksOnlyWithItsOwnFolder(t *testing.T) {
	t.Parallel()
	w := newDesktop(t).launch("--game", "mines", "--seed", "7")
	w.click(leftButton, w.findGrid(mines.Beginner()).middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.waitForText("Cleared in")
	w.press("F5")
	w.waitForText("Pick a game")
	if _, found := findText(w.shot(), "Best:"); found {
		t.Error("the launcher shows a best")
	}
}
