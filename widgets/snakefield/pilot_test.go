package snakefield

import (
	"testing"

	"recess/games/snake"
)

func newField(tb testing.TB, config snake.Config, onEvent func(snake.Event)) *Field {
	tb.Helper()
	game, err := snake.New(config)
	if err != nil {
		tb.Fatal(err)
	}
	return New(game, onEvent)
}

// wayToFruit returns the first move of a shortest way to a fruit.
func wayToFruit(game *snake.Game) snake.Direction {
	board, s := game.Board(), game.Snake(0, snake.RightHand)
	var seen, fruit [40][30]bool
	for i := range s.Len() {
		seen[s.Dot(i).Cell.X][s.Dot(i).Cell.Y] = true
	}
	for i := range game.FruitCount() {
		fruit[game.Fruit(i).Cell.X][game.Fruit(i).Cell.Y] = true
	}
	// Each entry is a cell with the first move of the way to it.
	queue := append(make([]snake.Dot, 0, 40*30), s.Dot(0))
	for i := 0; i < len(queue); i++ {
		for d := snake.North; d <= snake.West; d++ {
			next := snake.Dot{Cell: board.Neighbour(queue[i].Cell, d), Heading: queue[i].Heading}
			if i == 0 {
				next.Heading = d
			}
			if seen[next.Cell.X][next.Cell.Y] || board.Obstacle(next.Cell) {
				continue
			}
			if fruit[next.Cell.X][next.Cell.Y] {
				return next.Heading
			}
			seen[next.Cell.X][next.Cell.Y] = true
			queue = append(queue, next)
		}
	}
	return queue[len(queue)-1].Heading
}

func press(f *Field, d snake.Direction) {
	for _, s := range steering {
		if s.hand == snake.RightHand && s.direction == d {
			f.Press(s.action)
		}
	}
}

// pilot plays one tick. Its turns come early, midway and late in a step, by turns.
func pilot(f *Field) {
	stepBegan := f.ticks - f.stepTicks
	if f.game.Phase() == snake.PhasePlaying && f.stepTicks == stepBegan%9 {
		press(f, wayToFruit(f.game))
	}
	f.Tick()
}

// crashSoon plays one tick of turning always clockwise, which bites the snake's own body.
func crashSoon(f *Field) {
	if s := f.game.Snake(0, snake.RightHand); s != nil && f.game.Phase() == snake.PhasePlaying && f.stepTicks == 0 {
		press(f, (s.Dot(0).Heading+1)%4)
	}
	f.Tick()
}

func playUntil(tb testing.TB, f *Field, play func(*Field), done func() bool) {
	tb.Helper()
	for range 100_000 {
		if done() {
			return
		}
		play(f)
	}
	tb.Fatalf("the game never got there: it is in phase %d of level %d", f.game.Phase(), f.game.Level())
}

func inPhase(f *Field, phase snake.Phase) func() bool {
	return func() bool { return f.game.Phase() == phase }
}
