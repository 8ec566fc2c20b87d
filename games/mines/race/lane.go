package race

import (
	"errors"
	"slices"
	"time"

	"recess/games/mines"
)

// Move is one thing that a player did to the board.
type Move struct {
	// At is the time since the start, in whole milliseconds.
	At   time.Duration
	Cell mines.Cell
	// Flag sets a flag or takes one off. Any other move opens a covered cell, or chords an open one.
	Flag bool
}

func (m Move) input() mines.Input {
	if m.Flag {
		return mines.Input{Kind: mines.Mark, Cell: m.Cell, At: m.At}
	}
	return mines.Input{Kind: mines.Reveal, Cell: m.Cell, At: m.At}
}

// The reasons for which a move is refused. It then changes nothing.
var (
	ErrStopped  = errors.New("race: the player has finished or is out")
	ErrOffBoard = errors.New("race: the move is off the board")
	ErrEarly    = errors.New("race: the move comes before the last one, or during a penalty")
	ErrLate     = errors.New("race: the move comes after the time limit")
	ErrTooMany  = errors.New("race: the player has made too many moves")
)

// Lane is one player's board.
type Lane struct {
	game     *mines.Game
	moves    []Move
	standing Standing
	// given is the cells that the start opened, and goal those that it left.
	given, goal int
}

// NewLane opens a board at its start cell.
func NewLane(layout mines.Layout) (*Lane, error) {
	start, ok := layout.Start()
	if !ok {
		return nil, errors.New("race: the board has no start cell")
	}
	game, err := mines.NewOnLayout(layout)
	if err != nil {
		return nil, err
	}
	if game.Apply(Move{Cell: start}.input()) == mines.Cleared {
		return nil, errors.New("race: the board's start clears it")
	}
	level := layout.Level()
	return &Lane{game: game, given: game.OpenCells(), goal: level.Columns*level.Rows - level.Mines - game.OpenCells()}, nil
}

// Play makes a move. One that explodes is taken back, its mines are flagged, and the Penalty begins.
func (l *Lane) Play(m Move) (mines.Event, error) {
	switch {
	case l.standing.State != Racing:
		return mines.Nothing, ErrStopped
	case !l.game.Level().Contains(m.Cell):
		return mines.Nothing, ErrOffBoard
	case m.At < max(l.game.Clock(), l.standing.StoppedUntil):
		return mines.Nothing, ErrEarly
	case m.At > TimeLimit:
		return mines.Nothing, ErrLate
	case len(l.moves) == MaxMoves:
		return mines.Nothing, ErrTooMany
	}
	l.moves = append(l.moves, m)
	event := l.game.Apply(m.input())
	switch event {
	case mines.Exploded:
		Recover(l.game, func(kind mines.InputKind, c mines.Cell) { l.game.Apply(mines.Input{Kind: kind, Cell: c}) })
		l.standing.Mines++
		l.standing.StoppedUntil = m.At + Penalty
	case mines.Cleared:
		l.standing.State, l.standing.Time = Finished, m.At
	default:
	}
	l.standing.Percent = 100 * (l.game.OpenCells() - l.given) / l.goal
	return event, nil
}

// Retire takes a player who has not finished out of the race.
func (l *Lane) Retire() {
	if l.standing.State == Racing {
		l.standing.State = Out
	}
}

// Standing returns how far the player has come.
func (l *Lane) Standing() Standing { return l.standing }

// Moves returns the moves so far, which are only to be read.
func (l *Lane) Moves() []Move { return slices.Clip(l.moves) }

// Recover puts a game that has just exploded back into play, through apply. It returns the mines that were hit.
func Recover(game *mines.Game, apply func(mines.InputKind, mines.Cell)) (hit []mines.Cell) {
	for row := range game.Level().Rows {
		for column := range game.Level().Columns {
			if c := (mines.Cell{Column: column, Row: row}); game.Tile(c) == mines.HitMine {
				hit = append(hit, c)
			}
		}
	}
	apply(mines.Undo, hit[0])
	for _, c := range hit {
		apply(mines.Mark, c)
	}
	return hit
}
