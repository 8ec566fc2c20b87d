package snakefield

import (
	"math"

	"recess/games/snake"
	"recess/widgets/arena"
)

var (
	_ arena.Touchable = (*Field)(nil)
	_ arena.Turnable  = (*Field)(nil)
)

// swipeLength is how far a finger goes for one turn, in Fyne's units.
const swipeLength = 16

// swipe is one finger's way since it last made a turn.
type swipe struct {
	way point
	// steered is set once the finger has made a turn, towards last.
	steered bool
	last    snake.Direction
}

// SetTurned shows the board with its north at the left, which puts the left half's start on the left.
// Only a phone's view calls it, so from then on fruit and heads are drawn for a small screen.
func (f *Field) SetTurned(turned bool) { f.turned, f.handheld = turned, true }

// Touch steers as soon as a finger has gone far enough, and again each time that it changes course.
// A finger on the left half of the screen has the left hand's snake.
func (f *Field) Touch(touch arena.Touch) {
	s := &f.swipes[touch.Finger]
	if touch.Phase != arena.FingerMoved {
		*s = swipe{}
		return
	}
	s.way = s.way.plus(sheet{turned: f.turned}.onBoard(point{float64(touch.Moved.DX), float64(touch.Moved.DY)}))
	if max(math.Abs(s.way.x), math.Abs(s.way.y)) < swipeLength {
		return
	}
	direction, hand := directionOf(s.way), snake.RightHand
	if touch.LeftHalf {
		hand = snake.LeftHand
	}
	if !s.steered || direction != s.last {
		f.turnHand(hand, direction)
	}
	*s = swipe{steered: true, last: direction}
}

func directionOf(way point) snake.Direction {
	switch {
	case way.x > math.Abs(way.y):
		return snake.East
	case -way.x > math.Abs(way.y):
		return snake.West
	case way.y > 0:
		return snake.South
	default:
		return snake.North
	}
}
