package minefield

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"recess/games/mines"
	"recess/widgets/look"
)

const holdDelay = 400 * time.Millisecond

func newPhone(t *testing.T, level mines.Level) *table {
	f := newTable(t, level)
	f.SetPreferences(Preferences{HoldDelay: holdDelay, MayTurn: true, Touch: true})
	f.recorder.SetOptions(mines.Options{ClickChords: true})
	f.Resize(fyne.NewSize(360, 500))
	return f
}

func finger(id int, p image.Point) *mobile.TouchEvent {
	return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: fyne.NewPos(float32(p.X), float32(p.Y))}}
}

func (t *table) touchFor(c mines.Cell, duration time.Duration) {
	p := t.geometry().cellArea(c).Min.Add(image.Pt(4, 4))
	t.TouchDown(finger(0, p))
	t.TouchMoved(finger(0, p.Add(image.Pt(3, 3))))
	t.clock.Frame(duration)
	t.TouchUp(finger(0, p))
}

func TestTapOpensAndLongPressFlagsOrTheOtherWayRound(t *testing.T) {
	for _, swapped := range []bool{false, true} {
		f := newPhone(t, crowded)
		f.TapMarks = swapped
		opening, flagging := holdDelay/2, holdDelay
		if swapped {
			opening, flagging = flagging, opening
		}
		f.touchFor(mines.Cell{Column: 1, Row: 2}, opening)
		f.touchFor(mines.Cell{Column: 5, Row: 6}, flagging)
		if !f.isOpen(1, 2) || f.game.Tile(mines.Cell{Column: 5, Row: 6}) != mines.Flag || len(f.events) != 2 {
			t.Errorf("swapped=%v: events %v", swapped, f.events)
		}
		if f.touchFor(mines.Cell{Column: 1, Row: 2}, 0); f.game.Clicks().Double != 1 {
			t.Errorf("swapped=%v: a tap on a number did not chord", swapped)
		}
	}
}

func TestHoldShowsItsProgressAndActsBeforeTheLift(t *testing.T) {
	f := newPhone(t, crowded)
	f.TouchDown(finger(0, f.geometry().cellArea(mines.Cell{Column: 4, Row: 4}).Min))
	f.clock.Frame(holdDelay / 3)
	early := f.frame(1, look.Look{})
	if f.clock.Frame(holdDelay / 3); bytes.Equal(early.Pix, f.frame(1, look.Look{}).Pix) || len(f.events) != 0 {
		t.Error("the hold shows no progress, or acted early")
	}
	if f.clock.Frame(holdDelay / 2); len(f.events) != 1 || f.clock.Waiting() != 0 {
		t.Errorf("events %v, with %d calls waiting", f.events, f.clock.Waiting())
	}
}

func TestDragPansAndPinchZoomsAndNeitherPlays(t *testing.T) {
	f := newPhone(t, mines.Level{Columns: 100, Rows: 100, Mines: 900})
	from, to := image.Pt(300, 400), image.Pt(100, 250)
	held := f.geometry().cellAt(from)
	f.TouchDown(finger(0, from))
	f.TouchMoved(finger(0, to))
	f.clock.Frame(time.Second)
	f.TouchUp(finger(0, to))
	if got := f.geometry().cellAt(to); got != held {
		t.Errorf("the finger took hold of %v and is now on %v", held, got)
	}

	before := f.geometry().cell
	between := f.geometry().cellAt(image.Pt(180, 300))
	f.TouchDown(finger(0, image.Pt(130, 300)))
	f.TouchDown(finger(1, image.Pt(230, 300)))
	for step := 1; step <= 50; step++ {
		f.TouchMoved(finger(0, image.Pt(130-step, 300)))
		f.TouchMoved(finger(1, image.Pt(230+step, 300)))
	}
	f.clock.Frame(time.Second)
	f.TouchUp(finger(1, image.Pt(280, 300)))
	f.TouchUp(finger(0, image.Pt(80, 300)))
	if f.geometry().cell != 2*before || len(f.events) != 0 {
		t.Errorf("cells went from %d to %d, with events %v", before, f.geometry().cell, f.events)
	}
	if got := f.geometry().cellAt(image.Pt(180, 300)); got != between {
		t.Errorf("%v lay between the fingers, and now %v does", between, got)
	}
}

func TestExpertTurnsToFillAnUprightScreen(t *testing.T) {
	f := newPhone(t, mines.Expert())
	f.SetView(View{Zoom: minZoom})
	if view := f.geometry().view; view.Dy() <= view.Dx() || view != f.geometry().board {
		t.Fatalf("the board shows at %v", view)
	}
	corner := mines.Cell{Column: 29, Row: 0}
	f.SetView(View{Column: 30})
	if f.touchFor(corner, holdDelay); f.game.Tile(corner) != mines.Flag {
		t.Error("the touch missed its cell")
	}
	f.Resize(fyne.NewSize(500, 360))
	if view := f.geometry().view; view.Dy() >= view.Dx() {
		t.Errorf("on its side, the board shows at %v", view)
	}
}

func TestTapToFlagOpensTheFirstCell(t *testing.T) {
	f := newPhone(t, crowded)
	f.TapMarks = true
	f.touchFor(mines.Cell{Column: 4, Row: 4}, 0)
	f.touchFor(mines.Cell{Column: 2, Row: 2}, 0)
	if !slices.Equal(f.events, []mines.Event{mines.Opened, mines.Marked}) {
		t.Errorf("events %v", f.events)
	}
}

func TestWithoutClickToChordOnlyALongPressChords(t *testing.T) {
	f, number := newPhone(t, crowded), mines.Cell{Column: 4, Row: 4}
	f.recorder.SetOptions(mines.Options{})
	f.touchFor(number, 0)
	if f.touchFor(number, 0); f.game.Clicks().Double != 0 {
		t.Error("a tap chorded")
	}
	if f.touchFor(number, holdDelay); f.game.Clicks().Double != 1 {
		t.Error("a long press did not chord")
	}
}

func TestAHoldAtTheSideWaitsForTheLiftThatABackSwipeNeverSends(t *testing.T) {
	f, side := newPhone(t, crowded), mines.Cell{Column: 0, Row: 4}
	f.TouchDown(finger(0, f.geometry().cellArea(side).Min))
	f.clock.Frame(holdDelay)
	if f.clock.Frame(longestSilence); len(f.events) != 0 || f.mood() != smiling || f.clock.Waiting() != 0 {
		t.Fatalf("a touch that never ended left events %v and the face %s", f.events, f.mood())
	}
	if f.touchFor(side, holdDelay); f.game.Tile(side) != mines.Flag {
		t.Error("a cell at the side cannot be flagged")
	}
}

func TestTheDialOfAHoldIsWholeAndClearOfTheFinger(t *testing.T) {
	frame := image.Rect(0, 0, 360, 500)
	for _, finger := range []image.Point{{9, 66}, {351, 66}, {180, 66}, {9, 490}, {180, 250}} {
		middle := dialMiddle(finger, frame, 1)
		if dial := image.Rect(-dialRadius, -dialRadius, dialRadius, dialRadius).Add(middle); !dial.In(frame) ||
			distance(middle, finger) < dialDistance || middle.Y > finger.Y {
			t.Errorf("the dial of a finger at %v is at %v", finger, dial)
		}
	}
}
