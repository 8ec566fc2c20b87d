// Package bot plays Snake. A bot sees what a player sees and answers with turns,
// and the same seed and game always give the same turns.
package bot

import (
	"math/rand/v2"

	"recess/games/snake"
)

// Strength says how well a bot plays.
type Strength uint8

// The strengths. All avoid dead ends and weigh a fruit's points against its distance.
const (
	Easy   Strength = iota // short of sight, often idle, and blind to where rivals are heading
	Medium                 // idle at times
	Hard                   // never idle, and leaves alone the fruit that another snake will get first
)

var styles = [...]style{
	Easy:   {sight: 9, idlePercent: 45},
	Medium: {sight: 18, idlePercent: 25, wary: true},
	Hard:   {sight: farSight, wary: true, yields: true},
}

// Bot steers the snakes of one player. It keeps no plan from step to step, so it
// can take over a seat at any moment. In Endless every strength plays alike, to
// fill the board, and must have played from the start. It is not safe for concurrent use.
type Bot struct {
	player  int
	style   style
	random  rand.PCG
	planner planner
	turns   [2]snake.Turn
}

// New returns a bot for a player, counted from 0. An unknown strength is Hard.
func New(player int, strength Strength, seed uint64) *Bot {
	b := &Bot{player: player, style: styles[min(strength, Hard)]}
	b.random.Seed(seed, uint64(player))
	return b
}

// Turns returns the turns to pass to [snake.Game.Steer] before the next step. Call
// it once a step. It allocates nothing: the next call reuses the slice.
func (b *Bot) Turns(game *snake.Game) []snake.Turn {
	turns := b.turns[:0]
	if !steerable(game) {
		return turns
	}
	b.planner.survey(game)
	for s := range game.Snakes() {
		// A turn that a person left in the queue cannot be taken back.
		queued := s.NextHeading() != s.Dot(0).Heading && game.Phase() == snake.PhasePlaying
		if s.Player() != b.player || queued || s.Held() > 0 {
			continue
		}
		if heading := b.choose(game, s); heading != s.NextHeading() {
			turns = append(turns, snake.Turn{Player: b.player, Hand: s.Hand(), Direction: heading})
		}
	}
	return turns
}

func (b *Bot) choose(game *snake.Game, s *snake.Snake) snake.Direction {
	if config := game.Config(); config.Endless != 0 {
		return circuitOf(config, s.Hand()).follow(game, s)
	}
	idle := b.random.Uint64()%100 < b.style.idlePercent
	b.planner.want(game, s, b.style, idle)
	heading := b.planner.choose(game, s, b.style)
	b.planner.reserve(s, heading)
	return heading
}

// steerable reports whether the next step is a move, or the last of a countdown.
func steerable(game *snake.Game) bool {
	gone, total := game.Wait()
	return game.Phase() == snake.PhasePlaying || game.Phase() == snake.PhaseCountdown && gone == total-1
}
