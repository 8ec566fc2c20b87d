package backup_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/game/minesscreen"
	"recess/storage"
	"recess/widgets/look"
)

var beginner = storage.List{Game: "mines", Board: "9x9/10/safe"}

// begin chooses an item of the File menu and a file for it.
func begin(a *apptest.App, item, path string) {
	a.T.Helper()
	a.Choose(item)
	a.Type(path)
	a.Press(fyne.KeyReturn)
}

func run(a *apptest.App, item, path string, outcome ...string) {
	a.T.Helper()
	begin(a, item, path)
	a.Pass(time.Second)
	a.Expect(outcome...)
	a.Press(fyne.KeyEscape)
}

func TestBackupBringsRecordsAndSettingsToAnotherStore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "备份.recess-backup")
	a := apptest.Start(t, minesscreen.Game())
	a.Store.AddResult(beginner, storage.Result{Name: "Ann", Time: time.Second})
	settings.Monochrome.Set(a.Store, true)
	run(a, "Back Up…", path, "are backed up", "备份.recess-backup")

	a = apptest.Start(t, minesscreen.Game())
	run(a, "Restore…", path, "1 game was added")
	if !look.Current().Monochrome {
		t.Error("the backup's settings are not in use")
	}
	run(a, "Restore…", path, "You already had every game")
	a.Choose("Heroes List…")
	a.Expect("Ann")
}

func TestExportWritesTheHistory(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history.csv")
	a := apptest.Start(t, minesscreen.Game())
	a.Store.AddResult(beginner, storage.Result{Name: "Zoë"})
	run(a, "Export History…", path, "1 game was written", "history.csv")
	if data, err := os.ReadFile(path); !strings.Contains(string(data), ",Zoë,") {
		t.Errorf("the file holds %q: %v", data, err)
	}
}

func TestWorkThatIsCutShortLeavesNothingBehind(t *testing.T) {
	backup := filepath.Join(t.TempDir(), "backup")
	source := apptest.Start(t, minesscreen.Game())
	source.Store.AddResult(beginner, storage.Result{Name: "Ann"})
	run(source, "Back Up…", backup, "are backed up")

	for item, working := range map[string]string{"Back Up…": "Writing the backup", "Export History…": "Writing the history", "Restore…": "Reading the backup"} {
		a, target, scratch := apptest.StartThreaded(t, t.TempDir(), minesscreen.Game()), t.TempDir(), t.TempDir()
		t.Setenv("TMPDIR", scratch)
		a.Store.AddResult(beginner, storage.Result{Name: "Bob"})
		release := a.HoldUpStore()
		path := filepath.Join(target, "file")
		if item == "Restore…" {
			path = backup
		}
		begin(a.App, item, path)
		a.AwaitText(working)
		a.Choose("Exit")
		a.Expect("Stop and exit?")
		a.Press(fyne.KeyEscape)
		a.Tap("Cancel")
		release()
		a.AwaitText("was not")
		games := len(a.Store.History(beginner, 0, 9))
		a.Quit()
		left, _ := filepath.Glob(filepath.Join(target, "*"))
		copies, _ := filepath.Glob(filepath.Join(scratch, "*"))
		if len(left)+len(copies) > 0 || games != 1 {
			t.Errorf("%s left %q and %q, and %d games", item, left, copies, games)
		}
	}
}

func TestFailuresNameTheFileAndTheCause(t *testing.T) {
	dir := t.TempDir()
	a := apptest.Start(t, minesscreen.Game())
	for content, cause := range map[string]string{"a letter": "This is not a Recess backup.", "\x1f\x8b\x08": "damaged or incomplete"} {
		path := filepath.Join(dir, "chosen")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		run(a, "Restore…", path, "was not restored", "chosen:", cause)
	}
	run(a, "Back Up…", filepath.Join(dir, "chosen", "backup"), "The file was not saved.", "backup:")
}

func TestAMistypedPathCanBePutRight(t *testing.T) {
	dir := t.TempDir()
	a := apptest.Start(t, minesscreen.Game())
	for _, step := range []struct{ item, wrong, says, done string }{
		{"Back Up…", filepath.Join(dir, "absent", "backup"), "There is no such folder.", "backup"},
		{"Restore…", filepath.Join(dir, "absent"), "There is no such file.", "settings"},
	} {
		a.Choose(step.item)
		a.Type(step.wrong)
		a.Press(fyne.KeyReturn)
		a.Pass(time.Second)
		a.Expect(step.says, "Cancel")
		a.Type(filepath.Join(dir, "backup"))
		if a.Shows(step.says) {
			t.Errorf("%s still complains of the path before", step.item)
		}
		a.Press(fyne.KeyReturn)
		a.Pass(time.Second)
		a.Expect(step.done, "Close")
		a.Press(fyne.KeyEscape)
	}
}
