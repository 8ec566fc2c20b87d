package gamepad

import (
	"math"
	"slices"

	"recess/widgets/keys"
)

const (
	// A worn stick rests up to a fifth off its centre, and few reach the rim on a diagonal.
	deadZone, fullLean = 0.22, 0.92
	// A stick presses a direction at one lean and lets go at a lesser one, so that a tremor presses nothing twice.
	pressLean, releaseLean = 0.55, 0.38
	// It turns to another direction only where that is so much the stronger: some 8° past the diagonal.
	turnRatio = 1.3
	// Some systems give half way for a trigger that has not yet been touched.
	pressPull, releasePull = 0.58, 0.52
)

// directions are the buttons of one stick.
type directions struct{ up, down, left, right keys.Button }

var (
	leftStick  = directions{keys.LeftStickUp, keys.LeftStickDown, keys.LeftStickLeft, keys.LeftStickRight}
	rightStick = directions{keys.RightStickUp, keys.RightStickDown, keys.RightStickLeft, keys.RightStickRight}
)

func (d directions) all() [4]keys.Button { return [...]keys.Button{d.up, d.down, d.left, d.right} }

// toward returns how far a stick leans to one of its buttons, and false for any other.
func (d directions) toward(button keys.Button, lean Lean) (float64, bool) {
	switch button {
	case d.up:
		return -lean.Y, true
	case d.down:
		return lean.Y, true
	case d.left:
		return -lean.X, true
	case d.right:
		return lean.X, true
	default:
		return 0, false
	}
}

// State is a pad with its dead zones taken off. Its zero value is a pad at rest.
type State struct {
	// Down lists all that counts as pressed. A stick presses one direction at a time, as a snake or a menu needs.
	Down        []keys.Button
	left, right Lean
}

// Next returns the state that follows on a reading.
func (s State) Next(r Reading) State {
	next := State{Down: slices.Clone(r.Down), left: r.LeftStick.live(), right: r.RightStick.live()}
	next.Down = s.addTrigger(next.Down, keys.LeftTrigger, r.LeftTrigger)
	next.Down = s.addTrigger(next.Down, keys.RightTrigger, r.RightTrigger)
	next.Down = s.addStick(next.Down, leftStick, r.LeftStick)
	next.Down = s.addStick(next.Down, rightStick, r.RightStick)
	return next
}

func (s State) addTrigger(down []keys.Button, trigger keys.Button, pull float64) []keys.Button {
	if pull > pressPull || pull > releasePull && slices.Contains(s.Down, trigger) {
		return append(down, trigger)
	}
	return down
}

func (s State) addStick(down []keys.Button, stick directions, lean Lean) []keys.Button {
	var chosen keys.Button
	strongest, length := 0.0, math.Hypot(lean.X, lean.Y)
	for _, button := range stick.all() {
		strength, _ := stick.toward(button, lean)
		needed := pressLean
		if slices.Contains(s.Down, button) {
			strength, needed = strength*turnRatio, releaseLean
		}
		if strength > strongest {
			if chosen, strongest = button, strength; length < needed {
				chosen = ""
			}
		}
	}
	if chosen == "" {
		return down
	}
	return append(down, chosen)
}

// live stretches what lies between the dead zone and the full lean over the whole range, keeping the angle.
func (l Lean) live() Lean {
	length := math.Hypot(l.X, l.Y)
	if !(length > deadZone) { // also for what is no number
		return Lean{}
	}
	scale := min((length-deadZone)/(fullLean-deadZone), 1) / length
	return Lean{X: l.X * scale, Y: l.Y * scale}
}

// Lean returns how far a stick leans in a direction, from 0 to 1, and false for a button that is no stick's direction.
func (s State) Lean(button keys.Button) (float64, bool) {
	lean, ok := leftStick.toward(button, s.left)
	if !ok {
		lean, ok = rightStick.toward(button, s.right)
	}
	return max(lean, 0), ok
}

// AtRest reports whether nothing is touched.
func (s State) AtRest() bool { return len(s.Down) == 0 && s.left == Lean{} && s.right == Lean{} }
