// Package input is the one layer that turns keys, gamepads and on-screen buttons into actions.
// What lies under it knows only actions.
package input

import (
	"fyne.io/fyne/v2"

	"recess/widgets/keys"
)

// Stroke is what happened to an action.
type Stroke uint8

// The strokes.
const (
	Pressed Stroke = iota
	// Repeated comes again and again while a key or a button is held.
	Repeated
	Released
	// Pushed tells the Force of a pad's action in each frame of play, until that is 0.
	Pushed
)

// Event is one thing that a player has done.
type Event struct {
	Action keys.Action
	Stroke Stroke
	// Pad is the number of the gamepad, from 1. It is 0 for keys and fingers.
	Pad int
	// Force goes with Pushed, from 0 to 1.
	Force float64

	source source
}

// source tells apart the things that can hold an action down.
type source struct {
	scanCode int
	name     fyne.KeyName
	pad      int
	button   keys.Button
	touched  keys.Action
}

// Is reports whether the event is the press of an action.
func (e Event) Is(action keys.Action) bool { return e.Stroke == Pressed && e.Action == action }

// Steps reports whether the event is a press or a repeat.
func (e Event) Steps() bool { return e.Stroke == Pressed || e.Stroke == Repeated }

// The actions of whatever is not play: panels, menus and dialogs. They cannot be rebound, so no player is locked out.
const (
	Up    keys.Action = "go.up"
	Down  keys.Action = "go.down"
	Left  keys.Action = "go.left"
	Right keys.Action = "go.right"
	// Next goes round everything, in the order of reading.
	Next   keys.Action = "go.next"
	Choose keys.Action = "go.choose"
	// Back leaves a panel that has a way back.
	Back keys.Action = "go.back"
	// Leave takes one step out, from wherever the player is.
	Leave keys.Action = "go.leave"
	// Finish confirms a dialog, from any of its fields.
	Finish keys.Action = "go.finish"
	// Second and Third are whatever else a field can do, such as to star a line or to erase a letter.
	Second     keys.Action = "go.second"
	Third      keys.Action = "go.third"
	PageBack   keys.Action = "go.page-back"
	PageOn     keys.Action = "go.page-on"
	ScrollUp   keys.Action = "go.scroll-up"
	ScrollDown keys.Action = "go.scroll-down"
)

// Navigation returns those actions' keys and buttons. It leaves out Space, which is for play.
func Navigation() keys.Table {
	return keys.Table{
		keys.Bind(Up, fyne.KeyUp).On(keys.DpadUp, keys.LeftStickUp),
		keys.Bind(Down, fyne.KeyDown).On(keys.DpadDown, keys.LeftStickDown),
		keys.Bind(Left, fyne.KeyLeft).On(keys.DpadLeft, keys.LeftStickLeft),
		keys.Bind(Right, fyne.KeyRight).On(keys.DpadRight, keys.LeftStickRight),
		keys.Bind(Next, fyne.KeyTab),
		keys.Bind(Choose, fyne.KeyReturn).On(keys.South),
		keys.Bind(Leave).On(keys.East),
		keys.Bind(Finish).On(keys.Start),
		keys.Bind(Second).On(keys.West),
		keys.Bind(Third).On(keys.North),
		keys.Bind(PageBack).On(keys.LeftBumper),
		keys.Bind(PageOn).On(keys.RightBumper),
		keys.Bind(ScrollUp).On(keys.RightStickUp),
		keys.Bind(ScrollDown).On(keys.RightStickDown),
	}
}

// Heading returns the way that one of the four directions goes, with y growing downwards, and 0, 0 for any other action.
func Heading(action keys.Action) (x, y int) {
	switch action {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	default:
		return 0, 0
	}
}
