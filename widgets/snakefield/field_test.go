package snakefield

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

func playingField(tb testing.TB) *Field {
	tb.Helper()
	f := newField(tb, snake.Config{}, nil)
	playUntil(tb, f, (*Field).Tick, inPhase(f, snake.PhasePlaying))
	return f
}

func tickToNextStep(f *Field) {
	for f.Tick(); f.stepTicks > 0; {
		f.Tick()
	}
}

func head(f *Field) snake.Dot { return f.game.Snake(0, snake.RightHand).Dot(0) }

func TestBothSetsOfKeysQueueTwoTurns(t *testing.T) {
	for _, names := range [][4]fyne.KeyName{
		{fyne.KeyUp, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight},
		{fyne.KeyE, fyne.KeyS, fyne.KeyD, fyne.KeyF},
	} {
		f := playingField(t)
		var headings []snake.Direction
		for pair := range slices.Chunk(names[:], 2) {
			for _, name := range pair {
				action, _ := Keys().Action(keys.Key{Name: name})
				f.Press(action)
				f.Release(action)
			}
			for range 4 {
				tickToNextStep(f)
				headings = append(headings, head(f).Heading)
			}
		}
		n, e, s, w := snake.North, snake.East, snake.South, snake.West
		if want := []snake.Direction{n, w, w, w, s, e, e, e}; !slices.Equal(headings, want) {
			t.Errorf("keys %v gave headings %v, want %v", names, headings, want)
		}
	}
}

func TestStepsKeepTimeWithTicks(t *testing.T) {
	for speed, step := range map[snake.Speed]time.Duration{snake.Normal: 180 * time.Millisecond, snake.Relaxed: 230 * time.Millisecond} {
		f := newField(t, snake.Config{Speed: speed}, nil)
		for range 60 * arena.TicksPerSecond {
			f.Tick()
		}
		const countdown = 1800 * time.Millisecond
		if want := (time.Minute - countdown).Truncate(step); f.game.Played() != want {
			t.Errorf("a minute of ticks played %v in steps of %v, want %v", f.game.Played(), step, want)
		}
	}
}

func TestEventsReachTheAppAndStopAtGameOver(t *testing.T) {
	var kinds []snake.EventKind
	f := newField(t, snake.Config{}, func(e snake.Event) {
		if e.Kind == snake.EventCrashed || e.Kind == snake.EventGameOver {
			kinds = append(kinds, e.Kind)
		}
	})
	playUntil(t, f, crashSoon, f.game.Finished)
	final := f.game.Snapshot()
	for range 300 {
		crashSoon(f)
	}
	want := []snake.EventKind{snake.EventCrashed, snake.EventCrashed, snake.EventCrashed, snake.EventGameOver}
	if !slices.Equal(kinds, want) || !bytes.Equal(final, f.game.Snapshot()) {
		t.Errorf("got events %v, want %v and then no change", kinds, want)
	}
}
