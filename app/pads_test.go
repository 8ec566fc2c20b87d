package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/page/viewer"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/keys"
)

func TestAPadAloneSetsUpABoardWinsItEntersANameAndWatches(t *testing.T) {
	a := apptest.Start(t, games()...)
	a.Press(fyne.KeyF5)
	pad := a.Plug(gamepad.Xbox)
	pad.Press(keys.South)
	pad.Choose("Custom…")
	pad.Press(slices.Repeat([]keys.Button{keys.DpadLeft}, 4)...)
	pad.Press(keys.DpadDown, keys.South, keys.West)
	pad.Tap("5")
	pad.Press(keys.Start, keys.DpadDown, keys.RightBumper, keys.DpadRight, keys.DpadRight, keys.DpadRight, keys.DpadRight)
	a.Expect("Rows 5", "Columns 5", "Mines 24")
	pad.Press(keys.Start, keys.South) // the one safe cell wins
	a.Pass(time.Second)
	a.Expect("Your name")

	pad.Press(keys.South, keys.RightBumper)
	pad.Tap("Z")
	pad.Press(keys.LeftBumper)
	pad.Tap("o")
	pad.Tap("x")
	pad.Press(keys.West, keys.LeftBumper)
	pad.Tap("ë")
	pad.Press(keys.Start, keys.Start)
	a.Pass(time.Second)
	if heroes := a.Store.Heroes(storage.List{Game: "mines", Board: "5x5/24/safe"}); len(heroes) != 1 || heroes[0].Name != "Zoë" {
		t.Fatalf("the list has %+v", heroes)
	}

	pad.Choose("Watch Replay")
	a.Pass(time.Second)
	a.Expect("Zoë", "1×")
	pad.Press(keys.DpadUp)
	a.Expect("2×")
	pad.Press(keys.East, keys.East)
	a.Expect("Raiden Lite", "Snake")
}

func TestPromptsShowTheDeviceLastUsed(t *testing.T) {
	a := apptest.Start(t, raidenscreen.Game())
	pad := a.Plug(gamepad.PlayStation)
	showsKeys := func() bool { return a.Shows("Space") && len(a.Glyphs()) == 0 }
	if !showsKeys() {
		t.Errorf("a pad that is only plugged in shows %v", a.Glyphs())
	}
	if pad.Press(keys.DpadDown); a.Shows("Space") || !slices.Contains(a.Glyphs(), keys.LeftTrigger) {
		t.Errorf("a pad in use shows %q and %v", a.Texts(), a.Glyphs())
	}
	if a.Press(fyne.KeyUp); !showsKeys() {
		t.Errorf("a key brings back %q and %v", a.Texts(), a.Glyphs())
	}
	pad.Press(keys.DpadDown)
	if pad.Unplug(); !showsKeys() {
		t.Errorf("with the pad gone there are %q and %v", a.Texts(), a.Glyphs())
	}
}

func TestUnpluggingPausesEveryGameAndAnotherPadGoesOn(t *testing.T) {
	for _, game := range games() {
		a := apptest.Start(t, game)
		pad := a.Plug(gamepad.Xbox)
		pad.Press(keys.South)
		a.Pass(time.Second)
		pad.Unplug()
		a.Expect("Paused", "Gamepad 1 is gone")
		pad = a.Plug(gamepad.Nintendo)
		a.Expect("Paused", "Gamepad 1 is ready")
		if pad.Press(keys.Start); a.Shows("Paused") {
			t.Errorf("%s stays paused", game.ID)
		}
		if a.Pass(3 * time.Second); a.Shows("Gamepad") {
			t.Errorf("the notice stays over %s", game.ID)
		}
	}
}

