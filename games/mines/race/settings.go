// Package race holds the rules of a race at Minesweeper, and its bots.
//
// Each player has a Lane with the same board, which needs no guess and is open at its start cell. A race takes its
// time from its caller, so one machine, a server and a replay all come to the same result.
package race

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"recess/games/mines"
	"recess/games/mines/solver"
)

// The numbers of the rules.
const (
	MinSeats = 2
	MaxSeats = 4
	// Countdown comes before time 0.
	Countdown = 3 * time.Second
	// Penalty is how long a mine stops its player.
	Penalty = 5 * time.Second
	// Patience is how long a person may make no move once another has finished, and still be waited for.
	Patience = time.Minute
	// TimeLimit ends a race.
	TimeLimit = 30 * time.Minute
	// MaxMoves is the most moves of one player, over ten times what Expert takes.
	MaxMoves = 4000
)

// Settings say what board a race has.
type Settings struct {
	// Level is one of Levels.
	Level mines.Level
	// Grade is from Easy to Evil.
	Grade mines.Grade
}

// Levels returns the sizes that are raced on.
func Levels() []mines.Level {
	return []mines.Level{mines.Beginner(), mines.Intermediate(), mines.Expert()}
}

// Check says why there is no race with these settings, if there is none.
func (s Settings) Check() error {
	switch {
	case !slices.Contains(Levels(), s.Level):
		return fmt.Errorf("race: a race is on Beginner, Intermediate or Expert, not %d×%d with %d mines", s.Level.Columns, s.Level.Rows, s.Level.Mines)
	case s.Grade < mines.Easy || s.Grade > mines.Evil:
		return fmt.Errorf("race: a race's board is easy, medium, hard or evil, not %v", s.Grade)
	}
	return nil
}

// Deal makes a race's board, the same for one seed on every machine. That may take some milliseconds.
func Deal(ctx context.Context, s Settings, seed uint64) (mines.Layout, error) {
	if err := s.Check(); err != nil {
		return mines.Layout{}, err
	}
	const tries = 200
	start := mines.Cell{Column: s.Level.Columns / 2, Row: s.Level.Rows / 2}
	for try := range uint64(tries) {
		layout, err := solver.GenerateGraded(ctx, s.Level, s.Grade, start, seed+try<<32, nil)
		switch {
		case errors.As(err, new(*solver.GradeError)):
		case err != nil || worthRacing(layout):
			return layout, err
		}
	}
	return mines.Layout{}, fmt.Errorf("race: found no %v board of %d×%d", s.Grade, s.Level.Columns, s.Level.Rows)
}

// worthRacing is false of a small board that its start has all but cleared.
func worthRacing(layout mines.Layout) bool {
	const fewestClicks = 15
	lane, err := NewLane(layout)
	return err == nil && lane.game.Statistics().BBBV > fewestClicks && lane.goal > lane.given
}
