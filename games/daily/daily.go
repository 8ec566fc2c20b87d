// Package daily gives each date its challenge: one short game of each kind, harder as the week goes on.
//
// A date gives the same games in every release and on every processor. So a Day names the version of each game's
// rules, and nothing here may change for a date that a released version would give.
package daily

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/raiden"
	"recess/games/snake"
)

// Day is a date's three games.
type Day struct {
	Date   Date
	Mines  Mines
	Snake  Snake
	Raiden raiden.Config
}

// Mines is a board that needs no guess from its Start.
type Mines struct {
	// Rules is the version of the rules, and of the way from the Seed to a board.
	Rules int
	Level mines.Level
	Grade mines.Grade
	Start mines.Cell
	Seed  uint64
}

// Board lays the mines, which takes up to some milliseconds.
func (m Mines) Board() (mines.Layout, error) {
	const tries = 8
	for try := range uint64(tries) {
		layout, err := solver.GenerateGraded(context.Background(), m.Level, m.Grade, m.Start, m.Seed+try, nil)
		if !errors.As(err, new(*solver.GradeError)) {
			return layout, err
		}
	}
	return mines.Layout{}, fmt.Errorf("daily: found no %v board from seed %d", m.Grade, m.Seed)
}

// Snake is a single level, or a game of Endless.
type Snake struct {
	Config snake.Config
	// Length is what clears a game of Endless, which goes on for points. It is 0 for a level.
	Length int
}

// Cleared reports whether the day's game has met its goal.
func (s Snake) Cleared(game *snake.Game) bool {
	if s.Length > 0 {
		return game.Endless().Length >= s.Length
	}
	return game.LevelsCleared() > 0
}

// Of returns a date's challenge. It is quick, since it lays no mines.
func Of(date Date) Day {
	weekday := date.OfWeek()
	return Day{
		Date: date, Mines: minesWeek[weekday].draw(diceFor(date, 1)), Snake: snakeWeek[weekday].draw(diceFor(date, 2)),
		Raiden: raidenWeek[weekday].draw(diceFor(date, 3)),
	}
}

// dice use the generator's raw output, since only that is promised never to change between Go releases.
type dice struct{ source *rand.PCG }

func diceFor(date Date, game uint64) dice {
	const stream = 0x6461696c7900 // "daily"
	return dice{rand.NewPCG(uint64(int64(date)), stream+game)}
}

// seed has 48 bits, which any reader of JSON keeps whole.
func (d dice) seed() uint64 { return d.source.Uint64() >> 16 }

// span is the numbers from one to another.
type span struct{ least, most int }

func (d dice) within(s span) int { return s.least + int(d.seed()%uint64(s.most-s.least+1)) }
