package minefield

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/clock"
	"recess/widgets/look"
)

const (
	leftButton  = desktop.MouseButtonPrimary
	rightButton = desktop.MouseButtonSecondary
)

// table is a field with a clock that the test moves.
type table struct {
	*Field
	clock  clock.Manual
	events []mines.Event
}

// crowded has so many mines that a first click opens just one cell.
var crowded = mines.Level{Columns: 9, Rows: 9, Mines: 60}

func newTable(tb testing.TB, level mines.Level) *table {
	tb.Helper()
	test.NewTempApp(tb)
	game, err := mines.New(level, 1)
	if err != nil {
		tb.Fatal(err)
	}
	t := &table{}
	t.Field = New(record(tb, game), &t.clock)
	t.OnEvent = func(event mines.Event) { t.events = append(t.events, event) }
	t.Resize(fyne.NewSize(400, 460))
	return t
}

func record(tb testing.TB, game *mines.Game) *replay.MinesRecorder {
	tb.Helper()
	recorder, err := replay.RecordMines(game)
	if err != nil {
		tb.Fatal(err)
	}
	return recorder
}

func (t *table) over(area image.Rectangle, button desktop.MouseButton) *desktop.MouseEvent {
	middle := area.Min.Add(area.Size().Div(2))
	event := &desktop.MouseEvent{Button: button}
	event.Position = fyne.NewPos(float32(float64(middle.X)/t.scale), float32(float64(middle.Y)/t.scale))
	return event
}

func (t *table) on(column, row int, button desktop.MouseButton) *desktop.MouseEvent {
	return t.over(t.geometry().cellArea(mines.Cell{Column: column, Row: row}), button)
}

func (t *table) click(column, row int, button desktop.MouseButton) {
	t.MouseDown(t.on(column, row, button))
	t.MouseUp(t.on(column, row, button))
}

func (t *table) isOpen(column, row int) bool {
	_, open := t.game.Tile(mines.Cell{Column: column, Row: row}).Count()
	return open
}

func (t *table) frame(scale int, l look.Look) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, int(t.Size().Width)*scale, int(t.Size().Height)*scale))
	t.paint(frame, l)
	return frame
}

func TestSlidingOpensTheCellUnderTheRelease(t *testing.T) {
	for _, scale := range []int{1, 2} {
		f := newTable(t, crowded)
		f.frame(scale, look.Look{})
		f.MouseDown(f.on(2, 2, leftButton))
		f.MouseMoved(f.on(3, 2, leftButton))
		if f.mood() != tense || !f.game.Pressed(mines.Cell{Column: 3, Row: 2}) {
			t.Error("the press did not follow the pointer")
		}
		f.MouseUp(f.on(3, 2, leftButton))
		if f.isOpen(2, 2) || !f.isOpen(3, 2) || len(f.events) != 1 || f.mood() != smiling {
			t.Errorf("scale %d: events %v", scale, f.events)
		}
	}
}

func TestLostPressOpensNothingAndLeavesNoButtonHeld(t *testing.T) {
	for name, lose := range map[string]func(*table){
		"released in the margin": func(f *table) { f.MouseUp(f.over(image.Rect(0, 0, 2, 2), leftButton)) },
		"released off the window": func(f *table) {
			f.MouseOut()
			f.MouseIn(f.on(2, 2, 0))
		},
		"focus lost, with a faked release": func(f *table) {
			f.ReleaseButtons()
			f.MouseUp(f.on(2, 2, leftButton))
		},
	} {
		f := newTable(t, crowded)
		f.MouseDown(f.on(2, 2, leftButton))
		lose(f)
		f.click(4, 4, rightButton) // with left still held, this would chord instead
		if !slices.Equal(f.events, []mines.Event{mines.Marked}) || f.mood() != smiling {
			t.Errorf("%s: events %v, face %s", name, f.events, f.mood())
		}
	}
}

func TestFaceActsOnlyWhenReleasedOnIt(t *testing.T) {
	f, clicks := newTable(t, crowded), 0
	f.OnFace = func() { clicks++ }
	face := f.over(f.geometry().face, leftButton)
	f.MouseDown(face)
	f.MouseUp(f.on(1, 1, leftButton))
	f.MouseDown(face)
	f.MouseUp(face)
	if clicks != 1 || len(f.events) != 0 {
		t.Errorf("%d clicks on the face, and events %v", clicks, f.events)
	}
}

func TestPauseStopsTheClockAndHidesTheBoard(t *testing.T) {
	f, other := newTable(t, crowded), newTable(t, crowded)
	if f.clock.Frame(time.Minute); f.clock.Waiting() != 0 {
		t.Error("the field redraws before the first click")
	}
	f.click(2, 2, leftButton)
	other.click(6, 6, leftButton)
	for _, each := range []*table{f, other} {
		each.clock.Frame(5 * time.Second)
		each.SetPaused(true)
	}
	f.clock.Frame(time.Minute)
	f.click(4, 4, rightButton)
	f.Press(Mark)
	if !bytes.Equal(f.frame(1, look.Look{}).Pix, other.frame(1, look.Look{}).Pix) || f.clock.Waiting() != 0 || len(f.events) != 1 {
		t.Error("a paused field gives its board away, takes input or goes on drawing")
	}
	f.SetPaused(false)
	if f.clock.Frame(1000*time.Second + 250*time.Millisecond); f.Elapsed() != 1005250*time.Millisecond {
		t.Errorf("%v played", f.Elapsed())
	}
}

