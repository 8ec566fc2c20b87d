package arena

import "recess/widgets/keys"

// Seated is a Field on which each gamepad has a player of its own: the first pad, 0, has the first. Every pad
// has the actions of one who plays alone. A Field that is neither Seated nor Analog takes pads as it takes keys.
type Seated interface {
	PressOn(pad int, action keys.Action)
}

// Analog is a Field that seats pads likewise, and follows how far a stick leans.
type Analog interface {
	// Push says how hard an action is pushed from now on, from 0 to 1. A button gives one or the other.
	Push(pad int, action keys.Action, force float64)
}
