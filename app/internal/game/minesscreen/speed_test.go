package minesscreen_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/minesscreen/figures"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
	"recess/storage"
)

// threeSafe is won by three clicks, the first in its corner.
var threeSafe = mines.Level{Columns: 5, Rows: 5, Mines: 22}

func startThreeSafe(t *testing.T) *apptest.App {
	a := apptest.Start(t, minesscreen.Game())
	chooseCustom(a, "5", "5", "22")
	return a
}

// openSafe opens the nth safe cell of threeSafe, from 0, after some seconds.
func openSafe(a *apptest.App, nth int, seconds int) {
	layout, _ := mines.Scatter(threeSafe, mines.Safe, mines.Cell{}, a.Seed)
	a.Clock.Frame(time.Duration(seconds) * time.Second)
	for i := range 25 {
		if c := (mines.Cell{Column: i % 5, Row: i / 5}); !layout.Mine(c) {
			if nth--; nth == -1 {
				moveTo(a, c.Column, c.Row)
				a.Press(fyne.KeySpace)
			}
		}
	}
	a.Clock.Frame(0)
}

func moveTo(a *apptest.App, column, row int) {
	a.Press(fyne.KeyHome, fyne.KeyPageUp)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, column)...)
	a.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, row)...)
}

// winIn wins threeSafe, with its second and third cell at these seconds.
func winIn(a *apptest.App, second, third int) {
	a.Press(fyne.KeyF2)
	openSafe(a, 0, 0)
	openSafe(a, 1, second)
	openSafe(a, 2, third-second)
	if a.Canvas().Overlays().Top() != nil {
		a.Press(fyne.KeyEscape)
	}
}

func TestTheFiguresWaitToBeAskedForAndKeepTheBoardsSecrets(t *testing.T) {
	a := startThreeSafe(t)
	if a.Shows("ZiNi") || a.Shows("best") {
		t.Fatalf("a newcomer sees %q", a.Texts())
	}
	a.Press(fyne.KeyI)
	openSafe(a, 0, 0)
	openSafe(a, 1, 2)
	a.Expect("Time 2.000 Est. time ? 3BV 2/? 3BV/s 1.000 Clicks 2", "ZiNi ?", "Openings ? Islands ?")
	a.Clock.Frame(1500 * time.Millisecond)
	a.Expect("Time 3.500", "3BV/s 0.571")
	a.Choose("Copy Board Code") // after which the game cannot rank
	a.Expect("Est. time 5.250 3BV 2/3", "ZiNi 3", "Openings 0")

	winIn(a, 1, 4)
	a.Expect("Time 4.000 Est. time 4.000 3BV 3/3 3BV/s 0.750", "IOE 1.000", "RQP 5.33 STNB –")
}

func TestRunningFiguresAreNoTextsAndRestWithTheClock(t *testing.T) {
	a := startThreeSafe(t)
	a.Press(fyne.KeyI)
	a.Choose("Pace Bar")
	winIn(a, 1, 4)
	a.Press(fyne.KeyF2)
	openSafe(a, 0, 0)
	texts := func() (lines []string) {
		for _, object := range test.LaidOutObjects(a.Window.Content()) {
			if line, ok := object.(*canvas.Text); ok {
				lines = append(lines, line.Text)
			}
		}
		return lines
	}
	before, shown := texts(), a.Texts()
	a.Pass(time.Second)
	if !slices.Contains(before, "ZiNi") || !slices.Equal(texts(), before) || slices.Equal(a.Texts(), shown) {
		t.Errorf("the texts went from %q to %q, and all that shows to %q", before, texts(), a.Texts())
	}
	a.Press(fyne.KeyP)
	shown = a.Texts()
	if a.Pass(time.Second); !slices.Equal(a.Texts(), shown) {
		t.Errorf("in a pause the figures went on to %q", a.Texts())
	}
}

func TestAFigureExplainsItselfAndCanBeLeftOut(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Press(fyne.KeyI)
	ui.Walk(a.Window.Content(), func(object fyne.CanvasObject, _ ui.Spot) {
		if panel, ok := object.(*figures.Panel); ok {
			panel.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(40, 15)}})
		}
	})
	a.Expect("Seconds since the first cell opened")
	a.Tap("ZiNi")
	a.Expect("About the fewest clicks")
	a.Tap("ZiNi")
	a.Tap("Show These")
	if a.Expect("Throughput", "RQP"); a.Shows("ZiNi") {
		t.Error("ZiNi still shows")
	}
}

