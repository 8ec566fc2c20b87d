package snakefield

import (
	"fyne.io/fyne/v2"

	"recess/games/snake"
	"recess/widgets/keys"
)

// steering lists each action with its usual key and the turn that it makes.
var steering = [...]struct {
	action    keys.Action
	key       fyne.KeyName
	hand      snake.Hand
	direction snake.Direction
}{
	{"snake.right.north", fyne.KeyUp, snake.RightHand, snake.North},
	{"snake.right.south", fyne.KeyDown, snake.RightHand, snake.South},
	{"snake.right.west", fyne.KeyLeft, snake.RightHand, snake.West},
	{"snake.right.east", fyne.KeyRight, snake.RightHand, snake.East},
	{"snake.left.north", fyne.KeyE, snake.LeftHand, snake.North},
	{"snake.left.south", fyne.KeyD, snake.LeftHand, snake.South},
	{"snake.left.west", fyne.KeyS, snake.LeftHand, snake.West},
	{"snake.left.east", fyne.KeyF, snake.LeftHand, snake.East},
}

// Keys returns the field's actions with their usual keys: the arrows for the
// right hand, and E, D, S and F for the left.
func Keys() keys.Table {
	table := make(keys.Table, len(steering))
	for i, s := range steering {
		table[i] = keys.Bind(s.action, s.key)
	}
	return table
}
