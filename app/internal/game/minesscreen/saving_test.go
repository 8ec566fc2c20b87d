package minesscreen

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/games/mines"
	"recess/widgets/minefield"
)

func TestANoteKeepsTheViewAndReadsAsItWasReleased(t *testing.T) {
	for stored, want := range map[string]savedNote{"": {}, "\x01": {Recorded: true}} {
		if got := decodeNote([]byte(stored)); got != want {
			t.Errorf("%q reads as %+v", stored, got)
		}
	}
	note := savedNote{View: minefield.View{Zoom: 37.5, Column: 80.25, Row: 3}}
	if got := decodeNote(note.encode()); got != note {
		t.Errorf("%+v comes back as %+v", note, got)
	}
}

func TestTheLevelThatFillsAScreenIsTheSameOnItsSide(t *testing.T) {
	for size, want := range map[fyne.Size]mines.Level{
		{Width: 360, Height: 640}:  {Columns: 9, Rows: 9, Mines: 13},
		{Width: 390, Height: 844}:  {Columns: 10, Rows: 15, Mines: 25},
		{Width: 820, Height: 1180}: {Columns: 15, Rows: 17, Mines: 43},
	} {
		if upright, turned := levelToFill(size), levelToFill(fyne.NewSize(size.Height, size.Width)); upright != want || turned != want {
			t.Errorf("%v is filled by %v, and on its side by %v", size, upright, turned)
		}
	}
}
