package sprite_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

const ring = `<svg viewBox="0 0 32 32"><circle cx="16" cy="16" r="10" fill="#e5484d" fill-opacity="0.5" stroke="currentColor" stroke-width="4"/></svg>`

func TestDrawingAgreesWithImageDrawAlsoOverTheEdges(t *testing.T) {
	s := sprite.ParseInked([]byte(ring), look.Blue).Rasterise(1, look.Look{})
	got := image.NewRGBA(image.Rect(0, 0, 50, 40))
	sprite.Fill(got, got.Rect, look.Green)
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		want := &image.RGBA{Pix: slices.Clone(got.Pix), Stride: got.Stride, Rect: got.Rect}
		at := image.Pt(random.IntN(100)-40, random.IntN(90)-40)
		s.Draw(got, at)
		draw.Draw(want, s.Image().Rect.Add(at), s.Image(), image.Point{}, draw.Over)
		for i := range got.Pix {
			if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 1 {
				t.Fatalf("drawn at %v, byte %d is %d, want %d", at, i, got.Pix[i], want.Pix[i])
			}
		}
	}
}

func TestStrokesGrowWithTheScaleAndMonochromeIsGrey(t *testing.T) {
	img := sprite.ParseInked([]byte(ring), look.Blue).Rasterise(4, look.Look{Monochrome: true}).Image()
	grey := look.Look{Monochrome: true}.Colour(look.Blue)
	// The stroke runs from 4 to 8 units from the left, so from 16 to 32 pixels.
	if got := img.RGBAAt(18, 64); got != color.RGBA(grey) {
		t.Errorf("the stroke's outer edge is %v, want %v", got, grey)
	}
	if got := img.RGBAAt(14, 64); got.A != 0 {
		t.Errorf("outside the stroke is %v", got)
	}
}
