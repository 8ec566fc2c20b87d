package ground

import (
	"math"

	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

// It is dusk, since bullets would be lost on white snow.
var (
	drift     = tone.Hex(0x8998b2)
	driftBlue = tone.Hex(0x5c6c92)
	ice       = tone.Hex(0x486c88)
	snowLine  = railway{ballast: tone.Hex(0x66708a), sleeper: tone.Hex(0x403c48)}
)

// woodland is above 0 where pines grow, and well below it on frozen lakes.
func woodland(hills *noise.Line, x float64) float64 {
	return hills.At(x*0.21+120)*(0.6+noise.Smooth(110, 170, fromMiddle(x))) - 0.1 + 0.22*noise.Smooth(110, 200, fromMiddle(x))
}

func hillsAt(y float64) noise.Line { return noise.Rolling().Line(y * 0.21) }

type snow struct{}

func (snow) surface(x, _ float64) Surface { return railsWithin(fromRoad(x)) }

func (snow) shade(pixels []byte, x, y, step float64) {
	hills, grain := hillsAt(y), noise.Rolling().Line(y*5)
	lumps, sunward := noise.Puffy().Line(y*0.42), noise.Puffy().Line((y-4)*0.42)
	cracks := noise.Rolling().Line(y*0.8 + 77)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		speck, slope := grain.At(x*5), lumps.At(x*0.3)-sunward.At((x-3)*0.3)
		colour := drift.Lit(0.9*max(slope, 0)+0.05*speck).Mix(driftBlue, 0.7*noise.Smooth(0.02, -0.2, slope))
		// The railway runs on a bank, so no lake comes near it.
		if depth := -0.2 - woodland(&hills, x) - 0.4*noise.Smooth(46, 18, fromRoad(x)); depth > -0.02 {
			crack := noise.Smooth(0.014, 0, math.Abs(math.Abs(cracks.At(x*0.8))-0.1))
			lake := ice.Lit(0.25*cracks.At(x*0.3)-0.8*min(depth, 0.25)-0.2*noise.Smooth(0.025, 0, depth)).Mix(drift, 0.55*crack)
			colour = colour.Lit(0.12*noise.Smooth(-0.02, 0, depth)).Mix(lake, noise.Smooth(0, 0.006, depth))
		}
		snowLine.over(colour, fromRoad(x), y, speck).Put(pixels[i:], 1)
	}
}

func (snow) furnish(s *strip) {
	s.scatter(16, 28, func(x, y, chance float64) {
		if fromMiddle(x) < 152 {
			return
		}
		hills := hillsAt(y)
		switch wood := woodland(&hills, x); {
		case wood > 0.08 && chance < 0.72:
			s.place(art.Pine, x, y, 5)
		case wood > -0.12 && wood < 0 && chance < 0.025 && fromMiddle(x) > 170:
			s.place(art.Cabin, x, y, 4)
		case wood > -0.15 && chance > 0.96:
			s.place(art.Rock, x, y, 2)
		}
	})
}
