package raidenfield_test

import (
	"math"
	"math/rand/v2"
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
	view.TouchDown(at(1, 200, 200)) // a thumb at rest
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

// thumb flies a fighter on a field as wide as a phone.
type thumb struct {
	game  *raiden.Game
	field *raidenfield.Field
	at    fyne.Position
}

const phoneWidth = 360

func newThumb() *thumb {
	game := raiden.New(raiden.Config{Seed: 1})
	return &thumb{game: game, field: raidenfield.New(game, nil)}
}

func (h *thumb) fighter() fyne.Position {
	const unit = raiden.Width * raiden.Pixel / float32(phoneWidth)
	at := h.game.Fighter(0).Pos
	return fyne.NewPos(float32(at.X)/unit, float32(at.Y)/unit)
}

// touch tells of the thumb, and lets the fighter catch up.
func (h *thumb) touch(phase arena.TouchPhase, at fyne.Position) {
	touch := arena.Touch{Phase: phase, At: at, Field: fyne.NewSize(phoneWidth, phoneWidth*raiden.Height/raiden.Width)}
	if phase == arena.FingerMoved {
		touch.Moved = fyne.NewDelta(at.X-h.at.X, at.Y-h.at.Y)
	}
	h.at = at
	h.field.Touch(touch)
	for range 12 {
		h.field.Tick()
	}
}

func TestSensitivityMultipliesTheWayOfTheFinger(t *testing.T) {
	for _, times := range []float32{1, 1.5, 2} {
		h := newThumb()
		h.field.SetSensitivity(float64(times))
		start := h.fighter()
		h.touch(arena.FingerDown, fyne.NewPos(100, 600))
		h.touch(arena.FingerMoved, fyne.NewPos(130, 600))
		if moved := h.fighter().Subtract(start); math.Abs(float64(moved.X-30*times)) > 0.5 || moved.Y != 0 {
			t.Errorf("at %v times, 30 units of the finger moved the fighter by %v", times, moved)
		}
	}
}

func TestTheFingerNeverHidesTheFighter(t *testing.T) {
	const fingertip, wing = 22, 18 // from the middle of each
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		h := newThumb()
		h.field.SetSensitivity(1 + float64(round%3)/2)
		phase, at := arena.FingerDown, h.fighter().AddXY(60*random.Float32()-30, 60*random.Float32()-30)
		way := fyne.NewDelta(60*random.Float32()-30, 60*random.Float32()-45)
		for move := 0; move < 14 && h.game.Fighter(0).Lives == 3; move++ {
			h.touch(phase, at)
			if apart := h.fighter().Subtract(at); math.Hypot(float64(apart.X), float64(apart.Y)) < fingertip+wing {
				t.Fatalf("round %d, move %d: the fighter is at %v, under a finger at %v", round, move, h.fighter(), at)
			}
			phase, at = arena.FingerMoved, at.Add(way)
		}
	}
}

func TestASecondFingerChargesOneShotAndMayThenRest(t *testing.T) {
	events := map[raiden.EventKind]int{}
	field := raidenfield.New(raiden.New(raiden.Config{Rules: raiden.LatestRules}), func(event raiden.Event) { events[event.Kind]++ })
	for finger := range arena.MaxFingers {
		field.Touch(arena.Touch{Phase: arena.FingerDown, Finger: finger})
	}
	for range 3 * raiden.StepsPerSecond {
		field.Tick()
	}
	if events[raiden.ChargeFired] != 1 || events[raiden.VulcanFired] < 15 {
		t.Errorf("%d charged shots, and %d others", events[raiden.ChargeFired], events[raiden.VulcanFired])
	}
}
