package snakefield

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/look"
)

func touchedView(t *testing.T, f *Field) *arena.View {
	test.NewTempApp(t)
	view := arena.NewView(f, nil)
	view.Resize(fyne.NewSize(400, 400))
	view.TakeTouch(true)
	return view
}

func thumb(id int, x, y float32) *mobile.TouchEvent {
	return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, y)}}
}

func TestTwoThumbsSteerBothHalvesAtOnce(t *testing.T) {
	f := newField(t, snake.Config{Mode: snake.TwoHands, Practice: true}, nil)
	playUntil(t, f, (*Field).Tick, inPhase(f, snake.PhasePlaying))
	view := touchedView(t, f)
	view.TouchDown(thumb(0, 300, 200))
	view.TouchDown(thumb(1, 100, 200))
	for way := float32(5); way <= 60; way += 5 {
		view.TouchMoved(thumb(0, 300, 200+way))
		view.TouchMoved(thumb(1, 100+way/5, 200-way))
	}
	tickToNextStep(f)
	left, right := f.game.Snake(0, snake.LeftHand), f.game.Snake(0, snake.RightHand)
	if left.Dot(0).Heading != snake.North || right.Dot(0).Heading != snake.South {
		t.Fatalf("the left half heads %v and the right %v", left.Dot(0).Heading, right.Dot(0).Heading)
	}

	// As on iOS, the thumb that stays gets the number of the one that lifted.
	view.TouchUp(thumb(0, 300, 260))
	view.TouchMoved(thumb(0, 80, 140))
	if tickToNextStep(f); left.Dot(0).Heading != snake.West || right.Dot(0).Heading != snake.South {
		t.Errorf("the left half heads %v and the right %v", left.Dot(0).Heading, right.Dot(0).Heading)
	}
}

func TestOnATurnedBoardTheSnakeGoesWhereTheSwipePoints(t *testing.T) {
	f := playingField(t)
	f.SetTurned(true)
	frame := image.NewRGBA(image.Rect(0, 0, 300, 400))
	f.Paint(frame, look.Look{})
	view := touchedView(t, f)
	view.TouchDown(thumb(0, 300, 200))
	view.TouchMoved(thumb(0, 260, 200))

	before := f.sheetOn(frame).pixel(centre(head(f).Cell))
	tickToNextStep(f)
	if moved := f.sheetOn(frame).pixel(centre(head(f).Cell)).Sub(before); moved != image.Pt(-10, 0) {
		t.Errorf("after a swipe to the left the head moved by %v", moved)
	}
}

func TestReducedMotionLeavesOutTheSparks(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		f, l := playingField(t), look.Look{ReducedMotion: reduced}
		plain, sparked := image.NewRGBA(image.Rect(0, 0, 400, 300)), image.NewRGBA(image.Rect(0, 0, 400, 300))
		f.Paint(plain, l)
		f.effects.finishHalf(point{20, 5})
		f.effects.crash(point{20, 5})
		f.effects.tick()
		if f.Paint(sparked, l); (string(plain.Pix) == string(sparked.Pix)) != reduced {
			t.Errorf("reduced motion is %v, and the sparks do not follow it", reduced)
		}
	}
}
