package ground

import (
	"math"

	"recess/games/raiden"
	"recess/widgets/raidenfield/internal/noise"
	"recess/widgets/raidenfield/internal/tone"
)

// The stage data relies on these: vehicles keep to the two lanes and the middle.
const (
	westRoad, eastRoad = 120, 360
	middle             = raiden.Width / 2
)

const trackHalfWidth = 17

func fromMiddle(x float64) float64 { return math.Abs(x - middle) }

func fromRoad(x float64) float64 { return math.Abs(fromMiddle(x) - (eastRoad-westRoad)/2) }

// repeat returns which of a row of equal lengths v lies in, and how far into it.
func repeat(v, length float64) (index int, into float64) {
	whole := math.Floor(v / length)
	return int(whole), v - whole*length
}

// stripe is 1 within halfWidth of a line that is distance away, with a smooth edge.
func stripe(distance, halfWidth float64) float64 {
	return noise.Smooth(halfWidth+0.4, halfWidth-0.4, math.Abs(distance))
}

// stripes is stripe for lines at every multiple of spacing.
func stripes(v, spacing, halfWidth float64) float64 {
	_, into := repeat(v+spacing/2, spacing)
	return stripe(into-spacing/2, halfWidth)
}

// railway is the colours of a track.
type railway struct{ ballast, sleeper tone.Tone }

var railSteel = tone.Hex(0x9498a0)

// over lays the track on the ground, at a distance from its middle.
func (r railway) over(beside tone.Tone, distance, y, speck float64) tone.Tone {
	if distance > trackHalfWidth+4 {
		return beside
	}
	return beside.Mix(r.ballast.Lit(0.4*speck), noise.Smooth(trackHalfWidth+2, trackHalfWidth-2, distance+4*speck)).
		Mix(r.sleeper, stripe(distance, 13)*stripes(y, 8, 1.7)).
		Lit(-0.4*stripe(distance-9, 2)).Mix(railSteel, stripe(distance-9, 0.9))
}

func railsWithin(distance float64) Surface {
	if distance < trackHalfWidth {
		return Rails
	}
	return Land
}
