package raidenfield

import (
	"math"

	"recess/games/raiden"
	"recess/widgets/arena"
)

var _ arena.Touchable = (*Field)(nil)

// mostOwed bounds the steps for which the fighter flies on after a finger that was too fast for it.
const mostOwed = 8

// drag is the first player's finger.
type drag struct {
	// used turns the guns on for good at the first touch, so that the finger is free to lift.
	used bool
	// x and y are the way that the fighter has yet to follow, in a Point's units.
	x, y float64
}

// FireByItself turns the first fighter's guns on without waiting for a touch.
func (f *Field) FireByItself() { f.drag.used = true }

// Touch moves the first fighter as the finger moves, wherever on the screen that is.
func (f *Field) Touch(touch arena.Touch) {
	d := &f.drag
	d.used = true
	if touch.Phase != arena.FingerMoved || touch.Field.Width <= 0 {
		return
	}
	scale := raiden.Width * raiden.Pixel / float64(touch.Field.Width)
	d.x, d.y = limited(d.x+float64(touch.Moved.DX)*scale, d.y+float64(touch.Moved.DY)*scale, mostOwed*raiden.DragSpeed)
}

func limited(x, y, length float64) (float64, float64) {
	share := min(length/math.Hypot(x, y), 1)
	return x * share, y * share
}

// addTo puts one step's worth of the drag into an input.
func (d *drag) addTo(input raiden.Input) raiden.Input {
	if !d.used {
		return input
	}
	input.Buttons |= raiden.Fire
	x, y := limited(d.x, d.y, raiden.DragSpeed)
	if move := (raiden.Point{X: int32(x), Y: int32(y)}); move != (raiden.Point{}) {
		input.Move, input.Buttons = move, input.Buttons|raiden.Drag
		d.x, d.y = d.x-float64(move.X), d.y-float64(move.Y)
	}
	return input
}
