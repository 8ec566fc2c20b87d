package raidenfield

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/games/raiden"
	"recess/widgets/keys"
)

// Actions are those of one player.
type Actions struct {
	Up, Down, Left, Right, Fire, Bomb, Slow keys.Action
}

func actionsOf(who keys.Action) Actions {
	return Actions{
		Up: who + ".up", Down: who + ".down", Left: who + ".left", Right: who + ".right",
		Fire: who + ".fire", Bomb: who + ".bomb", Slow: who + ".slow",
	}
}

var (
	// Solo are the actions of a player who has the keyboard alone.
	Solo = actionsOf("raiden")
	// Duo are the actions of two players who share it.
	Duo = [raiden.MaxFighters]Actions{actionsOf("raiden.first"), actionsOf("raiden.second")}
)

// Keys returns the default keys of Solo, and the buttons of every player's pad. Slow has a key besides Shift,
// since Windows offers Sticky Keys at the fifth press of that.
func Keys() keys.Table {
	return keys.Table{
		keys.Bind(Solo.Up, fyne.KeyUp, fyne.KeyW).On(keys.LeftStickUp, keys.DpadUp),
		keys.Bind(Solo.Down, fyne.KeyDown, fyne.KeyS).On(keys.LeftStickDown, keys.DpadDown),
		keys.Bind(Solo.Left, fyne.KeyLeft, fyne.KeyA).On(keys.LeftStickLeft, keys.DpadLeft),
		keys.Bind(Solo.Right, fyne.KeyRight, fyne.KeyD).On(keys.LeftStickRight, keys.DpadRight),
		keys.Bind(Solo.Fire, fyne.KeySpace, fyne.KeyZ).On(keys.South, keys.RightTrigger),
		keys.Bind(Solo.Bomb, fyne.KeyX).On(keys.East, keys.RightBumper),
		keys.Bind(Solo.Slow, desktop.KeyShiftLeft, fyne.KeyC, desktop.KeyShiftRight).On(keys.LeftTrigger, keys.LeftBumper),
	}
}

// TwoPlayerKeys returns the default keys of Duo: the first player sits at the left, the second at the right.
func TwoPlayerKeys() (table keys.Table) {
	for player, names := range [...][8]fyne.KeyName{
		{fyne.KeyW, fyne.KeyS, fyne.KeyA, fyne.KeyD, fyne.KeySpace, fyne.KeyX, desktop.KeyShiftLeft, fyne.KeyC},
		{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPeriod, fyne.KeySlash, desktop.KeyShiftRight, fyne.KeyComma},
	} {
		a := Duo[player]
		for i, action := range [...]keys.Action{a.Up, a.Down, a.Left, a.Right, a.Fire, a.Bomb} {
			table = append(table, keys.Bind(action, names[i]))
		}
		table = append(table, keys.Bind(a.Slow, names[6:]...))
	}
	return table
}

// button remembers a press until the next step, so that a tap between two steps is not lost.
type button struct{ held, tapped bool }

func (b *button) set(down bool) {
	b.held, b.tapped = down, b.tapped || down
}

// take reports whether the button counts as down for this step.
func (b *button) take() bool {
	down := b.held || b.tapped
	b.tapped = false
	return down
}

// axis is two opposite buttons. While both are down, the one pressed later wins.
type axis struct {
	less, more button
	latest     int32
}

func (a *axis) set(direction int32, down bool) {
	if down {
		a.latest = direction
	}
	if direction < 0 {
		a.less.set(down)
	} else {
		a.more.set(down)
	}
}

// take returns -1, 0 or 1. A key that is still held outranks one that was only tapped.
func (a *axis) take() int32 {
	less, more := a.less.take(), a.more.take()
	if a.less.held != a.more.held {
		less, more = a.less.held, a.more.held
	}
	switch {
	case less && more:
		return a.latest
	case less:
		return -1
	case more:
		return 1
	}
	return 0
}

// controls turns one player's actions into the game's input.
type controls struct {
	across, along axis
	stick         stick
	fire, bomb    button
	slow          bool
}

func (c *controls) set(own *Actions, action keys.Action, down bool) {
	switch action {
	case own.Up:
		c.along.set(-1, down)
	case own.Down:
		c.along.set(1, down)
	case own.Left:
		c.across.set(-1, down)
	case own.Right:
		c.across.set(1, down)
	case own.Fire:
		c.fire.set(down)
	case own.Bomb:
		c.bomb.set(down)
	case own.Slow:
		c.slow = down
	}
}

func (c *controls) take() raiden.Input {
	input := raiden.Input{Move: raiden.Point{
		X: c.across.take() * raiden.FighterSpeed, Y: c.along.take() * raiden.FighterSpeed,
	}}
	if input.Move == (raiden.Point{}) {
		input.Move = c.stick.move()
	}
	if c.fire.take() {
		input.Buttons |= raiden.Fire
	}
	if c.bomb.take() {
		input.Buttons |= raiden.Bomb
	}
	if c.slow {
		input.Buttons |= raiden.Slow
	}
	return input
}
