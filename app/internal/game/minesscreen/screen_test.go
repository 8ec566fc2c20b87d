package minesscreen_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/storage"
)

// tiny is won by its first click.
var tiny = storage.List{Game: "mines", Board: "5x5/24/safe", Order: storage.ByTime}

func chooseCustom(a *apptest.App, rows, columns, count string) {
	a.Choose("Custom…")
	for i, typed := range []string{rows, columns, count} {
		if i > 0 {
			a.Window.Canvas().FocusNext()
		}
		a.Type(typed)
	}
	a.Press(fyne.KeyReturn)
}

func startTiny(t *testing.T) *apptest.App {
	a := apptest.Start(t, minesscreen.Game())
	chooseCustom(a, "5", "５", " 24 ")
	return a
}

func names(a *apptest.App) (all []string) {
	for _, hero := range a.Store.Heroes(tiny) {
		all = append(all, hero.Name)
	}
	return all
}

func TestCustomNamesTheRangeOfEachBadValue(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	chooseCustom(a, "4", "9", "0")
	a.Expect("Rows 4 Must be 5 to 255", "Columns 9 5 to 255", "Mines 0 Must be 1 to")
	a.Press(fyne.KeyEscape)
	if !a.Item("Beginner").Checked || a.Item("Custom…").Checked {
		t.Error("a cancelled dialog changed the level")
	}
	chooseCustom(a, "255", "255", "9000")
	if a.Item("Beginner").Checked || !a.Item("Custom…").Checked {
		t.Error("Custom is not ticked")
	}
}

func TestANameIsAskedForOnceAndThenOneClickChangesIt(t *testing.T) {
	const name = "**王** <i>Ω"
	a := startTiny(t)
	a.Press(fyne.KeySpace)
	a.Type(strings.Repeat("x", 41))
	a.Press(fyne.KeyReturn)
	a.Expect("Use at most 40 characters.")

	a.Press(fyne.KeyF2, fyne.KeySpace)
	a.Type(name)
	a.Press(fyne.KeyReturn, fyne.KeyF2, fyne.KeySpace)
	a.Expect("Cleared in", "Rank 3")
	a.Tap(name)
	a.Expect("Your name", name, "Rank 3")
	a.Type("Bob")
	a.Press(fyne.KeyReturn)
	a.Expect("Cleared in", "Bob")
	if want := []string{"", name, "Bob"}; !slices.Equal(names(a), want) {
		t.Errorf("the list has %q, want %q", names(a), want)
	}
	a.Window.Resize(fyne.NewSize(600, 600))
	a.Choose("Beginner")
	a.Window.Resize(fyne.NewSize(600, 600))
	a.Press(fyne.KeyF4, fyne.KeyLeft)
	a.Expect("5×5, 24 mines", "Anonymous", name, "0.000 s")
}

func TestWinOffTheListShowsItsRankAndAsksNothing(t *testing.T) {
	a := startTiny(t)
	for range storage.ListLength {
		a.Store.AddResult(tiny, storage.Result{Name: "earlier", When: a.Clock.Now().Add(-time.Hour)})
	}
	a.Press(fyne.KeySpace)
	a.Expect("Cleared in 0.000 s · Rank 11")
}

func TestResetNeedsAConfirmation(t *testing.T) {
	a := startTiny(t)
	a.Press(fyne.KeySpace, fyne.KeyEscape, fyne.KeyF4)
	a.Tap("Reset…")
	if a.Press(fyne.KeyReturn); len(names(a)) != 1 {
		t.Fatal("Enter alone emptied the list")
	}
	a.Tap("Reset…")
	if a.Tap("Reset"); len(names(a)) != 0 || a.Shows("Anonymous") {
		t.Error("the list was not emptied")
	}
}

func TestPausedGameStillRanksWithoutThePause(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	chooseCustom(a, "5", "5", "23")
	// One other cell is safe. A game for each cell finds it.
	for cell := 0; !a.Shows("Your name"); cell++ {
		if cell == 25 {
			t.Fatal("no game was won")
		}
		a.Press(fyne.KeyF2, fyne.KeyHome, fyne.KeyPageUp, fyne.KeySpace)
		a.Clock.Frame(5 * time.Second)
		a.LoseFocus()
		a.Expect("Paused")
		a.Clock.Frame(time.Minute)
		a.Press(fyne.KeyP)
		a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, cell%5)...)
		a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, cell/5)...)
		a.Press(fyne.KeyReturn)
	}
	a.Expect("5.000 s", "Rank 1")
}

func TestWithoutAWritableFolderGamesPlayAndSaySoOnce(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	a := apptest.StartIn(t, filepath.Join(notAFolder, "data"), minesscreen.Game())
	a.Expect("Nothing is being saved")
	a.Press(fyne.KeyReturn)
	chooseCustom(a, "5", "5", "24")
	a.Press(fyne.KeySpace, fyne.KeyReturn)
	a.Pass(time.Second)
	a.Expect("Cleared in")
}
