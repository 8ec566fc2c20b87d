package snakefield

import (
	"math"
	"slices"
	"testing"

	"recess/games/snake"
)

// shownDots returns the place of every dot that is drawn at full size, head first.
func shownDots(f *Field) []point {
	g, s := &f.gliders[0][snake.RightHand], f.game.Snake(0, snake.RightHand)
	var dots []point
	for i := range s.Len() {
		dots = append(dots, g.place(f.game, s, i, f.progress(s)))
	}
	if at, size := g.shedDot(s, f.progress(s)); size > 0 {
		dots = append(dots, at)
	}
	return dots
}

// distance is measured across the joined edges where that is shorter.
func distance(a, b point) float64 {
	return math.Hypot(math.Remainder(a.x-b.x, 40), math.Remainder(a.y-b.y, 30))
}

func TestNoDotEverJumps(t *testing.T) {
	// A tick is about a tenth of a cell. The head also swings over after a late turn.
	const bodyLimit, headLimit = 0.2, 0.36
	var eaten [3]int
	wraps := 0
	for _, play := range []func(*Field){pilot, crashSoon} {
		f := newField(t, snake.Config{Seed: 1}, func(e snake.Event) {
			if e.Kind == snake.EventAte {
				eaten[e.Fruit]++
			}
		})
		playUntil(t, f, func(f *Field) {
			before, phase := shownDots(f), f.game.Phase()
			play(f)
			if phase != snake.PhaseCountdown && f.game.Phase() == snake.PhaseCountdown {
				return // back at the start
			}
			for i, at := range shownDots(f) {
				was, limit := before[min(i, len(before)-1)], bodyLimit // a new dot comes out of the tail
				if i == 0 {
					limit = headLimit
				}
				if distance(at, was) > limit {
					t.Fatalf("tick %d: dot %d went from %v to %v", f.ticks, i, was, at)
				}
				if math.Hypot(at.x-was.x, at.y-was.y) > 1 {
					wraps++
				}
			}
		}, func() bool { return f.game.Finished() || f.game.Level() > 3 })
	}
	if slices.Contains(eaten[:], 0) || wraps == 0 {
		t.Errorf("the games show too little: fruits %v, %d crossings of an edge", eaten, wraps)
	}
}

func TestAStraightRunIsEven(t *testing.T) {
	f := playingField(t)
	tickToNextStep(f)
	for range 600 {
		before := shownDots(f)[0]
		f.Tick()
		if moved, want := distance(shownDots(f)[0], before), 1000.0/60/180; math.Abs(moved-want) > 1e-9 {
			t.Fatalf("tick %d moved the head %v cells, want %v", f.ticks, moved, want)
		}
	}
}

func TestATurnLandsInTheCellWhereTheHeadIsSeen(t *testing.T) {
	for wait := range 50 {
		f := playingField(t)
		for range wait {
			f.Tick()
		}
		seen := shownDots(f)[0]
		press(f, snake.RightHand, snake.North)
		if now := shownDots(f)[0]; distance(now, seen) > 1e-9 {
			t.Errorf("after %d ticks, the key alone moved the head from %v to %v", wait, seen, now)
		}
		f.Tick()
		if gaze := f.gliders[0][snake.RightHand].gaze; gaze > -math.Pi/4 {
			t.Errorf("after %d ticks, the eyes had turned only %v in the next", wait, gaze)
		}
		tickToNextStep(f)
		if column := int(head(f).Cell.X); column != int(seen.x) {
			t.Errorf("after %d ticks, a turn at x = %v ran up column %d", wait, seen.x, column)
		}
	}
}
