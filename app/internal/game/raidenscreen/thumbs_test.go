package raidenscreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/apptest"
	"recess/app/internal/game/action"
	"recess/games/raiden"
)

func TestOneThumbFliesAndTheOtherBombsOnEitherSide(t *testing.T) {
	const width = 360
	c, watched := &cockpit{}, kind()
	watched.Direct = func(tools *action.Tools) action.Director {
		c.director = &director{tools: tools}
		return c
	}
	c.App = apptest.StartPhone(t, t.TempDir(), fyne.NewSize(width, 780), action.Register(watched))
	c.Touch("Play")
	c.Pass(time.Second)
	fighter := func() raiden.Fighter { return c.flight.game.Fighter(0) }
	left, right, rest := fyne.NewPos(50, 714), fyne.NewPos(width-50, 714), fyne.NewPos(width/2, 720)

	// try slides one thumb, and presses a corner with the other halfway.
	try := func(corner fyne.Position, slide float32) (units int32, bombs int) {
		before := fighter()
		thumb := c.Finger(0).Down(rest).MoveTo(rest.AddXY(slide/2, 0))
		c.Pass(time.Second / 4)
		c.Finger(1).Down(corner).Up()
		thumb.MoveTo(rest.AddXY(slide, 0)).Up()
		c.Pass(time.Second / 4)
		const unit = raiden.Width * raiden.Pixel / width
		way := fighter().Pos.X - before.Pos.X
		return (max(way, -way) + unit/2) / unit, before.Bombs - fighter().Bombs
	}
	if units, bombs := try(right, 30); units != 30 || bombs != 0 {
		t.Errorf("with the other corner pressed, the fighter went %d units and dropped %d bombs", units, bombs)
	}
	if units, bombs := try(left, -30); units != 30 || bombs != 1 {
		t.Errorf("the fighter went %d units and dropped %d bombs", units, bombs)
	}

	c.Pass(3 * time.Second)
	c.Touch(theme.MenuIcon().Name(), "Settings", "2×", "At the right")
	c.Back()
	c.Touch("Resume")
	c.Pass(4 * time.Second)
	if units, bombs := try(right, 30); units != 60 || bombs != 1 {
		t.Errorf("with the other settings, the fighter went %d units and dropped %d bombs", units, bombs)
	}
}
