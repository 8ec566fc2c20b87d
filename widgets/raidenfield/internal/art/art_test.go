package art

import (
	"slices"
	"testing"

	"recess/widgets/look"
)

func TestEveryPictureDrawsSomethingInsideItsBox(t *testing.T) {
	atlas := NewAtlas(2, look.Look{})
	for p := None + 1; p < pictureCount; p++ {
		img := atlas.Upright(p).Image()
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
		if inside == 0 || cutOff > 4 {
			t.Errorf("%s: %d pixels inside, and %d solid ones on the edge", fileNames[p], inside, cutOff)
		}
	}
}

func TestEveryFileIsAPicture(t *testing.T) {
	entries, err := files.ReadDir("svg")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !slices.ContainsFunc(fileNames[:], func(name string) bool { return name+".svg" == entry.Name() }) {
			t.Errorf("%s is never drawn", entry.Name())
		}
	}
}

func TestTheFighterLooksDifferentAtEachBank(t *testing.T) {
	atlas := NewAtlas(1, look.Look{})
	for p := FighterHardLeft; p < FighterHardRight; p++ {
		if slices.Equal(atlas.Upright(p).Image().Pix, atlas.Upright(p+1).Image().Pix) {
			t.Errorf("pictures %d and %d are the same", p, p+1)
		}
	}
}
