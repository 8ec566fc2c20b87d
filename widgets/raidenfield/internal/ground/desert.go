package ground

import (
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

var (
	sand       = tone.Hex(0x9a7f55)
	desertLine = railway{ballast: tone.Hex(0x7a6a54), sleeper: tone.Hex(0x4c3c2e)}
	// strata colours a mesa by its height: scree, a cliff, a ledge, a second cliff and the top.
	strata = tone.Ramp{
		{At: 0, Tone: tone.Hex(0x8c6c48)},
		{At: 0.05, Tone: tone.Hex(0x7c5238)},
		{At: 0.1, Tone: tone.Hex(0x8a5c3e)},
		{At: 0.11, Tone: tone.Hex(0x98704c)},
		{At: 0.2, Tone: tone.Hex(0x7e5038)},
		{At: 0.25, Tone: tone.Hex(0x8c5c40)},
		{At: 0.26, Tone: tone.Hex(0xa07a54)},
	}
)

// ridges is the height of the rock along one y. It rises above 0 only beyond the lanes.
type ridges struct{ broad, fine noise.Line }

func ridgesAt(y float64) ridges {
	return ridges{broad: noise.Rolling().Line(y*0.23 + 60), fine: noise.Rolling().Line(y * 0.9)}
}

func (r *ridges) height(x float64) float64 {
	return 0.75*r.broad.At(x*0.23) + 0.13*r.fine.At(x*0.9) - 0.55 + 0.66*noise.Smooth(125, 205, fromMiddle(x))
}

// terraced turns a smooth height into two steep steps.
func terraced(height float64) float64 {
	return noise.Smooth(0.02, 0.1, height) + noise.Smooth(0.19, 0.25, height)
}

type desert struct{}

func (desert) surface(x, _ float64) Surface { return railsWithin(fromMiddle(x)) }

func (desert) shade(pixels []byte, x, y, step float64) {
	rock, sunward, far := ridgesAt(y), ridgesAt(y-1.6), ridgesAt(y-12)
	winds, eddies, grain := noise.Rolling().Line(y*0.2), noise.Rolling().Line(y*0.9+30), noise.Rolling().Line(y*5)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		wind, eddy, speck := winds.At(x*0.2), eddies.At(x*0.9), grain.At(x*5)
		// A dune rises slowly toward the sun, and drops steeply into its own shade.
		_, dune := repeat((y+0.55*x)/105+1.7*wind, 1)
		_, ripple := repeat((y+0.7*x)/5+9*wind+2.2*eddy, 1)
		lee := noise.Smooth(0.7, 0.715, dune) * noise.Smooth(1, 0.74, dune)
		colour := sand.Lit(0.15*dune*noise.Smooth(1, 0.7, dune) - 0.27*lee + 0.11*(1-lee)*(max(ripple, 1-ripple)-0.8) + 0.05*speck)
		if road := fromRoad(x) + 3*eddy; road < 20 {
			colour = colour.Mix(tone.Hex(0x8a7454).Lit(0.12*speck-0.2*stripe(road-9, 2.2)), 0.85*noise.Smooth(20, 13, road))
		}
		if fromMiddle(x) > 125 {
			height := rock.height(x)
			terrace := terraced(height)
			colour = colour.Mix(strata.At(height).Lit(0.2*speck), noise.Smooth(-0.02, 0.02, height)).
				Lit(0.75*(terrace-terraced(sunward.height(x-1.2))) - 0.3*noise.Smooth(0.15, 0.6, terraced(far.height(x-9))-terrace))
		}
		desertLine.over(colour, fromMiddle(x), y, speck).Put(pixels[i:], 1)
	}
}

func (desert) furnish(s *strip) {
	s.scatter(30, 16, func(x, y, chance float64) {
		switch {
		case fromRoad(x) < 24 || fromMiddle(x) < 26:
		case chance < 0.09:
			s.place(art.Shrub, x, y, 1.5)
		case chance < 0.13 && fromMiddle(x) > 140:
			s.place(art.Rock, x, y, 2)
		}
	})
	const spacing = 190
	first, last := s.cells(spacing, 60)
	for row := first; row <= last; row++ {
		x, y := 48+384*float64(row&1), float64(row)*spacing
		if rock := ridgesAt(y); rock.height(x) < 0 {
			s.place([...]art.Picture{art.Temple, art.Pump}[row>>1&1], x, y, 3)
		}
	}
}
