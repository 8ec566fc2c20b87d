package minefield

import (
	"image"
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/games/mines"
	"recess/widgets/look"
)

const oneFrame = time.Second / 60

var large = mines.Level{Columns: 100, Rows: 100, Mines: 6000}

// sweep moves a finger by a step in each of ten frames, and leaves it down.
func (t *table) sweep(from, step image.Point) image.Point {
	t.TouchDown(finger(0, from))
	for range 10 {
		from = from.Add(step)
		t.clock.Frame(oneFrame)
		t.TouchMoved(finger(0, from))
	}
	return from
}

func (t *table) tapAt(p image.Point) {
	t.TouchDown(finger(0, p))
	t.clock.Frame(4 * oneFrame)
	t.TouchUp(finger(0, p))
}

// settle lets frames pass until the view rests.
func (t *table) settle(tb testing.TB) {
	tb.Helper()
	for frames := 0; t.motion.stop != nil; frames++ {
		if t.clock.Frame(oneFrame); frames > 200 {
			tb.Fatal("the view never rests")
		}
	}
}

func TestBoardsOpenWithCellsThatAFingerCanHit(t *testing.T) {
	for _, level := range []mines.Level{mines.Beginner(), mines.Intermediate(), mines.Expert(), large} {
		g := newPhone(t, level).geometry()
		if small := level == mines.Beginner(); g.scrolls() == small || g.cell < 38 {
			t.Errorf("%v opens with cells of %d, and scrolls: %v", level, g.cell, g.scrolls())
		}
	}
}

func TestAFlickGlidesOnAndADragThatRestsDoesNot(t *testing.T) {
	for name, c := range map[string]struct {
		end    func(*table, image.Point)
		glides bool
	}{
		"lifted":         {func(f *table, p image.Point) { f.TouchUp(finger(0, p)) }, true},
		"left the field": {func(f *table, p image.Point) { f.TouchCancel(finger(0, p)) }, true},
		"rested": {func(f *table, p image.Point) {
			f.clock.Frame(time.Second / 5)
			f.TouchUp(finger(0, p))
		}, false},
	} {
		f := newPhone(t, large)
		c.end(f, f.sweep(image.Pt(300, 400), image.Pt(-20, 0)))
		lifted := f.geometry().board.Min
		f.settle(t)
		// 1,200 units a second fade over 0.3 s.
		if way := lifted.Sub(f.geometry().board.Min); way.Y != 0 || c.glides && (way.X < 300 || way.X > 400) || !c.glides && way.X != 0 {
			t.Errorf("%s: the board went on by %v", name, way)
		}
	}
}

func TestTheFingerThatCatchesAGlidePlaysNothing(t *testing.T) {
	f := newPhone(t, large)
	f.TouchUp(finger(0, f.sweep(image.Pt(300, 400), image.Pt(-20, -20))))
	f.clock.Frame(oneFrame)
	caught := f.geometry().board
	if f.tapAt(image.Pt(180, 300)); len(f.events) != 0 || f.geometry().board != caught || f.clock.Waiting() != 0 {
		t.Errorf("events %v; the board went from %v to %v", f.events, caught, f.geometry().board)
	}
}

func TestTheFingerThatStaysFromAPinchPansUnderAnyNumber(t *testing.T) {
	f := newPhone(t, large)
	f.TouchDown(finger(0, image.Pt(100, 300)))
	f.TouchDown(finger(1, image.Pt(200, 300)))
	f.TouchUp(finger(0, image.Pt(100, 300)))
	before := f.geometry().board
	f.TouchMoved(finger(7, image.Pt(200, 300)))
	f.TouchMoved(finger(7, image.Pt(200, 350)))
	if f.geometry().board != before.Add(image.Pt(0, 50)) {
		t.Errorf("the board went from %v to %v", before, f.geometry().board)
	}
	// It lifts off the field, of which the field hears nothing.
	if f.tapAt(image.Pt(180, 300)); len(f.events) != 1 {
		t.Errorf("the next tap gave %v", f.events)
	}
}

func TestADoubleTapZoomsOnlyWhereTapsDoNothing(t *testing.T) {
	f, p := newPhone(t, large), image.Pt(200, 300)
	cell := f.geometry().cellAt(p)
	if f.tapAt(p); len(f.events) != 1 {
		t.Fatal("a tap waited")
	}
	f.tapAt(p)
	if f.settle(t); f.geometry().cell != fingerCell {
		t.Fatal("opening a cell and chording it zoomed")
	}
	f.clock.Frame(time.Second)
	f.tapAt(p)
	f.tapAt(p)
	if f.settle(t); f.geometry().cell != minZoom || f.geometry().cellAt(p) != cell {
		t.Fatalf("cells of %d, with %v under the finger in the place of %v", f.geometry().cell, f.geometry().cellAt(p), cell)
	}

	// Both taps of this one fall on covered cells that are too small to aim at.
	p = image.Pt(124, 204)
	cell = f.geometry().cellAt(p)
	f.tapAt(p)
	f.tapAt(p)
	if f.settle(t); f.geometry().cell != fingerCell || f.geometry().cellAt(p) != cell || len(f.events) != 1 {
		t.Errorf("cells of %d, with %v under the finger, and events %v", f.geometry().cell, f.geometry().cellAt(p), f.events)
	}
}

func TestTheMapShowsTheViewAndMovesIt(t *testing.T) {
	f := newPhone(t, large)
	f.Map().Resize(fyne.NewSize(104, 104))
	framedAt := func(x, y int) bool {
		frame := image.NewRGBA(image.Rect(0, 0, 104, 104))
		f.boardMap.paint(frame, look.Look{})
		return frame.RGBAAt(x, y).B == look.Ink.B
	}
	if framedAt(0, 5) || !framedAt(47, 52) {
		t.Error("the frame is not in the middle")
	}
	f.boardMap.TouchDown(finger(0, image.Pt(80, 80)))
	f.boardMap.TouchMoved(finger(0, image.Pt(2, 2)))
	if g := f.geometry(); g.board.Min != g.view.Min || !framedAt(0, 5) {
		t.Errorf("the board is at %v", g.board)
	}
}

func TestAViewOutlivesATurnOfThePhone(t *testing.T) {
	f, other := newPhone(t, mines.Level{Columns: 100, Rows: 60, Mines: 900}), newPhone(t, mines.Level{Columns: 100, Rows: 60, Mines: 900})
	f.zoomAt(image.Pt(50, 100), 1.5)
	f.scrollBy(image.Pt(410, -700))
	other.Resize(fyne.NewSize(600, 300))
	other.SetView(f.View())
	other.SetView(View{Zoom: math.NaN()})
	was, is := f.geometry(), other.geometry()
	if was.turned == is.turned || was.cell != is.cell || was.cellAt(middleOf(was.view)) != is.cellAt(middleOf(is.view)) {
		t.Errorf("%+v became %+v", was, is)
	}
}

func TestACellSizeIsExactlyAsSet(t *testing.T) {
	for _, size := range []int{16, 20, 64} {
		f := newTable(t, mines.Beginner())
		if f.SetPreferences(Preferences{CellSize: size}); f.geometry().cell != size {
			t.Errorf("set to %d, cells are %d", size, f.geometry().cell)
		}
		if f.Press(ZoomOut); f.geometry().cell >= size {
			t.Errorf("Zoom Out took cells from %d to %d", size, f.geometry().cell)
		}
	}
}
