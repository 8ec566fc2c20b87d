package raidenfield

import (
	"math"

	"recess/games/raiden"
	"recess/widgets/arena"
)

var _ arena.Touchable = (*Field)(nil)

const (
	// mostOwed bounds the steps for which the fighter flies on after a finger that was too fast for it.
	mostOwed = 8
	// fingerReach is how far from the middle of a fingertip, in Fyne's units, the whole fighter shows beside it.
	fingerReach = 52
	// wall is how near an edge of the field a fighter can count on getting.
	wall = 32 * raiden.Pixel
)

// drag is the first player's finger.
type drag struct {
	// used turns the guns on for good at the first touch, so that the finger is free to lift.
	used bool
	down [arena.MaxFingers]bool
	// charging holds fire from the landing of a second finger until the charge is full, so that a thumb may rest there.
	charging bool
	// gain is the sensitivity less one.
	gain float64
	// x and y are the way that the fighter has yet to follow, in a Point's units.
	x, y float64
}

// FireByItself turns the first fighter's guns on without waiting for a touch.
func (f *Field) FireByItself() { f.drag.used = true }

// SetSensitivity says how far the fighter flies on the screen for each unit that a finger moves. It starts at 1.
func (f *Field) SetSensitivity(times float64) { f.drag.gain = times - 1 }

// Touch moves the first fighter as the finger moves, wherever on the screen that is, and keeps it out from under the finger.
func (f *Field) Touch(touch arena.Touch) {
	d := &f.drag
	d.used, d.down[touch.Finger] = true, touch.Phase != arena.FingerUp
	if touch.Phase != arena.FingerMoved {
		d.charging = d.down[0] && d.down[1] && f.game.Rules() > 1
	}
	if touch.Phase == arena.FingerUp || touch.Field.Width <= 0 {
		return
	}
	scale := raiden.Width * raiden.Pixel / float64(touch.Field.Width)
	pace := scale * (1 + d.gain)
	d.x, d.y = limited(d.x+float64(touch.Moved.DX)*pace, d.y+float64(touch.Moved.DY)*pace, mostOwed*raiden.DragSpeed)

	at := f.game.Fighter(f.own).Pos
	goal := spot{min(max(float64(at.X)+d.x, wall), raiden.Width*raiden.Pixel-wall), min(max(float64(at.Y)+d.y, wall), raiden.Height*raiden.Pixel-wall)}
	if shown := inSight(goal, spot{float64(touch.At.X) * scale, float64(touch.At.Y) * scale}, fingerReach*scale); shown != goal {
		d.x, d.y = shown.x-float64(at.X), shown.y-float64(at.Y)
	}
}

// inSight returns goal, or if a fingertip or the joint below it would hide that, the place above where it shows.
// At the top of the field it is the place beside.
func inSight(goal, finger spot, reach float64) spot {
	across := goal.x - finger.x
	if math.Abs(across) >= reach {
		return goal
	}
	switch above := finger.y - math.Sqrt(reach*reach-across*across); {
	case goal.y <= above || goal.y >= finger.y+reach:
		return goal
	case above >= wall:
		return spot{goal.x, above}
	}
	beside := finger.x + math.Copysign(reach, across)
	if beside < wall || beside > raiden.Width*raiden.Pixel-wall {
		beside = 2*finger.x - beside
	}
	return spot{beside, goal.y}
}

func limited(x, y, length float64) (float64, float64) {
	share := min(length/math.Hypot(x, y), 1)
	return x * share, y * share
}

// addTo puts one step's worth of the drag into an input.
func (d *drag) addTo(input raiden.Input, fighter raiden.Fighter) raiden.Input {
	if !d.used {
		return input
	}
	if d.charging = d.charging && fighter.Charge < 100; !d.charging {
		input.Buttons |= raiden.Fire
	}
	x, y := limited(d.x, d.y, float64(fighter.DragSpeed))
	if move := (raiden.Point{X: int32(x), Y: int32(y)}); move != (raiden.Point{}) {
		input.Move, input.Buttons = move, input.Buttons|raiden.Drag
		d.x, d.y = d.x-float64(move.X), d.y-float64(move.Y)
	}
	return input
}
