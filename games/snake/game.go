// Package snake holds the rules of Snake.
//
// A game has no clock. Its driver passes turns to [Game.Steer], and calls
// [Game.Step] each time that [Game.Interval] has gone by. The same [Config]
// and the same turns between the same steps give the same game on every
// processor. [Game.Continue] is the only other input.
package snake

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"time"
)

const (
	handCount = 2
	maxSnakes = MaxPlayers * handCount
	// randomStream is the fixed half of the generator's seed.
	randomStream = 0x736e616b65
)

// Hand names one of a player's snakes by the hand that steers it. A player's
// only snake belongs to the right hand, and obeys both.
type Hand uint8

// The hands.
const (
	RightHand Hand = iota
	LeftHand
)

// Turn steers one snake.
type Turn struct {
	Player    int // from 0
	Hand      Hand
	Direction Direction
}

// Standing is how a player is doing.
type Standing struct {
	Lives int
	// Score counts all levels or rounds so far and their bonuses, and LevelScore
	// only the points towards the present goal. Endless has only a Score.
	Score, LevelScore int
	// Split says that the player has two halves, whose points towards HalfGoal
	// are in HalfScores, by Hand.
	Split      bool
	HalfScores [handCount]int
	// Wins counts the rounds won in a match.
	Wins int
}

type player struct {
	lives, wins int8
	split       bool
	// The points of earlier levels or rounds, of this one's whole snake, and of its halves.
	earlier int32
	whole   int16
	halves  [handCount]int16
}

func (p *player) levelScore() int16 { return p.whole + p.halves[RightHand] + p.halves[LeftHand] }

// Game is the whole state of a game. It is not safe for concurrent use. Its
// zero value is good only as the target of [Game.CopyFrom].
type Game struct {
	// All that changes is held by value, so that to copy a game is to assign it.
	rules        *ruleset
	config       Config
	board        *Board
	level, round int8 // both from 1
	phase        Phase
	waited       uint8 // steps of the present countdown or break
	continued    bool
	winner       int8 // of the round that is over, or nobody
	playedMillis int64
	// levelMoves and livesLost are for the tally, and stop at their largest values.
	levelMoves uint16
	livesLost  uint8
	// gateClock counts the moves of the gates' present cycle.
	gateClock uint8
	// streak counts the quick meals of Endless, and streakMoves are left for the next.
	streak, streakMoves uint8
	random              rand.PCG
	players             [MaxPlayers]player
	// snakes goes by player and then by hand. One of no length is not on the board.
	snakes     [maxSnakes]Snake
	fruits     [mostFruits]Fruit
	fruitCount uint8
	events     [maxEvents]Event
	eventCount uint8
}

// New returns a game at the start of its first countdown.
func New(config Config) (*Game, error) {
	rules := rulesetOf(cmp.Or(config.Rules, RulesVersion))
	if rules == nil {
		return nil, fmt.Errorf("snake: rules %d, but the versions are 1 to %d", config.Rules, LatestRules)
	}
	return rules.start(config)
}

func (r *ruleset) start(config Config) (*Game, error) {
	config = config.withDefaults()
	if err := config.validate(r); err != nil {
		return nil, fmt.Errorf("snake: %w", err)
	}
	g := &Game{rules: r, config: config, level: int8(config.Level), round: 1, winner: nobody}
	g.random.Seed(config.Seed, randomStream)
	g.refillLives()
	g.setUpLevel()
	return g, nil
}

// CopyFrom makes g a copy of another game that shares nothing changeable with
// it. It allocates nothing.
func (g *Game) CopyFrom(other *Game) { *g = *other }

// Steer gives a turn to a snake, and reports whether the snake took it.
//
// In play a snake queues two turns and makes one a step. During a countdown the
// latest turn chooses the first move. A turn straight back, one that changes
// nothing, and any turn in another phase is ignored, as is an invalid one.
func (g *Game) Steer(turn Turn) bool {
	if turn.Direction >= directionCount || turn.Hand >= handCount {
		return false
	}
	s := g.Snake(turn.Player, turn.Hand)
	if s == nil {
		s = g.Snake(turn.Player, RightHand)
	}
	switch {
	case s == nil:
		return false
	case g.phase == PhaseCountdown, g.phase == PhasePlaying && s.holdMillis > 0:
		return s.aim(turn.Direction)
	default:
		return g.phase == PhasePlaying && s.queue(turn.Direction)
	}
}

// Snake returns the snake of a player's hand, or nil if it has none.
func (g *Game) Snake(player int, hand Hand) *Snake {
	if player < 0 || player >= MaxPlayers || hand >= handCount || g.slot(player, hand).length == 0 {
		return nil
	}
	return g.slot(player, hand)
}

func (g *Game) slot(player int, hand Hand) *Snake { return &g.snakes[player*handCount+int(hand)] }

// Snakes yields the snakes on the board, by player and then by hand.
func (g *Game) Snakes() iter.Seq[*Snake] {
	return func(yield func(*Snake) bool) {
		for i := range g.snakes {
			if s := &g.snakes[i]; s.length > 0 && !yield(s) {
				return
			}
		}
	}
}

// Config returns what the game was started with, its defaults filled in. Rules is zero for version 1.
func (g *Game) Config() Config { return g.config }

// Players returns the number of players, with or without a life left.
func (g *Game) Players() int { return g.config.Players }

// Standing returns the lives and scores of a player, from 0 to Players()-1.
func (g *Game) Standing(player int) Standing {
	p := &g.players[player]
	return Standing{
		Lives: int(p.lives), Score: int(p.earlier) + int(p.levelScore()), LevelScore: int(p.levelScore()),
		Split: p.split, HalfScores: [handCount]int{int(p.halves[RightHand]), int(p.halves[LeftHand])},
		Wins: int(p.wins),
	}
}

// Board returns the board of the present level.
func (g *Game) Board() *Board { return g.board }

// Level returns the present level, from 1.
func (g *Game) Level() int { return int(g.level) }

// LevelsCleared returns the number of levels cleared so far. A match clears none.
func (g *Game) LevelsCleared() int {
	if g.isMatch() {
		return 0
	}
	cleared := g.Level() - g.config.Level
	if g.phase == PhaseCleared || g.phase == PhaseEnding {
		cleared++
	}
	return cleared
}

// Ranked reports whether the result compares with others of its mode and speed:
// one player went through the built-in levels of a pack from the first, with no continue, or played Endless.
func (g *Game) Ranked() bool {
	return !g.isMatch() && g.config.Level == 1 && !g.config.Single && !g.config.Practice && g.config.Custom == nil && !g.continued
}

// Played returns the time spent moving, in the game or in a match's present
// round. Countdowns and breaks do not count.
func (g *Game) Played() time.Duration { return time.Duration(g.playedMillis) * time.Millisecond }