func TestZoomResizeAndColourLeaveTheGameAlone(t *testing.T) {
	f := newTable(t, crowded)
	f.click(2, 2, leftButton)
	f.click(5, 5, rightButton)
	before := f.frame(1, look.Look{})
	f.Press(ZoomIn)
	if bytes.Equal(before.Pix, f.frame(1, look.Look{}).Pix) {
		t.Error("zooming changed nothing")
	}
	f.Resize(fyne.NewSize(900, 300))
	f.frame(2, look.Look{Monochrome: true, Dark: true})
	f.Resize(fyne.NewSize(400, 460))
	f.Press(ZoomFit)
	if !bytes.Equal(before.Pix, f.frame(1, look.Look{}).Pix) {
		t.Error("the board looks different afterwards")
	}
}

func TestEveryCornerOfTheLargestBoardCanBeReached(t *testing.T) {
	f := newTable(t, mines.Level{Columns: mines.MaxSide, Rows: mines.MaxSide, Mines: 9000})
	last := mines.Cell{Column: mines.MaxSide - 1, Row: mines.MaxSide - 1}
	inView := func(c mines.Cell) bool { return f.geometry().cellArea(c).In(f.geometry().view) }

	for _, a := range []axis{across, down} {
		_, thumb := f.geometry().scrollBar(a)
		f.MouseDown(f.over(thumb, leftButton))
		f.MouseMoved(f.over(thumb.Add(a.by(1000)), leftButton))
		f.MouseUp(f.on(250, 250, leftButton))
	}
	if f.click(last.Column, last.Row, rightButton); f.game.Tile(last) != mines.Flag || len(f.events) != 1 {
		t.Errorf("after dragging both scroll bars to their ends: events %v", f.events)
	}
	f.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DX: 1e5, DY: 1e5}})
	if !inView(mines.Cell{}) {
		t.Error("the wheel did not reach the first cell")
	}
	for range mines.MaxSide / leap {
		f.Press(LeapRight)
		f.Repeat(LeapDown)
	}
	if f.cursor != last || !inView(last) {
		t.Errorf("the cursor is at %v", f.cursor)
	}
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	f := newTable(t, mines.Level{Columns: 100, Rows: 100, Mines: 900})
	f.scrollBy(image.Pt(900, 900))
	pointer := f.geometry().cellArea(mines.Cell{Column: 42, Row: 45}).Min.Add(image.Pt(12, 12))
	for _, factor := range []float64{2, 1.25, 0.5, 0.5} {
		if f.zoomAt(pointer, factor); f.geometry().cellAt(pointer) != (mines.Cell{Column: 42, Row: 45}) {
			t.Errorf("the pointer is over %v", f.geometry().cellAt(pointer))
		}
	}
}

func TestHiddenCursorShowsItselfBeforeItOpens(t *testing.T) {
	f := newTable(t, crowded)
	f.click(0, 0, leftButton)
	if f.Press(Reveal); len(f.events) != 1 || !f.cursorShown {
		t.Fatalf("events %v", f.events)
	}
	f.Press(CursorLeft)
	f.Press(Mark)
	f.Repeat(Mark)
	if f.game.Tile(mines.Cell{Column: 3, Row: 4}) != mines.Flag {
		t.Error("no flag beside the middle")
	}
}

func TestMonochromeTilesAreGreyAndAllDiffer(t *testing.T) {
	const side = 24
	for _, dark := range []bool{false, true} {
		var set tileSet
		set.prepare(side, look.Look{Monochrome: true, Dark: dark})
		for a := range mines.WrongFlag + 1 {
			pix := set.get(tileKey{tile: a}).Image().Pix
			for b := range a {
				other, stark := set.get(tileKey{tile: b}).Image().Pix, 0
				for i := 0; i < len(pix); i += 4 {
					if pix[i] != pix[i+1] || pix[i] != pix[i+2] {
						t.Fatalf("tile %d has colour", a)
					}
					if max(pix[i], other[i])-min(pix[i], other[i]) > 50 {
						stark++
					}
				}
				if stark < 12 {
					t.Errorf("dark=%v: tiles %d and %d differ clearly in only %d pixels", dark, a, b, stark)
				}
			}
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	for name, level := range map[string]mines.Level{
		"expert": mines.Expert(), "largest": {Columns: mines.MaxSide, Rows: mines.MaxSide, Mines: 9000},
	} {
		b.Run(name, func(b *testing.B) {
			f := newTable(b, level)
			f.Resize(fyne.NewSize(1000, 620))
			frame := f.frame(1, look.Look{})
			for b.Loop() {
				f.paint(frame, look.Look{})
			}
		})
	}
}

// BenchmarkOpenLargestBoard times a click that opens all of 255×255, up to the composed frame.
func BenchmarkOpenLargestBoard(b *testing.B) {
	level := mines.Level{Columns: mines.MaxSide, Rows: mines.MaxSide, Mines: 1}
	f := newTable(b, level)
	f.Resize(fyne.NewSize(1000, 620))
	frame := f.frame(1, look.Look{})
	var times []time.Duration
	for b.Loop() {
		game, err := mines.NewWithRule(level, mines.Opening, uint64(len(times)))
		if err != nil {
			b.Fatal(err)
		}
		f.SetGame(record(b, game))
		start := time.Now()
		f.click(3, 3, leftButton)
		f.paint(frame, look.Look{})
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100])/float64(time.Second/60), "frames-p99")
}
