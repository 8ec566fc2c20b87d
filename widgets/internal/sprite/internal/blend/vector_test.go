package blend

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
)

func speckled(random *rand.Rand, width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := 0; i < len(img.Pix); i += 4 {
		alpha := [...]uint8{0, 0, 0xff, uint8(random.Uint32())}[random.IntN(4)]
		store(img.Pix[i:], pixel(random.Uint32()|0xff<<24).times(alpha))
	}
	return img
}

func TestVectorAndPlainLoopsDrawTheSamePixels(t *testing.T) {
	if !vectors {
		t.Skip("this processor has only the plain loops")
	}
	defer func() { vectors = true }()
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		art, ground := speckled(random, 1+random.IntN(40), 1+random.IntN(5)), speckled(random, 50, 12)
		at, ink := image.Pt(random.IntN(90)-40, random.IntN(20)-5), color.NRGBA{200, 30, 90, uint8(random.Uint32())}
		var results [2][]byte
		for i := range results {
			vectors = i == 0
			whole := &image.RGBA{Pix: bytes.Clone(ground.Pix), Stride: ground.Stride, Rect: ground.Rect}
			frame, s := whole.SubImage(image.Rect(3, 1, 46, 12)).(*image.RGBA), FromImage(art)
			s.Draw(frame, at)
			s.DrawFaded(frame, at.Add(image.Pt(1, 3)), ink.A)
			s.DrawSilhouette(frame, at.Sub(image.Pt(2, 3)), ink)
			Fill(frame, art.Rect.Add(at), ink)
			results[i] = whole.Pix
		}
		if !bytes.Equal(results[0], results[1]) {
			t.Fatalf("a sprite of %v at %v differs", art.Rect.Size(), at)
		}
	}
}
