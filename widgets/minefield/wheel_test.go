package minefield

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/games/mines"
)

func TestAGestureInSmallStepsGoesAsFarAsANotch(t *testing.T) {
	for name, turn := range map[string]func(f *table, by float32){
		"scroll": func(f *table, by float32) { f.scrollByWheel(fyne.Delta{DY: -by}) },
		"zoom":   func(f *table, by float32) { f.zoomByWheel(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: by}}) },
	} {
		after := func(steps int) geometry {
			f := newTable(t, mines.Level{Columns: 100, Rows: 100, Mines: 999})
			f.SetPreferences(Preferences{CellSize: 32})
			for range steps {
				turn(f, float32(notch())/float32(steps))
			}
			return f.geometry()
		}
		before, whole := after(0), after(1)
		for _, steps := range []int{10, 200} {
			got := after(steps)
			if off := got.board.Min.Y - whole.board.Min.Y; whole.board == before.board || got.cell != whole.cell || name == "scroll" && off*off > 1 {
				t.Errorf("%s: one notch takes the board from %v to %v, and %d parts of one to %v", name, before.board, whole.board, steps, got.board)
			}
		}
	}
}
