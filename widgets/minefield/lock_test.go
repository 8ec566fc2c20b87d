package minefield

import (
	"image"
	"testing"

	"recess/games/mines"
)

func TestALockedBoardTakesNoClick(t *testing.T) {
	f := newTable(t, crowded)
	f.SetLock(Stunned)
	if f.click(2, 2, leftButton); f.isOpen(2, 2) || f.mood() != dead {
		t.Errorf("under a lock the cell is open: %v, and the face is %s", f.isOpen(2, 2), f.mood())
	}
	f.SetLock(Unlocked)
	if f.click(2, 2, leftButton); !f.isOpen(2, 2) {
		t.Error("the board stays locked")
	}
}

func TestNoMineGoesOffOnABoardThatWasGivenUp(t *testing.T) {
	f := newTable(t, crowded)
	var last mines.Cell
	for i := 0; !f.game.Status().Over(); i++ {
		last = mines.Cell{Column: i % crowded.Columns, Row: i / crowded.Columns}
		f.Apply(mines.Reveal, last)
	}
	lost := f.tile(last)
	if f.SetLock(GivenUp); lost != mines.HitMine || f.tile(last) != mines.Mine {
		t.Errorf("the last cell shows %v, and given up %v", lost, f.tile(last))
	}
}

func TestABareBoardShowsWholeInLittleRoom(t *testing.T) {
	frame := image.Rect(0, 0, 160, 90)
	if g := (Preferences{Bare: true}).measure(mines.Expert(), frame.Max, 1, View{Zoom: maxZoom}); g.cell != 5 || !g.board.In(frame) || g.scrolls() {
		t.Errorf("cells of %d lie in %v", g.cell, g.board)
	}
}
