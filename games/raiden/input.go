package raiden

import "recess/games/raiden/internal/fixed"

// The farthest that a fighter moves in one step, in a Point's units, in version 1 of the rules.
// [Fighter] has the speeds in any game.
const (
	FighterSpeed = 9 * Pixel / 2
	SlowSpeed    = 2 * Pixel
	DragSpeed    = 3 * FighterSpeed
)

// Buttons is the set of buttons that are down during a step.
type Buttons uint8

// The buttons.
const (
	// Fire works the gun and the missiles.
	Fire Buttons = 1 << iota
	// Bomb drops one bomb each time that it goes down.
	Bomb
	// Slow holds the fighter to SlowSpeed.
	Slow
	// Drag says that the movement is a finger's, and allows it DragSpeed.
	Drag
	// Continue gives every player new lives once the last is lost. From version 2 of the rules, it also
	// brings back a player who is out while the other flies on.
	Continue
)

// Input is what one player asks for in one step.
type Input struct {
	// Move is the wanted movement. One longer than the fighter's Speed, or than the buttons
	// allow, is cut to that length, so a diagonal is no faster than a straight line.
	Move    Point
	Buttons Buttons
}

func (in Input) movement(t *craftSpec) fixed.Vec {
	switch move := fixed.Vec(in.Move); {
	case in.Buttons&Slow != 0:
		return move.Limit(t.slowSpeed)
	case in.Buttons&Drag != 0:
		return move.Limit(t.dragSpeed)
	default:
		return move.Limit(t.speed)
	}
}
