package ground

import (
	"math"

	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

const (
	slabSide   = 40
	apronSpan  = 520 // from one painted circle to the next
	plotLength = 150
)

var (
	concrete    = tone.Hex(0x6f7170)
	safetyPaint = tone.Hex(0x9a8c4e)
	marsh       = tone.Ramp{
		{At: -0.2, Tone: tone.Hex(0x34505a)},
		{At: -0.13, Tone: tone.Hex(0x466462)},
		{At: -0.11, Tone: tone.Hex(0x5e6048)},
		{At: 0.3, Tone: tone.Hex(0x475a3e)},
	}
)

type launchSite struct{}

func (launchSite) surface(_, _ float64) Surface { return Land }

func (launchSite) shade(pixels []byte, x, y, step float64) {
	stains, streaks, grain := noise.Rolling().Line(y*0.4), noise.Rolling().Line(y*0.12), noise.Rolling().Line(y*5)
	row, _ := repeat(y, slabSide)
	_, along := repeat(y, apronSpan)
	joint := stripes(y, slabSide, 0.5)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		stain, speck := stains.At(x*0.4), grain.At(x*5)
		var colour tone.Tone
		switch road, aside := fromRoad(x), fromMiddle(x); {
		case road < 18:
			colour = tarmac.Lit(0.2*streaks.At(x*4)+0.08*speck).Mix(safetyPaint, stripe(road-15.5, 0.7)).
				Mix(streetPaint, stripe(road, 0.7)*stripes(y, 26, 6))
		case aside > 144:
			colour = marsh.At(stain + 0.1*speck).Lit(0.18*speck - 0.35*noise.Smooth(149, 144, aside))
		default:
			slab := noise.Hash(int(x/slabSide), row, 7) - 0.5
			colour = concrete.Mix(safetyPaint, apronMarks(aside, along-apronSpan/2)*(0.8+0.5*speck)).
				Lit(0.11*slab + 0.18*stain + 0.06*speck - 0.3*max(joint, stripes(x, slabSide, 0.5)) - 0.5*max(streaks.At(x*2.5)-0.15, 0))
		}
		colour.Put(pixels[i:], 1)
	}
}

// apronMarks returns how much paint there is at a place, given from the middle of the nearest circle.
func apronMarks(x, y float64) float64 {
	switch out, far := math.Sqrt(x*x+y*y), math.Abs(y); {
	case x > 96:
		return 0
	case out < 90:
		return max(stripe(out-84, 2), stripe(out-52, 0.8), stripe(out-68, 7)*max(stripe(x, 3), stripe(y, 3)), stripe(out, 9))
	case far > apronSpan/2-9:
		return stripes(x+far, 18, 4.5)
	default:
		return stripe(x, 30) * stripes(y+x, 60, 3) * stripe(far-170, 58)
	}
}

var siteWorks = [...]art.Picture{art.Pad, art.Spheres, art.Booster, art.Pad, art.Palm}

func (launchSite) furnish(s *strip) {
	first, last := s.cells(plotLength, 40)
	for row := first; row <= last; row++ {
		for side, x := range [...]float64{45, 435} {
			y := (float64(row) + 0.5) * plotLength
			if work := pick(siteWorks[:], noise.Hash(side, row, 4)); work != art.Palm {
				s.place(work, x, y, 1.5)
				continue
			}
			for i := range 9 {
				s.place(art.Palm, x+70*noise.Hash(i, row, side)-35, y+13*float64(i-4), 4)
			}
		}
	}
}