func TestAWinIsMeasuredAgainstTheBestAsItGoesAndAtItsEnd(t *testing.T) {
	a := startThreeSafe(t)
	a.Choose("Pace Bar")
	a.Expect("No best yet")
	if winIn(a, 5, 6); a.Shows("your best") {
		t.Error("the first win is compared with a best")
	}
	a.Press(fyne.KeyF2)
	a.Pass(moment)
	openSafe(a, 0, 0)
	openSafe(a, 1, 1)
	a.Expect("Best 6.000 s –4.0") // an even pace would make it 2
	a.Clock.Frame(7 * time.Second)
	a.Expect("Best 6.000 s +2.0")
	winIn(a, 1, 9)
	a.Expect("Missed your best by 3.000 s")
	winIn(a, 1, 2)
	a.Expect("Beat your best by 4.000 s")
}

func picture(a *apptest.App) []byte {
	whole, _ := a.Canvas().Capture().(*image.NRGBA)
	var encoded bytes.Buffer
	// The counters and the lines of text are left out.
	_ = png.Encode(&encoded, whole.SubImage(image.Rect(0, whole.Rect.Dy()/4, whole.Rect.Dx(), whole.Rect.Dy()*3/4)))
	return encoded.Bytes()
}

func TestARetryRacesTheTryThatCameFurthest(t *testing.T) {
	a := startThreeSafe(t)
	winIn(a, 2, 4)
	moves := func() bool {
		a.Choose("Retry This Board")
		a.Pass(moment)
		openSafe(a, 0, 0)
		before := picture(a)
		a.Clock.Frame(2100 * time.Millisecond)
		return !bytes.Equal(picture(a), before)
	}
	if moves() {
		t.Error("something moves on the board with no race")
	}
	if a.Choose("Race the Earlier Try"); !moves() {
		t.Error("no pointer moves in a race")
	}
	a.Expect("which ran for 4.000 s")
}

func TestWithNoFlagsNoneIsSetButOneCanBeTakenAway(t *testing.T) {
	a := startThreeSafe(t)
	a.Press(fyne.KeyI)
	pressAt(a, 0, 0, fyne.KeyF)
	a.Choose("No Flags")
	a.Expect("Flags are off", "Right 1")
	a.Press(fyne.KeyF, fyne.KeyF, fyne.KeySpace)
	a.Expect("Left 1 Right 2", "3BV 1/?")
}

func TestBeginnerCanBeTheRankings(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	a.Choose("Beginner Is 8×8")
	if !a.Item("Beginner 8×8").Checked {
		t.Fatal("the level did not change")
	}
	a.Choose("Watch the Solver")
	for range 200 {
		a.Clock.Frame(300 * time.Millisecond)
	}
	if played := a.Store.PlayedBoards("mines"); !slices.Equal(played, []string{"8x8/10/safe"}) {
		t.Errorf("the boards played are %q", played)
	}
	if a.Choose("Beginner Is 8×8"); !a.Item("Beginner").Checked {
		t.Error("the level did not change back")
	}
}

func practise(a *apptest.App, least, most int) {
	a.Choose("Practise a 3BV Range…")
	a.Type(strconv.Itoa(least))
	a.Window.Canvas().FocusNext()
	a.Type(strconv.Itoa(most))
	a.Press(fyne.KeyReturn)
	a.Pass(moment)
}

func TestPracticeKeepsToItsRangeAndNeverRanks(t *testing.T) {
	a := apptest.Start(t, minesscreen.Game())
	practise(a, 9, 3)
	a.Expect("Must be 9 to 71")
	a.Press(fyne.KeyEscape)
	practise(a, 1, 1)
	a.Expect("Practice on a 3BV of 1")
	a.Seed++
	a.Press(fyne.KeyF2)
	a.Pass(moment)
	pressAt(a, 2, 2, fyne.KeySpace)
	a.Expect("Cleared in", "not ranked")
	if heroes := a.Store.Heroes(storage.List{Game: "mines", Board: "9x9/10/safe", Order: storage.ByTime}); len(heroes) > 0 {
		t.Error("the practice ranks")
	}
	a.Choose("Beginner")
	if a.Press(fyne.KeyF2); a.Shows("Practice") {
		t.Error("the practice goes on")
	}
}
