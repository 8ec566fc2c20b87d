package raidenfield

import (
	"fyne.io/fyne/v2"

	"recess/games/raiden"
	"recess/widgets/keys"
)

// The player's actions.
const (
	Up    keys.Action = "raiden.up"
	Down  keys.Action = "raiden.down"
	Left  keys.Action = "raiden.left"
	Right keys.Action = "raiden.right"
	Fire  keys.Action = "raiden.fire"
)

// Keys returns the default keys of the player's actions.
func Keys() keys.Table {
	return keys.Table{
		keys.Bind(Up, fyne.KeyUp, fyne.KeyW),
		keys.Bind(Down, fyne.KeyDown, fyne.KeyS),
		keys.Bind(Left, fyne.KeyLeft, fyne.KeyA),
		keys.Bind(Right, fyne.KeyRight, fyne.KeyD),
		keys.Bind(Fire, fyne.KeySpace, fyne.KeyZ),
	}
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
	fire          button
}

func (c *controls) set(action keys.Action, down bool) {
	switch action {
	case Up:
		c.along.set(-1, down)
	case Down:
		c.along.set(1, down)
	case Left:
		c.across.set(-1, down)
	case Right:
		c.across.set(1, down)
	case Fire:
		c.fire.set(down)
	}
}

func (c *controls) take() raiden.Input {
	input := raiden.Input{Move: raiden.Point{
		X: c.across.take() * raiden.FighterSpeed, Y: c.along.take() * raiden.FighterSpeed,
	}}
	if c.fire.take() {
		input.Buttons |= raiden.Fire
	}
	return input
}
