package app

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/shell"
	"recess/internal/must"
	"recess/storage"
	"recess/widgets/look"
)

// oneClick is a board that its first click wins.
var oneClick = storage.List{Game: "mines", Board: "5x5/24/safe"}

// storeForOneClick returns a folder in which Ann has won that board, and Minesweeper opens on it.
func storeForOneClick(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	store := storage.Open(dir)
	store.SetSetting("mines.level", `"5x5/24/safe"`)
	store.SetSetting("heroes.name", `"Ann"`)
	store.AddResult(oneClick, storage.Result{Name: "Ann", Time: time.Second})
	must.Succeed(t, store.Close())
	return dir
}

// otherProgram connects to the store's file as sqlite3 would.
func otherProgram(t *testing.T, dir string) *sql.Conn {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(dir, "recess.db"))
	must.Succeed(t, err)
	conn, err := db.Conn(context.Background())
	must.Succeed(t, err)
	t.Cleanup(func() { _, _ = conn.Close(), db.Close() })
	return conn
}

func execute(t *testing.T, conn *sql.Conn, statement string, args ...any) {
	t.Helper()
	_, err := conn.ExecContext(t.Context(), statement, args...)
	must.Succeed(t, err)
}

func TestWhatIsDoneUnderALockIsThereAtTheNextStart(t *testing.T) {
	dir := storeForOneClick(t)
	a := apptest.StartThreaded(t, dir, games()...)
	other := otherProgram(t, dir)
	execute(t, other, "BEGIN EXCLUSIVE")
	a.Press(fyne.KeyF3, fyne.KeySpace, fyne.KeyF2, fyne.KeySpace)
	if a.Expect("Cleared in"); !look.Current().Monochrome {
		t.Error("F3 did not answer at once")
	}
	a.Quit()
	execute(t, other, "ROLLBACK")

	next := apptest.StartIn(t, dir, games()...)
	if games := len(next.Store.History(oneClick, 0, 9)); games != 3 || !settings.Monochrome.Get(next.Store) {
		t.Errorf("%d games are there, or the setting is not", games)
	}
}

func TestADeletedStoreIsOfferedItsBackup(t *testing.T) {
	dir := storeForOneClick(t)
	store := storage.Open(dir)
	store.KeepBackups()
	must.Succeed(t, store.Close())
	must.Succeed(t, os.Remove(filepath.Join(dir, "recess.db")))

	a := apptest.StartIn(t, dir, games()...)
	a.Store.KeepBackups()
	a.Expect("1 game is missing")
	a.Tap("Not Now")
	a.Store.AddResult(oneClick, storage.Result{Lost: true})
	a.Quit()

	a = apptest.StartIn(t, dir, games()...)
	a.Tap("Restore")
	a.Pass(time.Second)
	a.Expect("1 game was added")
	a.Press(fyne.KeyEscape, fyne.KeyF5)
	a.Expect("1.000 s")
	a.Quit()
	if apptest.StartIn(t, dir, games()...).Shows("missing") {
		t.Error("the backup is offered again")
	}
}

func TestADeclinedBackupIsNotOfferedAgain(t *testing.T) {
	dir := storeForOneClick(t)
	a := apptest.StartIn(t, dir, games()...)
	a.Store.KeepBackups()
	a.Quit()
	a = apptest.StartIn(t, dir, games()...)
	must.Succeed(t, os.Remove(filepath.Join(dir, "recess.db"))) // under the open window
	a.Press(fyne.KeySpace)
	a.Pass(time.Second)
	a.Expect("1 game is missing")
	a.Window.Canvas().FocusNext()
	a.Type(" ")
	a.Tap("Not Now")
	a.Quit()
	if apptest.StartIn(t, dir, games()...).Shows("missing") {
		t.Error("the backup is offered again")
	}
}

func TestSavedGamesOfALaterFormatAreKeptWithANotice(t *testing.T) {
	dir := firstReleaseStore(t)
	other := otherProgram(t, dir)
	laterSaves := map[string][]byte{}
	for _, game := range games() {
		var data []byte
		must.Succeed(t, other.QueryRowContext(t.Context(), "SELECT data FROM saved_games WHERE game = ?", game.ID).Scan(&data))
		data[1+int(data[0])+formatVersionAt]++
		execute(t, other, "UPDATE saved_games SET data = ? WHERE game = ?", data, game.ID)
		laterSaves[string(game.ID)] = data
	}
	a := apptest.StartIn(t, dir, games()...)
	for _, keys := range [][2]fyne.KeyName{{fyne.KeyF6, fyne.KeySpace}, {fyne.KeyF7, fyne.KeyF2}, {fyne.KeyF8, fyne.KeyF2}} {
		a.Press(keys[0])
		a.Pass(100 * time.Millisecond)
		a.Expect("cannot be resumed", "It is kept")
		a.Press(fyne.KeyEscape, keys[1])
		a.Pass(100 * time.Millisecond)
		a.Press(fyne.KeyP, fyne.KeyF2) // which saves one game, and drops it for another
	}
	a.Quit()
	for game, data := range laterSaves {
		var kept int
		must.Succeed(t, other.QueryRowContext(t.Context(), "SELECT count(*) FROM saved_games WHERE data = ?", data).Scan(&kept))
		if kept != 1 {
			t.Errorf("the saved game of %s is there %d times", game, kept)
		}
	}
}

// formatVersionAt is the place of the format's version in a .recess file.
const formatVersionAt = len("RECESS\x1a")

func TestAResultEndsOnlyTheSavedGameOfItsOwnSlot(t *testing.T) {
	dir, board := firstReleaseStore(t), filepath.Join(t.TempDir(), "board.txt")
	must.Succeed(t, os.WriteFile(board, []byte("*.*.*\n.*.*.\n*.*.*\n.*.*.\n*.*.*\n"), 0o600))
	a := apptest.StartIn(t, dir, games()...)
	a.Drop(board)
	a.Pass(100 * time.Millisecond)
	a.Press(fyne.KeySpace, fyne.KeyRight, fyne.KeySpace) // one of the two is a mine
	if len(a.Store.PlayedBoards("mines")) != 3 {
		t.Fatalf("the board was not lost: %q", a.Texts())
	}
	if slots := a.Store.SlotNames("mines"); len(slots) != 1 || slots[0] != "" {
		t.Errorf("the slots %q have saved games, want the main one alone", slots)
	}
}

func TestAnUnrankedRunLeavesNoGameForARankedOneToResume(t *testing.T) {
	for _, ranked := range []bool{true, false} {
		a := apptest.StartWith(t, t.TempDir(), func(config *shell.Config) { config.Ranked = ranked }, games()...)
		a.Press(fyne.KeySpace, fyne.KeyP)
		if saved := len(a.Store.SlotNames("mines")) > 0; saved != ranked {
			t.Errorf("in a run that is ranked: %v, a game was saved: %v", ranked, saved)
		}
	}
}
