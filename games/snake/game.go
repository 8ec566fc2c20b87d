// Package snake holds the rules of Snake.
//
// A game has no clock. Its driver passes turns to [Game.Steer], and calls
// [Game.Step] each time that [Game.Interval] has gone by. The same [Config]
// and the same turns between the same steps give the same game on every
// processor.
package snake

import (
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	// RulesVersion rises whenever the same seed and turns would give another
	// game, through a change to the rules, their tuning or a level.
	RulesVersion = 1
	// MaxPlayers is the most players that one board holds.
	MaxPlayers = 4
	// LevelGoal is the score within a level that clears it.
	LevelGoal = 200

	startLives = 3
	handCount  = 2
	// randomStream is the fixed half of the generator's seed.
	randomStream = 0x736e616b65
)

// Speed is the pace of a game.
type Speed uint8

// The speeds.
const (
	Normal Speed = iota
	Relaxed
	speedCount
)

// Hand names one of a player's snakes by the hand that steers it. A player's
// only snake belongs to the right hand, and obeys both.
type Hand uint8

// The hands.
const (
	RightHand Hand = iota
	LeftHand
)

// Config is all that sets one game apart from another at its start.
type Config struct {
	Seed  uint64
	Speed Speed
	// Players is 1 to MaxPlayers. Zero means one.
	Players int
}

// Turn is the game's only input.
type Turn struct {
	Player    int // from 0
	Hand      Hand
	Direction Direction
}

// Standing is how a player is doing.
type Standing struct {
	Lives      int
	Score      int // in the whole game
	LevelScore int // towards LevelGoal
}

type player struct {
	lives      int8
	levelScore int16
	score      int32
}

// Game is the whole state of a game. It is not safe for concurrent use.
type Game struct {
	levels       []*Board
	level        int8 // index into levels
	speed        Speed
	phase        Phase
	countdown    int8
	playedMillis int64
	random       rand.PCG
	players      []player
	// snakes lists every player's snakes, by player and then by hand.
	snakes []*Snake
	fruits []Fruit
	events []Event
}

// New returns a game at the start of its first countdown.
func New(config Config) (*Game, error) {
	levels, err := builtInLevels()
	if err != nil {
		return nil, err
	}
	if config.Players == 0 {
		config.Players = 1
	}
	if config.Players < 1 || config.Players > MaxPlayers {
		return nil, fmt.Errorf("snake: %d players, but a game takes 1 to %d", config.Players, MaxPlayers)
	}
	if config.Speed >= speedCount {
		return nil, fmt.Errorf("snake: unknown speed %d", config.Speed)
	}
	return newGame(config, levels), nil
}

func newGame(config Config, levels []*Board) *Game {
	g := emptyGame(levels)
	g.speed = config.Speed
	g.random.Seed(config.Seed, randomStream)
	for i := range config.Players {
		g.players = append(g.players, player{lives: startLives})
		g.snakes = append(g.snakes, newSnake(int8(i), RightHand))
	}
	g.setUpLevel()
	return g
}

// emptyGame reserves all the room that Step will need.
func emptyGame(levels []*Board) *Game {
	const maxSnakes = MaxPlayers * handCount
	return &Game{
		levels: levels,
		fruits: make([]Fruit, 0, fruitQuota(maxSnakes)),
		events: make([]Event, 0, maxSnakes+MaxPlayers),
	}
}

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
	case g.phase == PhaseCountdown:
		return s.aim(turn.Direction)
	default:
		return g.phase == PhasePlaying && s.queue(turn.Direction)
	}
}

// Snake returns the snake of a player's hand, or nil if it has none.
func (g *Game) Snake(player int, hand Hand) *Snake {
	for _, s := range g.snakes {
		if int(s.player) == player && s.hand == hand {
			return s
		}
	}
	return nil
}

// Players returns the number of players, with or without a life left.
func (g *Game) Players() int { return len(g.players) }

// Standing returns the lives and scores of a player, from 0 to Players()-1.
func (g *Game) Standing(player int) Standing {
	p := g.players[player]
	return Standing{Lives: int(p.lives), Score: int(p.score), LevelScore: int(p.levelScore)}
}

// Board returns the board of the present level.
func (g *Game) Board() *Board { return g.levels[g.level] }

// Level returns the present level, from 1 to LevelCount().
func (g *Game) Level() int { return int(g.level) + 1 }

// LevelCount returns the number of levels before the ending.
func (g *Game) LevelCount() int { return len(g.levels) }

// LevelsCleared returns the number of levels cleared so far.
func (g *Game) LevelsCleared() int {
	if g.phase == PhaseCleared || g.phase == PhaseEnding {
		return g.Level()
	}
	return g.Level() - 1
}

// Speed returns the speed that the game was started with.
func (g *Game) Speed() Speed { return g.speed }

// Played returns the time spent moving: countdowns and breaks do not count.
func (g *Game) Played() time.Duration { return time.Duration(g.playedMillis) * time.Millisecond }
