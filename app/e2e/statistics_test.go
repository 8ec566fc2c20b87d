//go:build linux

package e2e

import (
	"os"
	"testing"

	"recess/games/mines"
)

func TestWinIsInTheStatisticsAndComesBackFromABackup(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	w := d.start("--game", "mines", "--seed", "7")
	w.click(leftButton, w.findGrid(mines.Beginner()).middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.waitForText("Your name")
	w.press("Escape")
	w.waitForNoText("Your name")
	w.clickText("File", "Back Up…")
	w.waitForText("Save a File")
	w.typeText("kept")
	w.press("Return")
	w.waitForText("Your records, replays")
	w.press("Escape")
	w.quit()
	d.must(os.RemoveAll(d.dataDir()))

	w = d.start("--game", "mines")
	w.press("ctrl+t")
	w.waitForText("Ranked results will be charted here.")
	w.press("Escape")
	w.waitForNoText("Close")
	w.clickText("File", "Restore…")
	w.waitForText("Restore a Backup")
	w.typeText("kept")
	w.press("Return")
	w.waitForText("1 game was added")
	w.press("Escape", "ctrl+t")
	w.waitForText("Seconds to win")
	w.clickText("History")
	w.waitForText("Overview")
	title := w.title()
	w.press("Return")
	w.waitUntil("the viewer opens", func() bool { return w.title() != title })
}
