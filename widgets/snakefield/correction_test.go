package snakefield

import (
	"testing"

	"recess/games/snake"
)

// lateNews shows a match two steps ahead of what is known of it, and hears late of a turn of the second player's.
type lateNews struct {
	known, shown snake.Game
	guesses      bool
	ticks        int
}

const ticksAStep, newsTick = 6, 15

func (l *lateNews) Game() *snake.Game { return &l.shown }
func (*lateNews) Steer(snake.Turn)    {}
func (l *lateNews) Guesses() bool     { return l.guesses }
func (l *lateNews) Progress() float64 { return float64(l.ticks%ticksAStep) / ticksAStep }

func (l *lateNews) Tick() (events []snake.Event, stepped bool) {
	l.ticks++
	if stepped = l.ticks%ticksAStep == 0; stepped {
		l.known.Coast()
	}
	if l.ticks == newsTick {
		l.known.Steer(snake.Turn{Player: 1, Direction: (l.known.Snake(1, snake.RightHand).Dot(0).Heading + 1) % 4})
	}
	l.guess()
	return nil, stepped
}

func (l *lateNews) guess() {
	l.shown.CopyFrom(&l.known)
	l.shown.Coast()
	l.shown.Coast()
}

func TestARivalsHeadGlidesToACorrection(t *testing.T) {
	follow := func(guesses bool) (longestLeap float64, last point) {
		game, err := snake.New(snake.Config{Players: 2})
		if err != nil {
			t.Fatal(err)
		}
		for game.Phase() != snake.PhasePlaying {
			game.Step()
		}
		source := &lateNews{guesses: guesses}
		source.known.CopyFrom(game)
		source.guess()
		f := New(source, []int{0}, nil)
		head := func() point {
			s := f.game.Snake(1, snake.RightHand)
			return f.gliders[1][snake.RightHand].place(f.game, s, 0, f.progress(s))
		}
		for last = head(); source.ticks < newsTick+20; last = head() {
			f.Tick()
			longestLeap = max(longestLeap, head().minus(last).length())
		}
		return longestLeap, last
	}
	snapped, truth := follow(false)
	glided, arrived := follow(true)
	if snapped < 2.5 || glided > snapped/3 || arrived.minus(truth).length() > 0.02 {
		t.Errorf("the head leaps %.2f cells where it would snap by %.2f, and ends at %v, not %v", glided, snapped, arrived, truth)
	}
}
