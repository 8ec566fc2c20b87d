package raidenfield

import (
	"image"
	"testing"

	"recess/games/raiden"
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
