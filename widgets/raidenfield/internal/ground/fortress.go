package ground

import (
	"math"

	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

const (
	plateWidth, plateLength = 40, 64
	moatMiddle              = 154 // from the middle of the field
	moatHalfWidth           = 12
	bayLength               = 104
)

var (
	armourPlate = tone.Hex(0x4b4c5c)
	fortLine    = railway{ballast: tone.Hex(0x2a2a34), sleeper: tone.Hex(0x4c4a54)}
	slag        = tone.Ramp{
		{At: -0.3, Tone: tone.Hex(0xa8602a)},
		{At: -0.1, Tone: tone.Hex(0x88341c)},
		{At: 0.05, Tone: tone.Hex(0x50201c)},
		{At: 0.2, Tone: tone.Hex(0x2c1c20)},
	}
)

type fortress struct{}

func (fortress) surface(x, _ float64) Surface { return railsWithin(fromMiddle(x)) }

func (fortress) shade(pixels []byte, x, y, step float64) {
	stains, grain, crust := noise.Rolling().Line(y*0.5), noise.Rolling().Line(y*5), noise.Puffy().Line(y*1.9)
	bridged := stripes(y, 2*bayLength, 9)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		aside, speck := fromMiddle(x), grain.At(x*5)
		toMoat := math.Abs(aside-moatMiddle) - moatHalfWidth
		var colour tone.Tone
		switch road := fromRoad(x); {
		case toMoat < 0:
			colour = slag.At(crust.At(x*1.9)).Lit(-0.6*noise.Smooth(-4, 0, toMoat)).Mix(armourPlate.Lit(-0.35*stripes(x, 3, 0.5)), bridged)
		case road < 17:
			colour = tone.Hex(0x353642).Lit(0.35*stripes(y+0.7*road, 12, 1.3) - 0.3*stripe(road-16, 1.2))
		case road < 22:
			colour = tone.Hex(0x2c2c34).Mix(tone.Hex(0x857240), stripes(y+aside, 14, 3.5))
		default:
			colour = shadePlate(x, y, aside)
		}
		glow := 0.16 * noise.Smooth(26, 0, math.Abs(toMoat))
		colour = colour.Lit(0.22*stains.At(x*0.5)+0.07*speck).Mix(slag[0].Tone, glow)
		fortLine.over(colour, aside, y, speck).Put(pixels[i:], 1)
	}
}

// shadePlate colours the deck: bevelled plates, of which some are grates over the furnace and some hatches.
func shadePlate(x, y, aside float64) tone.Tone {
	column, across := repeat(x-plateWidth/2, plateWidth)
	row, down := repeat(y+float64(column&1)*plateLength/2, plateLength)
	toEdge := min(across, plateWidth-across, down, plateLength-down)
	sort := noise.Hash(int((aside+plateWidth/2)/plateWidth), row, 8) // the same on both sides
	colour := armourPlate.Lit(0.25 * (sort - 0.5))
	switch {
	case toEdge < 0.8:
		return colour.Lit(-0.55)
	case toEdge < 2.2 && min(across, down) < 2.2:
		return colour.Lit(0.28)
	case toEdge < 2.2:
		return colour.Lit(-0.25)
	case toEdge > 7 && sort < 0.22:
		return slag.At(-0.12).Lit(-0.25).Mix(colour.Lit(-0.3), max(stripes(down, 5, 1.4), stripes(across, 10, 0.8)))
	case sort > 0.8:
		out := math.Hypot(across-plateWidth/2, down-plateLength/2)
		return colour.Lit(0.2*stripe(out-11, 0.8) - 0.4*stripe(out-13, 0.8) - 0.3*stripe(out, 10)*stripe(across-plateWidth/2, 0.6))
	}
	return colour.Lit(0.3 * stripe(toEdge-5, 0.8) * stripes(across-5, 10, 0.8) * stripes(down-5, 9, 0.8))
}

var fortWorks = [...]art.Picture{art.Turbine, art.Keep, art.Conduit}

func (fortress) furnish(s *strip) {
	first, last := s.cells(bayLength, 24)
	for row := first; row <= last; row++ {
		work := pick(fortWorks[:], noise.Hash(0, row, 4))
		s.erect(work, 35, (float64(row)+0.5)*bayLength, 6)
		s.erect(work, 445, (float64(row)+0.5)*bayLength, 6)
	}
}
