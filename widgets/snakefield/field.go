// Package snakefield shows a game of Snake and steers it with keys and swipes. It draws no
// words: the status, banners and panels belong to the app.
package snakefield

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/internal/early"
	"recess/widgets/keys"
)

// Field is the [arena.Field] of one game.
type Field struct {
	source Source
	own    []int
	// pads is how many of the first of own have a gamepad.
	pads    int
	onEvent func(snake.Event)

	// game is the source's, and past is what it was before the last step.
	game, past *snake.Game
	// latest is a copy from after the last step, which the next makes the past.
	latest *snake.Game

	ticks      int  // in all
	stepTicks  int  // since the last step
	phaseTicks int  // since the phase began
	stopped    bool // the phase follows straight on a move
	gliders    [snake.MaxPlayers][snake.LeftHand + 1]glider
	effects    effects
	// lastFed is the head that ate last, and goldenSteps the whole life of the golden fruit.
	lastFed     snake.Dot
	goldenSteps int

	swipes [arena.MaxFingers]swipe
	turned bool
	// handheld enlarges what the player steers by, for a small screen at arm's length.
	handheld bool

	kit      *kit
	backdrop backdrop
	early    early.Art[firstArt]
}

var _ arena.Field = (*Field)(nil)

// New returns a field that shows a source's game. Own lists the players at this
// machine, whose snakes stand out among rivals. [SeatKeys] says which keys each has.
// Each event goes to onEvent, if that is not nil, once its step is complete.
func New(source Source, own []int, onEvent func(snake.Event)) *Field {
	f := &Field{
		source: source, own: slices.Clone(own), onEvent: onEvent, effects: newEffects(),
		game: source.Game(), past: &snake.Game{}, latest: &snake.Game{},
	}
	f.past.CopyFrom(f.game)
	f.latest.CopyFrom(f.game)
	for g, s := range f.snakes() {
		g.reset(s)
	}
	f.placeCallouts()
	f.timeGolden()
	return f
}

// Shape returns the board's columns and rows.
func (f *Field) Shape() image.Point { return image.Pt(f.game.Board().Size()) }

// Release does nothing: a snake keeps its heading.
func (f *Field) Release(keys.Action) {}

// steer passes a turn on. That may bend the path under a head, so the head is
// left where it is shown, to swing over in the next few ticks.
func (f *Field) steer(turn snake.Turn) {
	for g, s := range f.snakes() {
		g.swing = g.swing.plus(headOffset(f.game, s, f.progress(s)))
	}
	f.source.Steer(turn)
	f.game = f.source.Game()
	for g, s := range f.snakes() {
		g.swing = g.swing.minus(headOffset(f.game, s, f.progress(s)))
	}
}

// Tick lets a sixtieth of a second pass.
func (f *Field) Tick() {
	f.ticks++
	f.stepTicks++
	f.phaseTicks++
	f.effects.tick()
	seen := f.sightRivals()
	events, stepped := f.source.Tick()
	if f.game = f.source.Game(); stepped {
		f.followStep()
	}
	f.driftRivals(&seen)
	for _, event := range events {
		f.show(event)
		if f.onEvent != nil {
			f.onEvent(event)
		}
	}
	for g, s := range f.snakes() {
		g.tick(s)
	}
}

// followStep goes by the states alone, so that it copes with a source that leaps.
func (f *Field) followStep() {
	f.past, f.latest = f.latest, f.past
	f.latest.CopyFrom(f.game)
	f.stepTicks = 0
	if f.game.Phase() != f.past.Phase() {
		f.phaseTicks, f.stopped = 0, f.past.Phase() == snake.PhasePlaying
	}
	for g, s := range f.snakes() {
		g.follow(f.past.Snake(s.Player(), s.Hand()), s)
	}
	f.placeCallouts()
	f.timeGolden()
}

// show starts the decoration for an event.
func (f *Field) show(event snake.Event) {
	at := centre(event.Cell)
	switch event.Kind {
	case snake.EventAte:
		if s := f.game.Snake(event.Player, event.Hand); s != nil {
			f.lastFed = s.Dot(0)
			f.effects.eat(at, event.Fruit, cmp.Or(event.Points, f.game.Points(event.Fruit)), s.Dot(0).Heading)
		}
	case snake.EventCrashed:
		f.effects.crash(at)
	case snake.EventGolden:
		f.effects.beckon(at)
	case snake.EventStreak:
		f.effects.streak(f.lastFed, f.game.Endless().Multiplier)
	case snake.EventSplit:
		f.effects.split(at, event.Player)
	case snake.EventHalfDone:
		f.effects.finishHalf(at)
	case snake.EventLevelCleared:
		f.celebrate(event.Player)
		if f.game.Level() == f.game.Terms().Levels || f.game.Config().Custom != nil || f.isEndless() {
			f.effects.finale(f.Shape())
		}
	case snake.EventRoundOver:
		if winner, won := f.game.Winner(); won {
			f.celebrate(winner)
		}
	default:
	}
}

func (f *Field) celebrate(player int) {
	for s := range f.game.Snakes() {
		if s.Player() == player {
			f.effects.celebrate(s)
		}
	}
}

func (f *Field) isOwn(s *snake.Snake) bool { return slices.Contains(f.own, s.Player()) }

func (f *Field) isHalf(s *snake.Snake) bool { return f.game.Standing(s.Player()).Split }

// snakes yields every snake on the board with its glider.
func (f *Field) snakes() iter.Seq2[*glider, *snake.Snake] {
	return func(yield func(*glider, *snake.Snake) bool) {
		for s := range f.game.Snakes() {
			if !yield(&f.gliders[s.Player()][s.Hand()], s) {
				return
			}
		}
	}
}
