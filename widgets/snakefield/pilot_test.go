package snakefield

import (
	"testing"

	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
)

func newGame(tb testing.TB, config snake.Config) *snake.Game {
	tb.Helper()
	game, err := snake.New(config)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// newField gives the first seat to the keyboard, and any others to bots.
func newField(tb testing.TB, config snake.Config, onEvent func(snake.Event)) *Field {
	tb.Helper()
	var bots []*bot.Bot
	for seat := 1; seat < config.Players; seat++ {
		bots = append(bots, bot.New(seat, bot.Medium, config.Seed))
	}
	return New(NewLocal(replay.RecordSnake(newGame(tb, config)), bots...), []int{0}, onEvent)
}

var eightSnakes = snake.Config{Seed: 1, Mode: snake.TwoHands, Practice: true, Players: snake.MaxPlayers}

func first(f *Field) *snake.Snake { return f.game.Snake(0, snake.RightHand) }

func press(f *Field, hand snake.Hand, d snake.Direction) {
	for _, s := range steering {
		if s.hand == hand && s.direction == d {
			f.Press(s.action)
		}
	}
}

var adviser = bot.New(0, bot.Hard, 0)

// pilot plays one tick. Its keys come early, midway and late in a step, by turns.
func pilot(f *Field) {
	stepBegan, stepTicks := f.ticks-f.stepTicks, int(f.game.Interval().Milliseconds())*60/1000
	if f.stepTicks == stepBegan%(stepTicks-1) {
		for _, turn := range adviser.Turns(f.game) {
			press(f, turn.Hand, turn.Direction)
		}
	}
	f.Tick()
}

// crashSoon plays one tick of turning always clockwise, which bites the snake's own body.
func crashSoon(f *Field) {
	if s := first(f); s != nil && f.game.Phase() == snake.PhasePlaying && f.stepTicks == 0 {
		press(f, snake.RightHand, (s.Dot(0).Heading+1)%4)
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
