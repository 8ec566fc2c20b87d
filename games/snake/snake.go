package snake

import "slices"

const (
	startLength = 6
	minLength   = 3
	// maxLength is reached by clearing a level on green fruit alone.
	maxLength  = startLength + (LevelGoal+greenPoints-1)/greenPoints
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
	player int8
	hand   Hand
	dots   []Dot // head first
	turns  []Direction
	// A ghost passes through snakes and cannot eat. It stays one until
	// ghostMillis has run out and it is clear of every snake.
	ghost       bool
	ghostMillis int16
	move        move // scratch space, valid within one step
}

func newSnake(player int8, hand Hand) *Snake {
	return &Snake{
		player: player,
		hand:   hand,
		dots:   make([]Dot, 0, maxLength),
		turns:  make([]Direction, 0, queueDepth),
	}
}

// Len returns the number of dots, the head included.
func (s *Snake) Len() int { return len(s.dots) }

// Dot returns a dot, from 0 for the head to Len()-1 for the tail.
func (s *Snake) Dot(i int) Dot { return s.dots[i] }

// NextHeading returns the direction of the next move, given the turns so far.
func (s *Snake) NextHeading() Direction {
	if len(s.turns) > 0 {
		return s.turns[0]
	}
	return s.dots[0].Heading
}

// Ghost reports whether the snake passes through snakes and cannot eat, as it
// does for a while after a crash in a game of several players.
func (s *Snake) Ghost() bool { return s.ghost }

// place lays the snake out afresh, straight behind its head.
func (s *Snake) place(board *Board, head Dot) {
	s.dots, s.turns = s.dots[:0], s.turns[:0]
	s.ghost, s.ghostMillis = false, 0
	for range startLength {
		s.dots = append(s.dots, head)
		head.Cell = board.Neighbour(head.Cell, head.Heading.Opposite())
	}
}

// queue adds a turn. It is judged against the turn before it, not against the
// present heading, or two quick keys could turn the snake back into itself.
func (s *Snake) queue(d Direction) bool {
	last := s.dots[0].Heading
	if len(s.turns) > 0 {
		last = s.turns[len(s.turns)-1]
	}
	if d == last || d == last.Opposite() || len(s.turns) == queueDepth {
		return false
	}
	s.turns = append(s.turns, d)
	return true
}

// aim chooses the first move of a waiting snake. The latest choice replaces
// any other, so that a player can change their mind during a countdown.
func (s *Snake) aim(d Direction) bool {
	if d == s.dots[0].Heading.Opposite() || d == s.NextHeading() {
		return false
	}
	s.turns = s.turns[:0]
	s.queue(d)
	return true
}

// advance moves the head on and lets the body follow, to the given length.
func (s *Snake) advance(head Dot, length int) {
	s.dots = slices.Insert(s.dots[:length-1], 0, head)
	if len(s.turns) > 0 {
		s.turns = slices.Delete(s.turns, 0, 1)
	}
}

func covers(dots []Dot, c Cell) bool {
	return slices.ContainsFunc(dots, func(d Dot) bool { return d.Cell == c })
}
