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
)

const moment = 50 * time.Millisecond

func paste(a *apptest.App, content string) {
	fyne.CurrentApp().Clipboard().SetContent(content)
	a.Choose("Paste Board Code")
}

// pressAt presses a key with the cursor on a cell of a small board.
func pressAt(a *apptest.App, column, row int, key fyne.KeyName) {
	a.Press(fyne.KeyHome, fyne.KeyPageUp)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, column)...)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, row)...)
	a.Press(key)
	a.Pass(moment)
}

func expectHint(a *apptest.App, words string) {
	a.T.Helper()
	a.Press(fyne.KeyH)
	a.Pass(moment)
	a.Expect(words)
}

func TestHintsExplainEachStep(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	paste(a, "S.*..")
	expectHint(a, "The first cell is always safe")
	pressAt(a, 0, 0, fyne.KeySpace)
	expectHint(a, "The marked mines are certain. With 0 mines left")
	pressAt(a, 2, 0, fyne.KeyF)
	expectHint(a, "With 0 mines left")
	pressAt(a, 4, 0, fyne.KeyF)
	expectHint(a, "The crossed flag is wrong")

	paste(a, "S.*\n...")
	pressAt(a, 0, 0, fyne.KeySpace)
	expectHint(a, "Nothing is certain here. The best guess is the marked cell, whose chance of a mine is 50%")
}

func TestLossIsJudgedBesideTheBoardAndCanBeUndone(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	paste(a, "S.*\n...")
	pressAt(a, 0, 0, fyne.KeySpace)
	pressAt(a, 2, 0, fyne.KeySpace)
	a.Expect("Bad luck", "50%")
	a.Tap("Undo")
	pressAt(a, 2, 1, fyne.KeySpace)
	a.Expect("Cleared in", "Known board, not ranked")

	paste(a, "S.*..")
	pressAt(a, 0, 0, fyne.KeySpace)
	pressAt(a, 2, 0, fyne.KeySpace)
	a.Expect("The lit numbers proved that mine. The ticked cell was surely safe.")
	a.Tap("Retry")
	a.Expect("This board is known")
}

func TestAnyHelpKeepsAWinOffTheList(t *testing.T) {
	for _, help := range []string{"Hint", "Probabilities", "Watch the Solver"} {
		a := startTiny(t)
		a.Choose(help)
		a.Press(fyne.KeySpace)
		a.Pass(time.Second)
		a.Expect("With help, not ranked")
		if a.Press(fyne.KeyF2, fyne.KeySpace); len(names(a)) != 1 {
			t.Errorf("after %s and a game without help, the list has %q", help, names(a))
		}
	}
}

func TestSolverClearsANoGuessBoardAndItsCodeGivesItAgain(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("No Guessing")
	a.Choose("Watch the Solver")
	a.Pass(time.Minute)
	a.Expect("Cleared in")
	a.Choose("Copy Board Code")
	code := fyne.CurrentApp().Clipboard().Content()

	a.Choose("Expert")
	paste(a, " “"+code+"”\n")
	a.Choose("Copy Board Code")
	if again := fyne.CurrentApp().Clipboard().Content(); again != code || !a.Item("Beginner").Checked {
		t.Errorf("pasted %q, and copied %q", code, again)
	}
	paste(a, code[:len(code)-3])
	a.Expect("This code was cut short")
}

func TestNoGuessSearchCanBeCancelledAndOffersFewerMines(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("No Guessing")
	chooseCustom(a, "30", "16", "300")
	a.Press(fyne.KeySpace, fyne.KeyEscape)
	if a.Pass(time.Second); !a.Shows("Start anywhere") || a.Shows("Paused") {
		t.Fatalf("after cancelling: %q", a.Texts())
	}
	a.Press(fyne.KeySpace)
	a.Pass(moment)
	a.Expect("No board with 300 mines")
	a.Press(fyne.KeyReturn, fyne.KeySpace)
	if a.Pass(moment); a.Shows("Start anywhere") || a.Shows("No board") {
		t.Errorf("with fewer mines: %q", a.Texts())
	}
}

func TestEachRuleHasItsOwnList(t *testing.T) {
	a := startTiny(t)
	a.Press(fyne.KeySpace, fyne.KeyEscape)
	a.Choose("First Click: Opening")
	a.Press(fyne.KeySpace)
	a.Expect("Rank 1 · 5×5, 24 mines, opening")
}

func TestOnlyABoardThatWasSharedStopsRanking(t *testing.T) {
	const helped = "will not rank"
	a := apptest.Start(t, minesscreen.Game())
	a.Press(fyne.KeyRight, fyne.KeySpace)
	a.Choose("Save Board…")
	if a.Press(fyne.KeyEscape); a.Shows(helped) {
		t.Fatal("a board that was not saved counts as shared")
	}
	a.Choose("Copy Board Code")
	a.Expect("Paused", "on the clipboard", "gives its mines away")
	a.Press(fyne.KeyP)
	a.Expect(helped)
}

func TestBoardGoesByFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "мины.TXT")
	a := apptest.Start(t, minesscreen.Game())
	paste(a, "S.*\n...")
	for _, step := range [][2]string{{"The file was saved", "Close"}, {"Replace the file?", "Replace"}} {
		shows, answer := step[0], step[1]
		a.Choose("Save Board…")
		a.Type(path)
		a.Press(fyne.KeyReturn)
		a.Pass(100 * time.Millisecond)
		a.Pass(2 * moment)
		a.Expect(shows)
		a.Tap(answer)
		a.Pass(100 * time.Millisecond)
	}
	a.Press(fyne.KeyF2)
	if saved, err := os.ReadFile(path); !slices.Equal(strings.Fields(string(saved)), []string{"S.*", "..."}) {
		t.Fatalf("the file holds %q: %v", saved, err)
	}

	for content, shows := range map[string]string{
		"\ufeffS . *\r\n\r\n. . .\r\n": "This board is known", "S.*\n..\n": "Line 2 has 2 cells", "hello": "this kind of file",
		"........\n........\n": "this kind of file", // a level of Snake, which this window lacks
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		a.Choose("Open…")
		a.Type(`"` + path + `"`)
		a.Press(fyne.KeyReturn)
		a.Pass(2 * moment)
		a.Expect(shows)
		a.Press(fyne.KeyF2)
	}
}

func TestHintsLeadAPlayerWithNoFlagsToACellAndNameThePattern(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	paste(a, ".*.*.\n.....\n..S..")
	pressAt(a, 2, 2, fyne.KeySpace)
	expectHint(a, "A 1-2-1: the mines are beside the 1s")

	paste(a, "S..*\n....\n.*..\n....")
	pressAt(a, 0, 0, fyne.KeySpace)
	expectHint(a, "A 1-1: one 1 has its mine in the shared cells")
}

func TestAutopilotDoesOnlyTheOneNumberStepsAndUnranks(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Autopilot")
	paste(a, ".*.*.\n.....\n..S..")
	pressAt(a, 2, 2, fyne.KeySpace)
	a.Pass(time.Second)
	a.Expect("The autopilot does")
	pressAt(a, 2, 0, fyne.KeySpace)
	a.Pass(time.Second)
	a.Expect("Cleared in")

	chooseCustom(a, "9", "9", "3")
	for range 10 {
		if a.Press(fyne.KeyF2, fyne.KeySpace); !a.Shows("Cleared in") {
			if a.Pass(2 * time.Second); a.Shows("Cleared in") {
				a.Expect("With help, not ranked")
				return
			}
		}
	}
	t.Error("the autopilot finished no board")
}
