package teach

import (
	"math"

	"fyne.io/fyne/v2"
)

// Gesture is what the hand does.
type Gesture uint8

// The gestures.
const (
	Tap Gesture = iota
	Hold
	// Swipe goes across and then up, and Drag to and fro.
	Swipe
	Drag
	Pinch
	TwoSwipes
)

// pose is a hand at one moment, in Fyne's units.
type pose struct {
	offset fyne.Position
	// lifted is how far the finger is off the glass, and spot the radius of its touch.
	lifted, spot float32
}

const fingertip = 15

// ramp goes smoothly from 0 to 1 between two shares of a beat.
func ramp(share, from, to float32) float32 {
	x := min(max((share-from)/(to-from), 0), 1)
	return x * x * (3 - 2*x)
}

// pressed is a finger that is down between two shares of a beat.
func pressed(share, from, to float32, offset fyne.Position) pose {
	const moment, height = 0.1, 12
	down := ramp(share, from-moment, from) - ramp(share, to, to+moment)
	return pose{offset: offset, lifted: height * (1 - down), spot: fingertip * down}
}

func swipe(share, from, way float32) pose {
	return pressed(share, 0.1, 0.85, fyne.NewPos(from+way*(ramp(share, 0.15, 0.45)-0.5), 10-40*ramp(share, 0.5, 0.8)))
}

// poses returns the hands at a share of a beat.
func (g Gesture) poses(share float32) []pose {
	switch g {
	case Tap:
		return []pose{pressed(share, 0.4, 0.5, fyne.Position{})}
	case Hold:
		p := pressed(share, 0.15, 0.85, fyne.Position{})
		p.spot *= 1 + ramp(share, 0.15, 0.8)
		return []pose{p}
	case Swipe:
		return []pose{swipe(share, 0, 80)}
	case Drag:
		return []pose{{offset: fyne.NewPos(56*float32(math.Sin(2*math.Pi*float64(share))), 0), spot: fingertip}}
	case Pinch:
		apart := 28 + 44*ramp(share, 0.2, 0.75)
		return []pose{pressed(share, 0.1, 0.85, fyne.NewPos(-apart, 0)), pressed(share, 0.1, 0.85, fyne.NewPos(apart, 0))}
	default:
		return []pose{swipe(share, -90, -50), swipe(share, 90, 50)}
	}
}
