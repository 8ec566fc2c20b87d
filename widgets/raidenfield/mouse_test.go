package raidenfield_test

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/raidenfield"
)

func TestTheMouseFliesFromAClickUntilAKeySteers(t *testing.T) {
	test.NewTempApp(t)
	game, shots := raiden.New(raiden.Config{Seed: 1}), 0
	field := raidenfield.New(game, func(event raiden.Event) {
		if event.Kind == raiden.VulcanFired {
			shots++
		}
	})
	view := arena.NewView(field, nil)
	view.Resize(arena.SizeFor(field.Shape(), raiden.Width))
	view.TakeTouch(true)
	const x, y = 60, 300
	mouse := func(buttons desktop.MouseButton) *desktop.MouseEvent {
		return &desktop.MouseEvent{Button: buttons, PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, view.Size().Height-raiden.Height+y)}}
	}
	fly := func() (fastest float64) {
		for range raiden.StepsPerSecond {
			from := game.Fighter(0).Pos
			field.Tick()
			to := game.Fighter(0).Pos
			fastest = max(fastest, math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
		}
		return fastest
	}

	if view.MouseMoved(mouse(0)); fly() > 0 || view.Cursor() != desktop.DefaultCursor {
		t.Fatal("a mouse that was only nudged took over")
	}
	view.MouseDown(mouse(desktop.MouseButtonPrimary))
	if fastest := fly(); fastest > raiden.DragSpeed || fastest < 2*raiden.FighterSpeed || shots == 0 || view.Cursor() != desktop.HiddenCursor {
		t.Errorf("after a click: %v a step, %d shots", fastest, shots)
	}
	if at := game.Fighter(0).Pos; math.Hypot(float64(at.X-x*raiden.Pixel), float64(at.Y-y*raiden.Pixel)) > raiden.Pixel {
		t.Errorf("the fighter came to rest at %v", at)
	}

	bombs := game.Fighter(0).Bombs
	view.MouseDown(mouse(desktop.MouseButtonSecondary))
	view.MouseUp(mouse(desktop.MouseButtonSecondary))
	if fly(); game.Fighter(0).Bombs != bombs-1 {
		t.Error("a right click between two steps dropped no bomb")
	}

	view.TakeTouch(false) // a pause, during which the button is let go
	view.TakeTouch(true)
	shots = 0
	field.Press(raidenfield.Solo.Right)
	fly()
	field.Release(raidenfield.Solo.Right)
	if fastest := fly(); fastest > 0 || shots > 0 || view.Cursor() != desktop.DefaultCursor {
		t.Errorf("after a pause and a key: %v a step, %d shots", fastest, shots)
	}
}
