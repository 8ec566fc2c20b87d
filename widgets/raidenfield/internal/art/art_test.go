package art

import (
	"slices"
	"testing"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

func TestEveryPictureDrawsSomethingInsideItsBox(t *testing.T) {
	if len(sources) > 1<<8 {
		t.Fatalf("%d pictures are too many for their type", len(sources))
	}
	atlas := NewAtlas(2, look.Look{})
	for p := None + 1; int(p) < len(sources); p++ {
		img := atlas.Sprite(p.Upright()).Image()
		inside, cutOff := 0, 0
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				switch alpha := img.RGBAAt(x, y).A; {
				case alpha == 0xff && (x == 0 || y == 0 || x == img.Rect.Dx()-1 || y == img.Rect.Dy()-1):
					cutOff++
				case alpha > 0:
					inside++
				}
			}
		}
		if joins := p == Bow || p == Deck || p == Stern; inside == 0 || cutOff > 4 && !joins {
			t.Errorf("%s: %d pixels inside, and %d solid ones on the edge", sources[p].name, inside, cutOff)
		}
	}
}

func TestEveryFileIsAPicture(t *testing.T) {
	entries, err := files.ReadDir("svg")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !slices.ContainsFunc(sources, func(s source) bool { return s.name+".svg" == entry.Name() }) {
			t.Errorf("%s is never drawn", entry.Name())
		}
	}
}

func TestEachBankAndEachLevelOfEachGunLooksDifferent(t *testing.T) {
	atlas := NewAtlas(1, look.Look{Monochrome: true})
	seen := map[string]bool{}
	for i := range 5 {
		for _, s := range []*sprite.Sprite{
			atlas.Sprite(Fighters[0][0][i].Upright()), atlas.Sprite(Fighters[0][1][i].Upright()),
			atlas.Sprite(Shots[i].Upright()), atlas.Beam(i+1, 0),
		} {
			seen[string(s.Image().Pix)] = true
		}
	}
	if len(seen) != 20 {
		t.Errorf("%d different pictures of 20", len(seen))
	}
}

func TestReliefIsLitFromTheUpperLeftWhicheverWayAPictureIsTurned(t *testing.T) {
	for _, pose := range []Pose{Mine.Upright(), Mine.Turned(0.5), Mine.Upright().Mirrored(true)} {
		img := NewAtlas(2, look.Look{}).Sprite(pose).Image()
		middle := img.Rect.Dx() / 2
		if lit, shaded := img.RGBAAt(middle-16, middle-16), img.RGBAAt(middle+15, middle+15); lit.R < shaded.R+30 {
			t.Errorf("%+v: %v at the upper left and %v at the lower right", pose, lit, shaded)
		}
	}
}
