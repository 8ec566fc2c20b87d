package snakefield

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

// steering lists each action with its usual key and buttons, and the turn that it makes.
var steering = [...]struct {
	action    keys.Action
	key       fyne.KeyName
	buttons   []keys.Button
	hand      snake.Hand
	direction snake.Direction
}{
	{"snake.right.north", fyne.KeyUp, []keys.Button{keys.RightStickUp, keys.North}, snake.RightHand, snake.North},
	{"snake.right.south", fyne.KeyDown, []keys.Button{keys.RightStickDown, keys.South}, snake.RightHand, snake.South},
	{"snake.right.west", fyne.KeyLeft, []keys.Button{keys.RightStickLeft, keys.West}, snake.RightHand, snake.West},
	{"snake.right.east", fyne.KeyRight, []keys.Button{keys.RightStickRight, keys.East}, snake.RightHand, snake.East},
	{"snake.left.north", fyne.KeyE, []keys.Button{keys.LeftStickUp, keys.DpadUp}, snake.LeftHand, snake.North},
	{"snake.left.south", fyne.KeyD, []keys.Button{keys.LeftStickDown, keys.DpadDown}, snake.LeftHand, snake.South},
	{"snake.left.west", fyne.KeyS, []keys.Button{keys.LeftStickLeft, keys.DpadLeft}, snake.LeftHand, snake.West},
	{"snake.left.east", fyne.KeyF, []keys.Button{keys.LeftStickRight, keys.DpadRight}, snake.LeftHand, snake.East},
}

// Keys returns the field's actions with their usual keys: the arrows for the
// right hand, and E, D, S and F for the left. On a pad each thumb has its own half.
func Keys() keys.Table {
	table := make(keys.Table, len(steering))
	for i, s := range steering {
		table[i] = keys.Bind(s.action, s.key).On(slices.Clone(s.buttons)...)
	}
	return table
}

var _ arena.Seated = (*Field)(nil)

// PressOn makes a turn for the player of a pad. One who plays alone follows every pad.
func (f *Field) PressOn(pad int, action keys.Action) {
	if len(f.own) == 1 {
		pad = 0
	}
	f.skipOn(action)
	for _, s := range steering {
		if s.action == action && pad >= 0 && pad < len(f.own) {
			f.steer(snake.Turn{Player: f.own[pad], Hand: s.hand, Direction: s.direction})
		}
	}
}

// SetPads says how many of the players at this machine, from the first, have a gamepad. Their snakes are then
// pointed out by its number. The others share the keyboard.
func (f *Field) SetPads(pads int) { f.pads = pads }
