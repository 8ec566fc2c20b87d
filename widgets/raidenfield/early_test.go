package raidenfield

import (
	"bytes"
	"image"
	"testing"

	"recess/games/raiden"
	"recess/widgets/look"
)

func TestPreparingChangesNoPixelAndIsUsedIfItFits(t *testing.T) {
	size := image.Pt(240, 320)
	newField := func() *Field { return New(raiden.New(raiden.Config{Seed: 1, Difficulty: raiden.Normal}), nil) }
	firstFrame := func(f *Field) []byte {
		frame := image.NewRGBA(image.Rectangle{Max: size})
		f.Tick()
		f.Paint(frame, look.Look{})
		return frame.Pix
	}
	want := firstFrame(newField())
	for _, guess := range []image.Point{size, size.Add(image.Pt(0, 1)), size.Div(2)} {
		f := newField()
		f.Prepare(guess, look.Look{})
		untouched := f.early
		prepared, _ := untouched.Take(guess, look.Look{})
		if !bytes.Equal(firstFrame(f), want) {
			t.Errorf("prepared for %v, the first frame differs", guess)
		}
		if used := f.scene == prepared; used != (guess.X == size.X) {
			t.Errorf("prepared for %v, used: %v", guess, used)
		}
	}
}
