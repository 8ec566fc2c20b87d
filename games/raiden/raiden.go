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
	// RulesVersion is the version of the rules that a Config with no Rules gets. It stays 1: see LatestRules.
	RulesVersion = 1

	// Missions is the number of missions before the ending. They then start over, harder.
	Missions = 8

	// MaxFighters is the most players in one game.
	MaxFighters = 2

	// Width is the field's width in pixels.
	Width = 480

	// Height is the field's height in pixels.
	Height = 640

	// Pixel is the number of a Point's units in one pixel of the field.
	Pixel = 256

	// StepsPerSecond is how often Step is to be called.
	StepsPerSecond = 60
)

// Point is a place on the field, measured from its top left corner, or a
// movement. Its unit is 1/Pixel of a pixel.
type Point struct{ X, Y int32 }

// Angle is a direction, clockwise from straight up. A full turn is 65536.
type Angle uint16

// Config chooses a game. Its zero value is the whole game for one fighter on Easy.
type Config struct {
	Seed       uint64
	Difficulty Difficulty
	// Fighters is from 1 to MaxFighters.
	Fighters int
	Practice Practice
	// Rules is the version of the rules, up to LatestRules. Zero means version 1.
	Rules int
	// Course is not heeded in a Practice.
	Course Course
	// Crafts has each player's.
	Crafts [MaxFighters]Craft
}

// Game is one game of Raiden Lite. New and Restore make one. Its zero value is good only as the
// target of CopyFrom.
type Game struct {
	rules  *ruleset
	state  state
	random rand.PCG

	// These last for one step.
	events   []Event
	launches []launch
	targets  targetIndex
	spared   [MaxFighters]bool

	// summer is here so that Checksum need not allocate it.
	summer coder
}

// state is all that a snapshot holds, but for the random source. All but its lists is held
// by value, for CopyFrom, and each field is named in fields.go.
type state struct {
	progress
	Fighters []fighter
	Enemies  []enemy // in order of arrival, and so of ID
	Shots    []shot
	Missiles []missile
	Bullets  []bullet
	Bonuses  []bonus
}

type progress struct {
	Difficulty Difficulty
	Practice   bool
	Steps      int64
	Over       bool
	Continues  int32
	Mission    mission
	LastID     enemyID

	Course    Course
	NoDeaths  bool
	Chain     int32 // medals collected since one was missed
	GrazeRest int32
	Scores    [Missions]missionScore
	LivesLost int32
	Losses    [keptLosses]loss // a ring
}

// New starts a game. A value in config that is out of range becomes the nearest valid one.
func New(config Config) *Game { return rulesetOf(min(max(config.Rules, 1), LatestRules)).start(config) }

func (r *ruleset) start(config Config) *Game {
	const stream = 0x52616964656e // any constant: the seed alone picks the game
	g := &Game{rules: r, random: *rand.NewPCG(config.Seed, stream)}
	g.state.Difficulty = min(config.Difficulty, Hard)
	g.state.Fighters = make([]fighter, min(max(config.Fighters, 1), MaxFighters))
	for player := range g.state.Fighters {
		craft := min(config.Crafts[player], Craft(len(r.crafts)-1))
		g.state.Fighters[player] = fighter{
			Pos: g.startingPlace(player), Lives: g.rules.startingLives, Shield: true, Bombs: g.rules.startingBombs,
			Craft: craft, Arms: arms{Gun: r.crafts[craft].guns[0], GunLevel: 1, Homing: 1},
		}
	}
	switch {
	case config.Practice.Mission > 0:
		g.beginPractice(config.Practice)
	case r.attack != nil:
		g.beginCourse(min(config.Course, ScoreAttack))
	}
	g.reserve()
	return g
}

// Step plays one step, with one input for each fighter; a missing input is
// no input. The events that it returns are valid until the next call.
//
// Once the game is over the scenery and the enemies move on, so that the
// picture does not freeze, but the result no longer changes unless an input
// has the Continue button.
func (g *Game) Step(inputs ...Input) []Event {
	g.events = g.events[:0]
	var input [MaxFighters]Input
	copy(input[:len(g.state.Fighters)], inputs)
	if (input[0].Buttons|input[1].Buttons)&Continue != 0 && g.lost() {
		g.continueGame()
	}
	g.rejoin(input)
	g.state.Mission.Clock++
	g.scroll()
	g.sendWaves()

	// Everything moves before anything collides.
	for player := range g.state.Fighters {
		g.flyFighter(player, input[player])
	}
	g.moveBoss()
	g.moveEnemies()
	g.moveShots()
	g.moveMissiles()
	g.moveBullets()
	g.moveBonuses()

	if !g.state.Over {
		g.state.Steps++
		g.hitEnemies()
		g.digSecrets()
		g.collectBonuses()
		g.hitFighters()
		g.graze()
		g.removeWrecks()
		g.settleOutcome()
	}
	g.releaseLaunches()
	return g.events
}

// Guess is Step with a guess for the input of one player, whose fighter nothing hits. A wrong guess would show a
// death that never happens, and clear away bullets that the other player still has to dodge.
func (g *Game) Guess(guessed int, inputs ...Input) []Event {
	g.spared[guessed] = true
	events := g.Step(inputs...)
	g.spared[guessed] = false
	return events
}

func (g *Game) lost() bool {
	return !slices.ContainsFunc(g.state.Fighters, func(f fighter) bool { return f.Lives > 0 })
}

// settleOutcome makes at most one transition, and losing comes first.
func (g *Game) settleOutcome() {
	switch {
	case g.lost():
		g.end(GameOver)
	case g.timeIsUp():
		g.end(CourseFinished)
	default:
		g.advanceMission()
	}
}

func (g *Game) end(how EventKind) {
	g.state.Over = true
	g.state.Shots, g.state.Missiles = g.state.Shots[:0], g.state.Missiles[:0]
	g.emit(Event{Kind: how})
}

func (g *Game) continueGame() {
	g.state.Over = false
	g.state.Continues++
	for player := range g.state.Fighters {
		g.state.Fighters[player].Lives = g.rules.startingLives
	}
	g.clearBullets()
	g.emit(Event{Kind: Continued})
}

func (g *Game) rejoin(input [MaxFighters]Input) {
	for player := range g.state.Fighters {
		if f := &g.state.Fighters[player]; g.rules.rejoins && f.Lives == 0 && !g.state.Over && input[player].Buttons&Continue != 0 {
			f.Lives = g.rules.startingLives
			g.state.Continues++
			g.emit(Event{Kind: Continued, Player: player})
		}
	}
}

// roll returns a number from 0 to n-1. It uses the generator's raw output,
// since only that is promised never to change between Go releases.
func (g *Game) roll(n int32) int32 { return int32((g.random.Uint64() >> 32) * uint64(n) >> 32) }

// onField reports whether pos is on the field, or within margin pixels of it.
// A negative margin asks for that far inside.
func onField(pos fixed.Vec, margin int32) bool {
	return pos.Sub(fixed.Pixels(Width/2, Height/2)).Inside(fixed.Pixels(Width/2+margin, Height/2+margin))
}

// perStep converts pixels a second to length units a step.
func perStep(pixelsPerSecond int32) int32 { return pixelsPerSecond * Pixel / StepsPerSecond }

// keep updates each item in place, and drops those for which update returns false.
func keep[T any](items []T, update func(*T) bool) []T {
	kept := 0
	for i := range items {
		if !update(&items[i]) {
			continue
		}
		if kept != i {
			items[kept] = items[i]
		}
		kept++
	}
	return items[:kept]
}
