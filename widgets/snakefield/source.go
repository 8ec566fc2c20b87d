package snakefield

import (
	"time"

	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/widgets/arena"
)

// Source steps the game that a [Field] shows. All its methods are called on the UI thread.
type Source interface {
	// Game returns the state to show, which the field only reads. It may be another
	// value after each tick, as when a prediction is corrected or a replay seeks.
	Game() *snake.Game
	// Steer takes a turn from the keyboard.
	Steer(snake.Turn)
	// Tick lets 1/arena.TicksPerSecond of a second pass. It reports whether the game
	// stepped, and what has happened since the last tick.
	Tick() (events []snake.Event, stepped bool)
	// Progress is the share of the wait for the next step that has gone by, from 0 to 1.
	Progress() float64
}

// hurry is how many times faster bots finish a round that every person is out of.
const hurry = 4

// skipSteps is how many steps a tick makes on the way to a result: few enough for the window to keep drawing.
const skipSteps = 100

// Local is the [Source] of a game that is played on this machine.
type Local struct {
	// recorder takes every turn and step, and game is its game.
	recorder *replay.SnakeRecorder
	game     *snake.Game
	bots     []*bot.Bot
	// waited is the time since the last step, times arena.TicksPerSecond. That
	// keeps it exact, since a tick is no whole number of nanoseconds.
	waited time.Duration
	// skipping lasts until the round is over.
	skipping bool
}

// NewLocal steps a game, new or restored, by the ticks. The bots have its last seats.
func NewLocal(recorder *replay.SnakeRecorder, bots ...*bot.Bot) *Local {
	return &Local{recorder: recorder, game: recorder.Game(), bots: bots}
}

// Game implements [Source].
func (l *Local) Game() *snake.Game { return l.game }

// Steer implements [Source].
func (l *Local) Steer(turn snake.Turn) { l.recorder.Steer(turn) }

// Progress implements [Source].
func (l *Local) Progress() float64 { return float64(l.waited) / float64(l.stepLength()) }

func (l *Local) stepLength() time.Duration { return l.game.Interval() * arena.TicksPerSecond }

// Tick implements [Source].
func (l *Local) Tick() (events []snake.Event, stepped bool) {
	if l.game.Finished() {
		return nil, false
	}
	if l.skipping = l.skipping && l.OnlyBotsLeft(); l.skipping {
		return l.skip(), true
	}
	if l.waited += time.Second; l.OnlyBotsLeft() {
		l.waited += (hurry - 1) * time.Second
	}
	if l.waited < l.stepLength() {
		return nil, false
	}
	l.waited %= l.stepLength()
	return l.step(), true
}

func (l *Local) step() []snake.Event {
	events := l.recorder.Step()
	// Bots turn at once, so that their heads are seen to swing round within the cell.
	for _, b := range l.bots {
		for _, turn := range b.Turns(l.game) {
			l.recorder.Steer(turn)
		}
	}
	return events
}

// skip makes a tick's share of the steps, and tells only of the one that ends the round.
func (l *Local) skip() []snake.Event {
	for range skipSteps {
		if events := l.step(); !l.OnlyBotsLeft() {
			return events
		}
	}
	return nil
}

// OnlyBotsLeft reports whether a round goes on that every person is out of.
func (l *Local) OnlyBotsLeft() bool {
	people := l.game.Players() - len(l.bots)
	for person := range people {
		if l.game.Standing(person).Lives > 0 {
			return false
		}
	}
	return people > 0 && l.game.Phase() == snake.PhasePlaying
}

// SkipToResult has the bots finish such a round within moments, exactly as they would have.
func (l *Local) SkipToResult() { l.skipping = l.OnlyBotsLeft() }
