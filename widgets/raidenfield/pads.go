package raidenfield

import (
	"math"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

var _ arena.Analog = (*Field)(nil)

// Push gives one of Solo's actions to the fighter of a pad. A fighter who flies alone follows every pad.
func (f *Field) Push(pad int, action keys.Action, force float64) {
	if len(f.poses) == 1 || f.apart {
		pad = 0
	}
	if pad < 0 || pad >= len(f.poses) {
		return
	}
	c := &f.controls[pad]
	switch force = min(max(force, 0), 1); action {
	case Solo.Up:
		c.stick.up = force
	case Solo.Down:
		c.stick.down = force
	case Solo.Left:
		c.stick.left = force
	case Solo.Right:
		c.stick.right = force
	default:
		c.set(&Solo, action, force > 0)
	}
}

// stick is how hard a pad pushes in each direction.
type stick struct{ up, down, left, right float64 }

// speedSteps is how finely a stick is read. A replay stores each change, and a thumb is never quite still.
const speedSteps = 16

// move is the way that the stick asks for in one step.
func (s stick) move() raiden.Point {
	along := func(force float64) int32 {
		return int32(math.Round(force*speedSteps)) * raiden.FighterSpeed / speedSteps
	}
	return raiden.Point{X: along(s.right - s.left), Y: along(s.down - s.up)}
}
