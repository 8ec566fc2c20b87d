package raidenfield

import (
	"fyne.io/fyne/v2/driver/desktop"

	"recess/games/raiden"
	"recess/widgets/arena"
)

var _ arena.Pointable = (*Field)(nil)

// mouse flies the first fighter, from a click on the field until a key or a stick steers.
type mouse struct {
	flying bool
	// target is where the pointer is, in a Point's units.
	target     raiden.Point
	fire, bomb button
}

// Point implements arena.Pointable: the left button fires, and the right one drops a bomb.
func (f *Field) Point(pointer arena.Pointer) {
	m := &f.mouse
	m.flying = m.flying || pointer.Held != 0
	m.target = raiden.Point{
		X: int32(min(max(pointer.At.X, 0), 1) * raiden.Width * raiden.Pixel),
		Y: int32(min(max(pointer.At.Y, 0), 1) * raiden.Height * raiden.Pixel),
	}
	m.fire.set(pointer.Held&desktop.MouseButtonPrimary != 0)
	m.bomb.set(pointer.Held&desktop.MouseButtonSecondary != 0)
}

// FollowsPointer implements arena.Pointable.
func (f *Field) FollowsPointer() bool { return f.mouse.flying }

// addTo puts the buttons into an input, and one step's worth of the way from the fighter to the pointer.
func (m *mouse) addTo(input raiden.Input, fighter raiden.Fighter) raiden.Input {
	if m.fire.take() {
		input.Buttons |= raiden.Fire
	}
	if m.bomb.take() {
		input.Buttons |= raiden.Bomb
	}
	if m.flying = m.flying && input.Move == (raiden.Point{}); !m.flying {
		return input
	}
	x, y := limited(float64(m.target.X-fighter.Pos.X), float64(m.target.Y-fighter.Pos.Y), float64(fighter.DragSpeed))
	if move := (raiden.Point{X: int32(x), Y: int32(y)}); move != (raiden.Point{}) {
		input.Move, input.Buttons = move, input.Buttons|raiden.Drag
	}
	return input
}
