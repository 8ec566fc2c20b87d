//go:build unix

package app

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/internal/must"
)

// A pipe in the place of the file holds up whoever opens it, for good. So a wait on the UI thread hangs this test.
func TestTheWindowAnswersWhileTheStoresFileDoesNot(t *testing.T) {
	dir := storeForOneClick(t)
	file, aside, pipe := filepath.Join(dir, "recess.db"), filepath.Join(dir, "aside"), filepath.Join(dir, "pipe")
	a := apptest.StartThreaded(t, dir, games()...)
	unlock := holdFolder(t, dir)
	must.Succeed(t, os.Rename(file, aside))
	must.Succeed(t, syscall.Mkfifo(pipe, 0o600))
	must.Succeed(t, os.Link(pipe, file))
	unlock()

	a.Press(fyne.KeyF3, fyne.KeySpace)
	a.Expect("Cleared in", "Rank …")
	for _, item := range []string{"Heroes List…", "Statistics…", "Settings…"} {
		a.Choose(item)
		a.Press(fyne.KeyRight)
		a.Expect("Close")
		a.Press(fyne.KeyEscape)
	}
	a.Choose("Beginner")
	a.Press(fyne.KeySpace)
	a.Pass(4 * time.Second)
	a.Press(fyne.KeyF5)
	a.Expect("1.000 s")
	a.Press(fyne.KeyF7)

	must.Succeed(t, os.Rename(aside, file))
	a.Await("Snake opens", func() bool {
		if writer, err := os.OpenFile(pipe, os.O_WRONLY|syscall.O_NONBLOCK, 0); err == nil {
			must.Succeed(t, writer.Close())
		}
		return a.Shows("Two Hands")
	})
	if games := len(a.Store.History(oneClick, 0, 9)); games != 2 || len(a.Store.SlotNames("mines")) != 1 {
		t.Errorf("%d games are there, or the saved one is not", games)
	}
}

// holdFolder keeps the store's background work away.
func holdFolder(t *testing.T, dir string) (unlock func()) {
	t.Helper()
	folder, err := os.Open(dir)
	must.Succeed(t, err)
	must.Succeed(t, syscall.Flock(int(folder.Fd()), syscall.LOCK_EX))
	return func() { must.Succeed(t, folder.Close()) }
}
