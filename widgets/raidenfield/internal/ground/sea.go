package ground

import (
	"math"

	"recess/games/raiden"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

// coast colours the sea bed and the islands by their height above the water.
var coast = tone.Ramp{
	{At: -0.75, Tone: tone.Hex(0x1b3a5a)},
	{At: -0.4, Tone: tone.Hex(0x224d6c)},
	{At: -0.17, Tone: tone.Hex(0x2b6a7e)},
	{At: -0.03, Tone: tone.Hex(0x4b9090)},
	{At: -0.008, Tone: tone.Hex(0xa9c6be)},
	{At: 0.002, Tone: tone.Hex(0x928c6c)},
	{At: 0.03, Tone: tone.Hex(0xada17a)},
	{At: 0.075, Tone: tone.Hex(0xa39a70)},
	{At: 0.09, Tone: tone.Hex(0x627a48)},
	{At: 0.35, Tone: tone.Hex(0x3a5a3a)},
}

var foam = tone.Hex(0xb7d3da)

// seaBed is the height of the ground along one y.
type seaBed struct{ broad, fine noise.Line }

func seaBedAt(y float64) seaBed {
	// The two repeat at different distances, so the coast as a whole does not.
	return seaBed{broad: noise.Rolling().Line(y * 0.19), fine: noise.Rolling().Line(y*0.53 + 90)}
}

// height rises toward both sides, which leaves a channel down the middle for the ships.
func (b *seaBed) height(x float64) float64 {
	toSide := noise.Smooth(85, 250, math.Abs(x-raiden.Width/2))
	return (0.4+0.55*toSide)*b.broad.At(x*0.19+40) + 0.17*b.fine.At(x*0.53) - 0.52 + 0.56*toSide
}

type sea struct{}

func (sea) surface(x, y float64) Surface {
	if bed := seaBedAt(y); bed.height(x) < 0 {
		return Water
	}
	return Land
}

func (sea) shade(pixels []byte, x, y, step float64) {
	bed := seaBedAt(y)
	swell, chop, grain := noise.Rolling().Line(y*1.3), noise.Rolling().Line(y*5.3), noise.Rolling().Line(y*4)
	for i := 0; i < len(pixels); i, x = i+4, x+step {
		height := bed.height(x)
		colour := coast.At(height)
		if height > 0 {
			colour = colour.Lit(0.2 * grain.At(x*4))
		} else {
			drift, ripple := swell.At(x*0.7), chop.At(x*1.9)
			// A slow rise and a short fall read as a wave with the sun behind it.
			phase := (y+0.3*x)/15 + 2.4*drift + 0.5*ripple
			phase -= math.Floor(phase)
			wave := phase * noise.Smooth(1, 0.75, phase)
			surf := noise.Smooth(0.009, 0, math.Abs(height+0.05+0.03*ripple))
			colour = colour.Lit(0.15*wave+0.13*ripple-0.05).Mix(foam, 0.3*surf+0.4*noise.Smooth(0.85, 1.15, wave+0.8*ripple))
		}
		colour.Put(pixels[i:], 1)
	}
}

func (sea) furnish(s *strip) {
	s.scatter(16, 24, func(x, y, chance float64) {
		bed := seaBedAt(y)
		switch height := bed.height(x); {
		case height > 0.2 && chance < 0.8:
			s.place(trees[int(chance*6)], x, y, 4)
		case height > 0.07 && chance < 0.45:
			s.place(art.Palm, x, y, 4)
		case height > -0.1 && height < -0.01 && chance < 0.05:
			s.place(art.Rock, x, y, 1)
		}
	})
}
