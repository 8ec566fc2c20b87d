package raidenfield_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/raidenfield"
)

func TestFighterFollowsADragAtUpToThreeTimesKeySpeedAndFires(t *testing.T) {
	test.NewTempApp(t)
	game, shots := raiden.New(raiden.Config{Seed: 1}), 0
	field := raidenfield.New(game, func(event raiden.Event) {
		if event.Kind == raiden.VulcanFired {
			shots++
		}
	})
	view := arena.NewView(field, nil)
	view.Resize(arena.SizeFor(field.Shape(), raiden.Width/2)) // so a unit of the screen is two pixels of the field
	view.TakeTouch(true)
	at := func(id int, x, y float32) *mobile.TouchEvent {
		return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, y)}}
	}

	start := game.Fighter(0).Pos
	view.TouchDown(at(0, 30, 100))
	view.TouchDown(at(1, 100, 300)) // a thumb at rest
	view.TouchMoved(at(0, 70, 100))
	field.Tick()
	if moved := game.Fighter(0).Pos.X - start.X; moved < raiden.DragSpeed-2 || moved > 3*raiden.FighterSpeed {
		t.Errorf("the first step went %d, and the limit is %d", moved, 3*raiden.FighterSpeed)
	}
	view.TouchUp(at(0, 70, 100))
	for range raiden.StepsPerSecond {
		field.Tick()
	}
	end := game.Fighter(0).Pos
	if moved := (end.X - start.X + raiden.Pixel/2) / raiden.Pixel; moved != 80 || end.Y != start.Y || shots < 5 {
		t.Errorf("the fighter went %d pixels, to %v, and fired %d times", moved, end, shots)
	}
}
