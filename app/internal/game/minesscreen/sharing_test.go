package minesscreen_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/platform/gamepad"
	"recess/widgets/keys"
)

func copied(a *apptest.App, item string) string {
	a.Choose(item)
	return fyne.CurrentApp().Clipboard().Content()
}

func fileHolding(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "shared.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func drop(a *apptest.App, content string) {
	a.Drop(fileHolding(a.T, content))
	a.Pass(moment)
}

func TestWhatCopyOffersPasteAndOpenTakeFromChat(t *testing.T) {
	const rows = "*.*..**\n.*.*...\n.......\n.......\n.......\n"
	a := apptest.Start(t, minesscreen.Game())
	for _, item := range []string{"Llamasweeper Link", "Tatham’s Game ID", "MBF in Hex", "Copy Board Code", "Rows of Text"} {
		for name, bring := range map[string]func(*apptest.App, string){"pasted": paste, "opened": drop} {
			paste(a, rows)
			form := copied(a, item)
			a.Choose("Beginner")
			if bring(a, "# Ann says: try this\n```\n"+form+"\n```\ngood luck"); copied(a, "Rows of Text") != rows {
				t.Errorf("%s, %s, gives another board: %q", item, name, a.Texts())
			}
		}
	}
}

func TestWhatCannotBePastedSaysWhy(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	for pasted, says := range map[string]string{
		"try 9x9n10#4711":    "only Simon Tatham’s Mines",
		"b=43&m=g2":          "cut short",
		"see you at eight":   "holds no board code, link",
		"001H\n001H\n001H\n": "one of . x ? # for a covered cell",
		"..1?\n..1?\n":       "a second sign for a covered cell",
	} {
		paste(a, pasted)
		a.Expect(says)
		a.Press(fyne.KeyEscape)
	}
	drop(a, "try 9x9n10#4711")
	a.Expect("only Simon Tatham’s Mines")
}

func TestAPastedOrOpenedPositionIsAnalysed(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game(), snakescreen.Game())
	paste(a, "What now? 2 mines\n???\n131\n000\n")
	a.Pass(moment)
	a.Expect("contradicts the numbers near it")
	a.Tap("Close")

	drop(a, "xxxxx\n11211\n00000\n")
	a.Pass(moment)
	a.Expect("exact chance", "to hold 2 mines") // a fifth of the covered cells would be too few
	expectHint(a, "A 1-2-1")
	if got := copied(a, "Copy Position"); got != "Mines: 2\n.....\n11211\n00000\n" {
		t.Errorf("the position is copied as %q", got)
	}
	fyne.CurrentApp().Clipboard().SetContent("Mines: 4\n.....\n11211\n00000\n")
	a.Tap("Paste")
	a.Pass(moment)
	a.Expect("No board with 4 mines fits these numbers")

	drop(a, "..........\n..........\n..........\n.......1..\n..........\n..........\n..........\n..........\n")
	if title := a.Window.Title(); title != "Snake – Recess" {
		t.Errorf("a level of Snake opens %q", title)
	}
}

func TestAPositionIsDrawnByKeysAndKept(t *testing.T) {
	a := startThreeSafe(t)
	a.Choose("Analyse a Position…")
	a.Expect("draw the position")
	moveTo(a, 0, 0)
	a.Press(fyne.Key4)
	a.Pass(moment)
	a.Expect("at row 1, column 1, has too few covered cells")
	a.Press(fyne.Key3, fyne.KeyRight, fyne.KeyF, fyne.KeyRight, fyne.KeySpace, fyne.KeyBackspace)
	a.Tap("Close")
	a.Choose("Analyse a Position…")
	a.Tap("Size")
	a.Type("6")
	a.Press(fyne.KeyReturn)
	a.Pass(moment)
	a.Expect("exact chance")
	if got := copied(a, "Copy Position"); got != "Mines: 22\n3F...\n.....\n.....\n.....\n.....\n.....\n" {
		t.Errorf("the position is %q", got)
	}
}

func TestAPositionIsDrawnByPad(t *testing.T) {
	a := startThreeSafe(t)
	pad := a.Plug(gamepad.Xbox)
	a.Choose("Analyse a Position…")
	pad.Press(keys.DpadUp, keys.North, keys.South, keys.DpadLeft, keys.West)
	if got := copied(a, "Copy Position"); got != "Mines: 22\n.....\n.F2..\n.....\n.....\n.....\n" {
		t.Errorf("the position is %q", got)
	}
}
