package art

import (
	"image"
	"math"

	"recess/widgets/internal/sprite"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

const (
	beamFrames = 6
	beamLength = 72 // pixels of the field, after which its pattern repeats
)

// beamLook is one level of the laser: a core in a sheath that swells, with strands wound around it.
type beamLook struct {
	radius, swell float64
	strands       int
	sheath, wound tone.Tone
}

var beamLooks = [...]beamLook{
	{radius: 3.4, sheath: tone.Hex(0x40c8ff)},
	{radius: 5.5, swell: 0.32, sheath: tone.Hex(0x22d8c0)},
	{radius: 6.5, swell: 0.08, strands: 1, sheath: tone.Hex(0x3d8bfd), wound: tone.Hex(0x8fe8f0)},
	{radius: 9, swell: 0.1, strands: 2, sheath: tone.Hex(0x30d060), wound: tone.Hex(0xd8ff9a)},
	{radius: 12.5, swell: 0.16, strands: 3, sheath: tone.Hex(0x4a6cff), wound: tone.Hex(0xfff2a0)},
}

// Beam returns a length of the laser at a level from 1, as it is at a tick. Lengths join end to end.
func (a *Atlas) Beam(level, tick int) *sprite.Sprite {
	return a.billow(billow{beam, int16(level), int16(tick % beamFrames)})
}

func (a *Atlas) computeBeam(l *beamLook, phase float64) *image.RGBA {
	reach := 1.7*l.radius + 3
	width, height := 2*int(reach*a.scale)+2, int(beamLength*a.scale)+1
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		turn := 2 * math.Pi * (float64(y)/float64(height) + phase)
		radius := l.radius * (1 + l.swell*math.Sin(2*turn))
		for x := range width {
			aside := (float64(x) + 0.5 - float64(width)/2) / a.scale
			out := math.Abs(aside) / radius
			// The core stays short of white, and clear enough to see through.
			colour := l.sheath.Mix(tone.Hex(0xeafcff), noise.Smooth(0.7, 0.15, out))
			opacity := 0.62*noise.Smooth(1.1, 0.8, out) + 0.3*noise.Smooth(1.7, 0.6, out)
			for strand := range l.strands {
				sin, cos := math.Sincos(turn + 2*math.Pi*float64(strand)/float64(l.strands))
				share := noise.Smooth(2.2, 0.6, math.Abs(aside-1.55*l.radius*sin))
				if cos < 0 { // behind the sheath
					share *= 1 - opacity
				}
				colour, opacity = colour.Mix(l.wound, share), max(opacity, 0.9*share)
			}
			colour.Put(img.Pix[img.PixOffset(x, y):], opacity)
		}
	}
	return img
}
