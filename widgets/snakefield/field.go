// Package snakefield shows a game of Snake and steers it with keys. It draws no
// words: the status, banners and panels belong to the app.
package snakefield

import (
	"image"
	"iter"
	"time"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

// Field is the [arena.Field] of one game. Its keys steer the first player.
type Field struct {
	game    *snake.Game
	onEvent func(snake.Event)

	// waited is the time since the last step, times arena.TicksPerSecond. That
	// keeps it exact, since a tick is no whole number of nanoseconds.
	waited     time.Duration
	ticks      int  // in all
	stepTicks  int  // since the last step
	setsOff    bool // the last step ended a countdown
	gliders    [snake.MaxPlayers][snake.LeftHand + 1]glider
	pastFruits []snake.Fruit // as they were before the last step
	effects    effects

	kit      *kit
	backdrop backdrop
}

var _ arena.Field = (*Field)(nil)

// New returns a field that steps the game, which may be new or restored. Each
// event goes to onEvent, if that is not nil, once its step is complete.
func New(game *snake.Game, onEvent func(snake.Event)) *Field {
	f := &Field{game: game, onEvent: onEvent, effects: newEffects()}
	for player := range f.gliders {
		for hand := range f.gliders[player] {
			f.gliders[player][hand] = glider{player: player, hand: snake.Hand(hand)}
		}
	}
	for g, s := range f.snakes() {
		g.reset(s)
	}
	f.rememberFruits()
	return f
}

// Shape returns the board's columns and rows.
func (f *Field) Shape() image.Point { return image.Pt(f.game.Board().Size()) }

// Press makes the turn that an action of [Keys] stands for.
func (f *Field) Press(action keys.Action) {
	for _, s := range steering {
		if s.action == action {
			f.steer(snake.Turn{Hand: s.hand, Direction: s.direction})
		}
	}
}

// Release does nothing: a snake keeps its heading.
func (f *Field) Release(keys.Action) {}

// steer passes a turn to the game. That may bend the path under a head, so the
// head is left where it is shown, to swing over in the next few ticks.
func (f *Field) steer(turn snake.Turn) {
	board, progress := f.game.Board(), f.progress()
	for g, s := range f.snakes() {
		g.swing = g.swing.plus(headOffset(board, s, progress))
	}
	f.game.Steer(turn)
	for g, s := range f.snakes() {
		g.swing = g.swing.minus(headOffset(board, s, progress))
	}
}

// Tick lets a sixtieth of a second pass, and steps the game when a step is due.
func (f *Field) Tick() {
	f.ticks++
	f.stepTicks++
	f.effects.tick()
	if !f.game.Finished() {
		f.waited += time.Second
		if due := f.stepLength(); f.waited >= due {
			f.waited -= due
			f.step()
		}
	}
	for g, s := range f.snakes() {
		g.tick(s)
	}
}

// stepLength is the game's interval in the unit of waited.
func (f *Field) stepLength() time.Duration { return f.game.Interval() * arena.TicksPerSecond }

func (f *Field) step() {
	f.rememberFruits()
	for g, s := range f.snakes() {
		g.beforeStep(s)
	}
	before := f.game.Phase()
	events := f.game.Step()
	after := f.game.Phase()

	f.stepTicks = 0
	f.setsOff = before == snake.PhaseCountdown
	for g, s := range f.snakes() {
		switch {
		case before == snake.PhasePlaying:
			g.afterMove(s)
		case before != snake.PhaseCountdown && after == snake.PhaseCountdown:
			g.reset(s)
		}
	}
	for _, event := range events {
		f.show(event)
		if f.onEvent != nil {
			f.onEvent(event)
		}
	}
}

// show starts the decoration for an event.
func (f *Field) show(event snake.Event) {
	switch event.Kind {
	case snake.EventAte:
		f.effects.eat(centre(event.Cell), event.Fruit, f.game.Snake(event.Player, event.Hand).Dot(0).Heading)
	case snake.EventCrashed:
		f.effects.crash(centre(event.Cell))
		// With several players the snake is back at its start already.
		if s := f.game.Snake(event.Player, event.Hand); s != nil && f.game.Phase() != snake.PhaseCrashed {
			f.gliders[event.Player][event.Hand].reset(s)
		}
	case snake.EventLevelCleared:
		for g, s := range f.snakes() {
			if g.player == event.Player {
				f.effects.celebrate(s)
			}
		}
	default:
	}
}

func (f *Field) rememberFruits() {
	f.pastFruits = f.pastFruits[:0]
	for i := range f.game.FruitCount() {
		f.pastFruits = append(f.pastFruits, f.game.Fruit(i))
	}
}

// snakes yields every snake on the board with its glider.
func (f *Field) snakes() iter.Seq2[*glider, *snake.Snake] {
	return func(yield func(*glider, *snake.Snake) bool) {
		for player := range f.game.Players() {
			for hand := range f.gliders[player] {
				g := &f.gliders[player][hand]
				if s := f.game.Snake(player, g.hand); s != nil && !yield(g, s) {
					return
				}
			}
		}
	}
}
