// Package raiden holds the rules of Raiden Lite, a vertically scrolling shooter.
//
// A Game moves only when Step is called, and the same Config and inputs give
// the same game on every processor. Step reports what happened as events; the
// other methods are read-only views. A Game is not safe for concurrent use.
package raiden

import (
	"math/rand/v2"
	"slices"

	"recess/games/raiden/internal/fixed"
)

const (
	// RulesVersion names the rules, tuning and stage data together. Any change
	// to how a game plays out needs a new version.
	RulesVersion = 1

	// Width is the field's width in pixels.
	Width = 480

	// Height is the field's height in pixels.
	Height = 640

	// Pixel is the number of a Point's units in one pixel of the field.
	Pixel = 256

	// StepsPerSecond is how often Step is to be called.
	StepsPerSecond = 60

	// FighterSpeed is the farthest that a fighter moves in one step, in a Point's units.
	FighterSpeed = 9 * Pixel / 2

	maxFighters = 2
)

// Point is a place on the field, measured from its top left corner, or a
// movement. Its unit is 1/Pixel of a pixel.
type Point struct{ X, Y int32 }

// Angle is a direction, clockwise from straight up. A full turn is 65536.
type Angle uint16

// Buttons is the set of buttons that are down during a step.
type Buttons uint8

// Fire works the gun and the missiles.
const Fire Buttons = 1 << iota

// Input is what one player asks for in one step.
type Input struct {
	// Move is the wanted movement. One longer than FighterSpeed is cut to that
	// length, so a diagonal is no faster than a straight line.
	Move    Point
	Buttons Buttons
}

// Config chooses a game. Its zero value is one fighter on Easy.
type Config struct {
	Seed       uint64
	Difficulty Difficulty
	// Fighters is 1 or 2.
	Fighters int
}

// Game is one game of Raiden Lite. New and Restore make one.
type Game struct {
	state  state
	random rand.PCG
	events []Event
}

// state is all that a snapshot holds, but for the random source. Its field
// names, and those of the types in it, are part of the snapshot format.
type state struct {
	Difficulty Difficulty
	Steps      int64
	Over       bool
	Mission    mission
	LastID     enemyID
	Fighters   []fighter
	Enemies    []enemy // in order of arrival, and so of ID
	Shots      []shot
	Missiles   []missile
	Bullets    []bullet
	Bonuses    []bonus
}

// New starts a game. A value in config that is out of range becomes the nearest valid one.
func New(config Config) *Game {
	const stream = 0x52616964656e // any constant: the seed alone picks the game
	g := &Game{random: *rand.NewPCG(config.Seed, stream)}
	g.state.Difficulty = min(config.Difficulty, Hard)
	g.state.Fighters = make([]fighter, min(max(config.Fighters, 1), maxFighters))
	for player := range g.state.Fighters {
		g.state.Fighters[player] = fighter{
			Pos: g.startingPlace(player), Lives: startingLives, Shield: true, Gun: 1, Missiles: 1,
		}
	}
	g.reserve()
	return g
}

// reserve makes room for a busy field, so that Step need not allocate.
func (g *Game) reserve() {
	const some, many = 128, 512
	s := &g.state
	s.Enemies, s.Missiles, s.Bonuses = slices.Grow(s.Enemies, some), slices.Grow(s.Missiles, some), slices.Grow(s.Bonuses, some)
	s.Shots, s.Bullets, g.events = slices.Grow(s.Shots, many), slices.Grow(s.Bullets, many), slices.Grow(g.events, some)
}

// Step plays one step, with one input for each fighter; a missing input is
// no input. The events that it returns are valid until the next call.
//
// Once the game is over the scenery and the enemies move on, so that the
// picture does not freeze, but the result no longer changes.
func (g *Game) Step(inputs ...Input) []Event {
	g.events = g.events[:0]
	g.state.Mission.Clock++
	if !g.state.Over {
		g.state.Steps++
		g.sendWaves()
	}

	// Everything moves before anything collides.
	for player := range g.state.Fighters {
		var input Input
		if player < len(inputs) {
			input = inputs[player]
		}
		g.flyFighter(player, input)
	}
	g.moveEnemies()
	g.moveShots()
	g.moveMissiles()
	g.moveBullets()
	g.moveBonuses()

	if !g.state.Over {
		g.hitEnemies()
		g.collectBonuses()
		g.hitFighters()
		g.removeWrecks()
		g.settleOutcome()
	}
	return g.events
}

// settleOutcome makes at most one transition, and losing comes first.
func (g *Game) settleOutcome() {
	for i := range g.state.Fighters {
		if g.state.Fighters[i].Lives > 0 {
			g.advanceMission()
			return
		}
	}
	g.state.Over = true
	g.state.Shots, g.state.Missiles = g.state.Shots[:0], g.state.Missiles[:0]
	g.emit(Event{Kind: GameOver})
}

// roll returns a number from 0 to n-1. It uses the generator's raw output,
// since only that is promised never to change between Go releases.
func (g *Game) roll(n int32) int32 { return int32((g.random.Uint64() >> 32) * uint64(n) >> 32) }

// onField reports whether pos is on the field, or within margin pixels of it.
// A negative margin asks for that far inside.
func onField(pos fixed.Vec, margin int32) bool {
	return pos.Sub(fixed.Pixels(Width/2, Height/2)).Inside(fixed.Pixels(Width/2+margin, Height/2+margin))
}

// keep updates each item in place, and drops those for which update returns false.
func keep[T any](items []T, update func(*T) bool) []T {
	kept := 0
	for i := range items {
		if update(&items[i]) {
			items[kept] = items[i]
			kept++
		}
	}
	return items[:kept]
}
