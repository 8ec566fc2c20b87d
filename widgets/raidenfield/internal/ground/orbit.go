package ground

import (
	"math"

	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

const (
	horizon      = 330 // the x at which the planet ends
	planetRadius = 300
	starSpacing  = 14
)

var (
	continents = tone.Ramp{
		{At: -0.3, Tone: tone.Hex(0x10244a)},
		{At: 0.03, Tone: tone.Hex(0x183c64)},
		{At: 0.075, Tone: tone.Hex(0x246070)},
		{At: 0.085, Tone: tone.Hex(0x56603e)},
		{At: 0.16, Tone: tone.Hex(0x34543a)},
		{At: 0.34, Tone: tone.Hex(0x68603e)},
	}
	air = tone.Hex(0x5a90d0)
)

type orbit struct{}

func (orbit) surface(_, _ float64) Surface { return Void }

func (orbit) furnish(*strip) {}

func (orbit) shade(pixels []byte, x, y, step float64) {
	land, coast := noise.Rolling().Line(y*0.22), noise.Rolling().Line(y*1.3)
	weather, wisps := noise.Rolling().Line(y*0.31+128), noise.Puffy().Line(y*1.5)
	nebula := noise.Rolling().Line(y*0.27 + 50)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		var colour tone.Tone
		if inward := horizon - x; inward > 0 {
			// The surface is squeezed toward the horizon, as on a globe.
			over := math.Sqrt(inward * (2*planetRadius + 0.3*inward))
			cloud := noise.Smooth(0.04, 0.4, weather.At(over*0.2+0.06*y)+0.45*wisps.At(over*1.1))
			colour = continents.At(land.At(over*0.22)+0.16*coast.At(over*1.3)).Mix(tone.Hex(0x8496b4), 0.8*cloud).
				Lit(-0.45*noise.Smooth(60, horizon, inward)).Mix(air, 0.85/(1+inward/14))
		} else {
			colour = tone.Hex(0x070a18).Mix(tone.Hex(0x34205a), noise.Smooth(-0.1, 0.6, nebula.At(x*0.27)+0.2*coast.At(x*1.3))).
				Mix(tone.Hex(0xa8b4d8), starlight(x, y)).Mix(air, 0.85/(1+inward*inward/40))
		}
		colour.Put(pixels[i:], 1)
	}
}

// starlight keeps stars small and dim, so that none is taken for a bullet.
func starlight(x, y float64) float64 {
	column, across := repeat(x, starSpacing)
	row, down := repeat(y, starSpacing)
	brightness := noise.Hash(column, row, 1)
	if brightness < 0.5 {
		return 0
	}
	across, down = across-2-10*noise.Hash(column, row, 2), down-2-10*noise.Hash(column, row, 3)
	return brightness * brightness * noise.Smooth(1.3*brightness, 0, across*across+down*down)
}
