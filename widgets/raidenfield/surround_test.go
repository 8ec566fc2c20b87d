package raidenfield

import (
	"image"
	"testing"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/look"
)

func TestTheGroundFillsAScreenOfAnyShape(t *testing.T) {
	for mission := 1; mission <= raiden.Missions; mission++ {
		field := New(raiden.New(raiden.Config{Seed: 1, Practice: raiden.Practice{Mission: mission}}), nil)
		screen, area := image.Pt(390, 844), image.Rect(0, 112, 390, 632)
		if mission%2 == 0 {
			screen, area = image.Pt(1000, 390), image.Rect(354, 0, 646, 390)
		}
		frame := field.Surround().Paint(screen, area, look.Look{})
		for i := 3; i < len(frame.Pix); i += 4 {
			if frame.Pix[i] != 0xff {
				t.Fatalf("mission %d leaves pixel %d of %v blank", mission, i/4, frame.Rect)
			}
		}
		if want := screen.X * raiden.Width / area.Dx(); frame.Rect.Dx() < want-1 || frame.Rect.Dx() > want+1 {
			t.Errorf("mission %d: the picture is %d wide, want %d", mission, frame.Rect.Dx(), want)
		}
	}
}

// BenchmarkPhoneFrame compares a frame of the field with one of its surroundings, on a screen of 1170×2532 pixels.
func BenchmarkPhoneFrame(b *testing.B) {
	for name, c := range map[string]struct {
		screen image.Point
		field  image.Rectangle
	}{
		"upright":  {image.Pt(1170, 2532), image.Rect(0, 336, 1170, 1896)},
		"sideways": {image.Pt(2532, 1170), image.Rect(827, 0, 1705, 1170)},
	} {
		run := func(part string, paint func(*Field, arena.Surround, *image.RGBA)) {
			b.Run(name+"/"+part, func(b *testing.B) {
				field := New(raiden.New(raiden.Config{Seed: 1}), nil)
				surround, frame := field.Surround(), image.NewRGBA(image.Rectangle{Max: c.field.Size()})
				paint(field, surround, frame)
				for b.Loop() {
					field.Tick()
					paint(field, surround, frame)
				}
			})
		}
		run("field", func(f *Field, _ arena.Surround, frame *image.RGBA) { f.Paint(frame, look.Look{}) })
		run("surround", func(_ *Field, s arena.Surround, _ *image.RGBA) { s.Paint(c.screen, c.field, look.Look{}) })
	}
}