func TestPadsAreReadOnlyWhileThereIsOneAndTheWindowHasTheFocus(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	readsInASecond := func() int {
		before := a.PadReads()
		a.Pass(time.Second)
		return a.PadReads() - before
	}
	idle := a.Clock.Waiting()
	pad := a.Plug(gamepad.Xbox)
	if reads := readsInASecond(); reads != 60 {
		t.Errorf("a pad is read %d times a second", reads)
	}
	a.LoseFocus()
	pad.Hold(keys.Start)
	if reads := readsInASecond(); reads > 0 {
		t.Errorf("without the focus a pad is read %d times", reads)
	}
	a.GainFocus()
	if a.Pass(time.Second); a.Shows("Paused") {
		t.Error("a button that was pressed for another window counts")
	}
	pad.LetGo(keys.Start)
	pad.Press(keys.Start)
	a.Expect("Paused")
	pad.Unplug()
	if a.Pass(time.Minute); idle > 0 || a.Clock.Waiting() > 0 {
		t.Errorf("with no pad, %d calls were waiting and %d still are", idle, a.Clock.Waiting())
	}
}

func TestAReboundButtonWorksLastsAndCanBeReset(t *testing.T) {
	dir := t.TempDir()
	a := apptest.StartIn(t, dir, minesscreen.Game())
	pad := a.Plug(gamepad.Xbox)
	openButtons := func() {
		pad.Choose("Settings…")
		pad.Press(keys.LeftBumper, keys.LeftBumper)
		a.Expect("Gamepad: Minesweeper")
	}
	hints := func(button keys.Button) bool {
		a.Press(fyne.KeyF2)
		pad.Press(button, keys.Start)
		return a.Shows("You had help")
	}
	openButtons()
	for a.Texts()[0] != "Hint" {
		pad.Press(keys.DpadDown, keys.South)
		if a.Texts()[0] != "Hint" {
			pad.Press(keys.Select)
		}
		if a.PadReads() > 1000 {
			t.Fatal("no line of the page is for Hint")
		}
	}
	pad.Press(keys.West)
	a.Expect("That is for “Flag”")
	pad.Press(keys.West, keys.East)
	if !hints(keys.West) {
		t.Fatal("the button gives no hint")
	}
	a.Quit()

	a = apptest.StartIn(t, dir, minesscreen.Game())
	if pad = a.Plug(gamepad.Xbox); !hints(keys.West) {
		t.Fatal("the new button did not last")
	}
	openButtons()
	pad.Tap("Reset These Buttons")
	if pad.Press(keys.East); hints(keys.West) || !hints(keys.North) {
		t.Error("the reset did not bring the standard button back")
	}
}

func TestNoTwoStandardButtonsClash(t *testing.T) {
	tables := []keys.Table{viewer.Keys()}
	for _, game := range games() {
		tables = append(tables, game.Keys)
	}
	for _, own := range tables {
		table := append(screen.SharedKeys(len(games())), own...)
		for _, binding := range table {
			for _, button := range binding.Buttons {
				if first, _ := table.ButtonAction(button); first != binding.Action {
					t.Errorf("%v is bound to both %s and %s", button, first, binding.Action)
				}
			}
		}
	}
}

func TestAPadAloneFindsAFileInAFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	if err := os.CopyFS(filepath.Join(home, "boards"), fstest.MapFS{"small.txt": {Data: []byte("*....\n.....\n.....\n.....\n....*\n")}}); err != nil {
		t.Fatal(err)
	}
	a := apptest.Start(t, minesscreen.Game())
	pad := a.Plug(gamepad.Xbox)
	pad.Choose("Open…")
	a.Pass(time.Second / 4)
	pad.Press(keys.DpadUp, keys.DpadDown, keys.DpadDown, keys.South)
	a.Pass(time.Second / 4)
	a.Expect("small.txt")
	pad.Press(keys.DpadDown, keys.DpadDown, keys.South)
	a.Pass(time.Second / 4)
	if a.Shows("small.txt") || !a.Item("Custom…").Checked {
		t.Errorf("the board is not open: %q", a.Texts())
	}
}

func TestPluggingInAPadKeepsThePlaceOnAStartScreen(t *testing.T) {
	a := apptest.Start(t, games()...)
	a.Press(fyne.KeyF8)
	a.Tap("Practice…")
	a.Plug(gamepad.Xbox)
	a.Expect("Hit boxes")

	a.Press(fyne.KeyF7, fyne.KeyDown, fyne.KeyDown)
	a.Plug(gamepad.Xbox)
	a.Press(fyne.KeyF3, fyne.KeyReturn) // nor does a change of settings move it
	a.Expect("Edges")
}
