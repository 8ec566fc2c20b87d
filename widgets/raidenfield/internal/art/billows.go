package art

import (
	"image"
	"math"

	"recess/widgets/internal/sprite"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

// CloudShapes is the number of different clouds.
const CloudShapes = 3

const (
	fireFrames  = 18
	smokeFrames = 8

	cloudWidth, cloudHeight = 250, 170
)

// billow names one computed sprite.
type billow struct {
	stuff        stuff
	width, frame int16
}

type stuff uint8

const (
	fire stuff = iota
	smoke
	cloud
	beam
)

// Fire returns a fireball that grows to width pixels of the field, at a progress from 0 up to 1.
func (a *Atlas) Fire(width int, progress float64) *sprite.Sprite {
	return a.billow(billow{fire, int16(width), int16(progress * fireFrames)})
}

// Smoke returns a pale puff that grows to width pixels of the field, at a progress from 0 up to 1.
func (a *Atlas) Smoke(width int, progress float64) *sprite.Sprite {
	return a.billow(billow{smoke, int16(width), int16(progress * smokeFrames)})
}

// Cloud returns one of the clouds, whose middle is opaque.
func (a *Atlas) Cloud(shape int) *sprite.Sprite {
	return a.billow(billow{cloud, cloudWidth, int16(shape)})
}

// sample is one place in a billow: how far out it is, where 1 is the sprite's edge; how far the
// surface bulges there; and how much it faces the light.
type sample struct{ out, bulge, light float64 }

func (a *Atlas) billow(b billow) *sprite.Sprite {
	s := a.billows[b]
	if s != nil {
		return s
	}
	width, frame := float64(b.width), float64(b.frame)
	var img *image.RGBA
	switch b.stuff {
	case fire:
		age := (frame + 0.5) / fireFrames
		width *= 1 - 0.7*math.Pow(1-age, 4)
		img = a.compute(width, width, 18+0.34*float64(b.width), float64(b.width), func(s sample) (tone.Tone, float64) { return shadeFire(s, age) })
	case smoke:
		age := frame / smokeFrames
		width *= 0.45 + 0.55*age
		img = a.compute(width, width, float64(b.width)*0.7, 0, func(s sample) (tone.Tone, float64) {
			return tone.Hex(0xe4e8ee).Lit(s.light), (1 - age) * 0.7 * noise.Smooth(0.95, 0.3, s.out-s.bulge*0.5)
		})
	case cloud:
		img = a.compute(width, cloudHeight, 62, 83*frame, a.shadeCloud)
	case beam:
		img = a.computeBeam(&beamLooks[b.width-1], frame/beamFrames)
	}
	switch {
	case a.monochrome && b.stuff == beam:
		brightGrey(img, faint.whitest)
	case a.monochrome:
		sprite.Grey(img)
	}
	s = sprite.FromImage(img)
	a.billows[b] = s
	return s
}

// compute shades a picture of width by height pixels of the field. It takes its lumps from a patch of
// noise that is at origin and reaches as far as reach to the left and right.
func (a *Atlas) compute(width, height, reach, origin float64, shade func(sample) (tone.Tone, float64)) *image.RGBA {
	const towardLight = 1.6
	w, h := int(width*a.scale)+1, int(height*a.scale)+1
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		v := (2*float64(y)+1)/float64(h) - 1
		along := origin + v*reach*height/width
		here, nearer := noise.Puffy().Line(along), noise.Puffy().Line(along-towardLight)
		for x := range w {
			u := (2*float64(x)+1)/float64(w) - 1
			out := math.Sqrt(u*u + v*v)
			if out >= 1 {
				continue
			}
			bulge := here.At(origin + u*reach)
			colour, opacity := shade(sample{out, bulge, bulge - nearer.At(origin+u*reach-towardLight)})
			colour.Put(img.Pix[img.PixOffset(x, y):], opacity*noise.Smooth(1, 0.9, out))
		}
	}
	return img
}

var flames = tone.Ramp{
	{At: -0.25, Tone: tone.Hex(0x45424a)},
	{At: 0.02, Tone: tone.Hex(0x4a2a26)},
	{At: 0.2, Tone: tone.Hex(0xc93a20)},
	{At: 0.42, Tone: tone.Hex(0xf5922f)},
	{At: 0.68, Tone: tone.Hex(0xffd24a)},
	{At: 1, Tone: tone.Hex(0xfffbe8)},
}

// shadeFire cools a fireball from the outside in, and then tears its smoke apart along the creases.
func shadeFire(s sample, age float64) (tone.Tone, float64) {
	depth := 0.78 - s.out + 0.62*s.bulge
	heat := 0.62 + 0.9*depth + 0.75*s.bulge - 1.75*age
	torn := noise.Smooth(0, 0.3, s.bulge+1.25-1.45*age)
	return flames.At(heat).Lit(1.8 * s.light * age), noise.Smooth(0, 0.07+0.3*age*age, depth) * torn * noise.Smooth(1.05, 0.55, age)
}

func (a *Atlas) shadeCloud(s sample) (tone.Tone, float64) {
	depth := 0.84 - s.out + 0.5*s.bulge
	sunlit := noise.Smooth(-0.22, 0.14, s.light+0.2*s.bulge)
	colour := tone.Hex(0xb4c0d4).Mix(tone.Hex(0xf4f5f9), sunlit)
	if a.monochrome {
		colour = colour.Lit(-0.45) // white bullets must stand out over it
	}
	return colour, noise.Smooth(0, 0.45, depth)
}
