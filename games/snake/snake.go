package snake

import (
	"slices"
	"time"
)

const (
	// mostDots is the room in a Snake, which must hold the longest of any ruleset.
	mostDots   = 24 * 18
	queueDepth = 2
)

// Dot is one part of a snake.
type Dot struct {
	Cell Cell
	// Heading is the direction in which the dot entered its cell.
	Heading Direction
}

// Snake is a read-only view of one snake, which changes as the game goes on.
type Snake struct {
	player    int8
	hand      Hand
	length    int16
	dots      [mostDots]Dot // head first
	turnCount uint8
	turns     [queueDepth]Direction
	// A ghost passes through snakes and cannot eat. It stays one until
	// ghostMillis has run out and it is clear of every snake.
	ghost       bool
	ghostMillis int16
	// A snake stands still until holdMillis has run out.
	holdMillis int16
	done       bool
	crashed    bool
}

// Player returns the snake's owner, from 0.
func (s *Snake) Player() int { return int(s.player) }

// Hand returns the hand that steers the snake.
func (s *Snake) Hand() Hand { return s.hand }

// Len returns the number of dots, the head included.
func (s *Snake) Len() int { return int(s.length) }

// Dot returns a dot, from 0 for the head to Len()-1 for the tail.
func (s *Snake) Dot(i int) Dot { return s.body()[i] }

// NextHeading returns the direction of the next move, given the turns so far.
func (s *Snake) NextHeading() Direction {
	if s.turnCount > 0 {
		return s.turns[0]
	}
	return s.dots[0].Heading
}

// Ghost reports whether the snake passes through snakes and cannot eat. It does
// so for some seconds after a crash or a split in a match, and in any game for as
// long as it lies across a snake after one.
func (s *Snake) Ghost() bool { return s.ghost }

// Held returns how much longer the snake stands still, as both of a player's do after a crash
// or a split in a match from version 2 of the rules. It is a ghost, and is aimed as in a countdown.
func (s *Snake) Held() time.Duration { return time.Duration(s.holdMillis) * time.Millisecond }

// Done reports whether the snake is a half with HalfGoal points, which passes over fruit.
func (s *Snake) Done() bool { return s.done }

// Crashed reports whether the snake lies where it crashed, as it does while the board stands still.
func (s *Snake) Crashed() bool { return s.crashed }

func (s *Snake) body() []Dot { return s.dots[:s.length] }

func (s *Snake) canEat() bool { return !s.ghost && !s.done }

// place lays the snake out afresh, straight behind its head.
func (s *Snake) place(board *Board, head Dot, length int16) {
	*s = Snake{player: s.player, hand: s.hand, done: s.done, length: length}
	for i := range s.body() {
		s.dots[i] = head
		head.Cell = board.Neighbour(head.Cell, head.Heading.Opposite())
	}
}

// queue adds a turn. It is judged against the turn before it, not against the
// present heading, or two quick keys could turn the snake back into itself.
func (s *Snake) queue(d Direction) bool {
	last := s.dots[0].Heading
	if s.turnCount > 0 {
		last = s.turns[s.turnCount-1]
	}
	if d == last || d == last.Opposite() || s.turnCount == queueDepth {
		return false
	}
	s.turns[s.turnCount] = d
	s.turnCount++
	return true
}

// aim chooses the first move of a waiting snake. The latest choice replaces
// any other, so that a player can change their mind during a countdown.
func (s *Snake) aim(d Direction) bool {
	if d == s.dots[0].Heading.Opposite() || d == s.NextHeading() {
		return false
	}
	s.turnCount = 0
	s.queue(d)
	return true
}

// advance moves the head on and lets the body follow, to the given length.
func (s *Snake) advance(head Dot, length int16) {
	s.length = length
	copy(s.dots[1:length], s.dots[:])
	s.dots[0] = head
	if s.turnCount > 0 {
		s.turnCount--
		copy(s.turns[:], s.turns[1:])
	}
}

func covers(dots []Dot, c Cell) bool {
	return slices.ContainsFunc(dots, func(d Dot) bool { return d.Cell == c })
}
