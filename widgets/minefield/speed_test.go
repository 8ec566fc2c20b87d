package minefield

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/look"
)

func TestWithNoFlagsTheRightButtonStillCallsAClickOff(t *testing.T) {
	f := newTable(t, crowded)
	f.SetPreferences(Preferences{NoFlags: true})
	f.click(1, 1, rightButton)
	f.MouseDown(f.on(1, 1, rightButton))
	f.click(1, 1, leftButton)
	f.MouseUp(f.on(1, 1, rightButton))
	f.MouseDown(f.on(1, 1, leftButton))
	f.click(1, 1, rightButton)
	f.MouseUp(f.on(1, 1, leftButton))
	if clicks := f.game.Clicks(); len(f.events) > 0 || clicks != (mines.Clicks{Double: 2}) {
		t.Fatalf("the buttons did %v, and count as %+v", f.events, clicks)
	}
	if f.click(1, 1, leftButton); !f.isOpen(1, 1) {
		t.Error("a left click opens nothing")
	}
}

func TestADragDrawsOnEachCellOfAPositionThatItPasses(t *testing.T) {
	f := newTable(t, crowded)
	var picked, flagged []int
	f.Field = NewForPosition(f.game.Position(), &f.clock, func(c mines.Cell, flag bool) {
		if flag {
			flagged = append(flagged, c.Column)
		} else {
			picked = append(picked, c.Column)
		}
	})
	f.Resize(fyne.NewSize(400, 460))
	f.MouseMoved(f.on(0, 0, 0))
	f.MouseDown(f.on(1, 0, leftButton))
	f.MouseMoved(f.on(2, 0, leftButton))
	f.MouseUp(f.on(2, 0, leftButton))
	f.MouseMoved(f.on(3, 0, 0))
	f.click(4, 0, rightButton)
	if !slices.Equal(picked, []int{1, 2}) || !slices.Equal(flagged, []int{4}) {
		t.Errorf("columns %v are drawn on, and %v flagged", picked, flagged)
	}
}

func TestTheSmallestClassicTilesAllDiffer(t *testing.T) {
	for _, l := range []look.Look{{}, {Monochrome: true, Dark: true}} {
		var set tileSet
		set.prepare(16, l)
		for a := range mines.WrongFlag + 1 {
			for b := range a {
				if bytes.Equal(set.get(tileKey{tile: a, classic: true}).Image().Pix, set.get(tileKey{tile: b, classic: true}).Image().Pix) {
					t.Errorf("%+v: tiles %d and %d look the same", l, a, b)
				}
			}
		}
	}
}

func TestATrailShowsMovesAndClicksForAsLongAsItIsSet(t *testing.T) {
	f := newTable(t, crowded)
	for _, column := range []int{0, 4, 8} {
		f.click(column, 0, rightButton)
		f.clock.Frame(3 * time.Second)
	}
	player, err := replay.PlayMines(t.Context(), f.recorder.Replay("", time.Time{}))
	if err != nil {
		t.Fatal(err)
	}
	player.Seek(player.Duration())
	viewer := NewForReplay(player, &f.clock)
	viewer.Resize(f.Size())
	frame := func(trail time.Duration) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 400, 460))
		viewer.SetPreferences(Preferences{Trail: trail})
		viewer.paint(picture, look.Look{})
		return picture
	}
	bare := frame(0)
	for trail, want := range map[time.Duration][]int{2 * time.Second: {4, 5, 6, 7, 8}, time.Hour: {0, 1, 2, 3, 4, 5, 6, 7, 8}} {
		var drawn []int
		traced := frame(trail)
		for column := range crowded.Columns {
			if at := middleOf(viewer.geometry().cellArea(mines.Cell{Column: column})); traced.At(at.X, at.Y) != bare.At(at.X, at.Y) {
				drawn = append(drawn, column)
			}
		}
		if !slices.Equal(drawn, want) {
			t.Errorf("a trail of %v lies over columns %v", trail, drawn)
		}
	}
}

func TestTheCountersFitOverTheSmallestCells(t *testing.T) {
	for _, level := range []mines.Level{{Columns: 5, Rows: 5, Mines: 3}, {Columns: 8, Rows: 8, Mines: 10}, mines.Beginner(), mines.Expert()} {
		f := newTable(t, level)
		f.SetPreferences(Preferences{CellSize: 16, Classic: true})
		f.Resize(f.WholeSize())
		g := f.geometry()
		if g.cell != 16 || g.scrolls() || g.header.Min.X < g.edge || level.Columns >= 8 && g.header.Dx() != g.view.Dx() {
			t.Errorf("%v: the header is %v, over %v with cells of %d", level, g.header, g.view, g.cell)
		}
	}
}
