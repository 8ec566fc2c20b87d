package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/importer"
	"recess/app/internal/game/minesscreen"
)

func importFrom(a *apptest.App, dir string) {
	a.Choose("Import Replays…")
	a.Type(dir)
	a.Press(fyne.KeyReturn)
	a.Pass(time.Second)
}

func TestAFolderJoinsTheHistoryAndItsRefusedFilesAreListed(t *testing.T) {
	dir := importer.Folder(t, 6)
	whole, err := os.ReadFile(filepath.Join(dir, "0.evf"))
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"copy.evf": string(whole), "cut.evf": string(whole[:len(whole)/2]), "older/empty.avf": "", "board.txt": "*..\n...\n", ".hidden": "",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	a := apptest.Start(t, minesscreen.Game())
	importFrom(a, filepath.Join(dir, "0.evf"))
	a.Expect("There is no such folder.")
	a.Press(fyne.KeyEscape)
	importFrom(a, dir)
	a.Expect("6 games were added", "1 was there already", "3 files were refused", "cut.evf The file is cut short.",
		"empty.avf The file is empty.", "board.txt This is not another program’s replay.")
	a.Tap("Copy List")
	if copied := fyne.CurrentApp().Clipboard().Content(); strings.Count(copied, "\n") != 3 {
		t.Errorf("the list was copied as %q", copied)
	}
	a.Press(fyne.KeyEscape)
	a.Choose("Import Replays…") // which offers the same folder, and not the one around it
	a.Pass(time.Second)
	a.Expect("cut.evf")
	a.Tap("Import")
	a.Pass(time.Second)
	a.Expect("0 games were added", "7 were there already")
	a.Press(fyne.KeyEscape)

	a.Window.Resize(fyne.NewSize(900, 600))
	a.Choose("Statistics…")
	a.Expect("0 Games", "Won, imported")
	a.Tap("Imported")
	a.Expect("6 Games", "100% Won")
	a.Tap("Watch")
	a.Pass(time.Second)
	a.Expect("Kai")
}
