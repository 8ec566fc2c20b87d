// Package snakematch is Snake in a room: its settings, its messages, and the server's side of a match.
package snakematch

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

const fewestSeats = 2

// rulesOf gives the version of the rules that each edition is played under.
var rulesOf = [...]int{1: 1, 2: 2}

// Game describes Snake to a room.
func Game() room.Game {
	return room.Game{
		Name: wire.FirstGame, Edition: len(rulesOf) - 1, FewestSeats: fewestSeats, MostSeats: snake.MaxPlayers,
		Usual:    Settings{Mode: snake.TwoHands, Level: 1, Rounds: 3},
		Requests: []room.Request{{Kind: TurnKind}},
	}
}

// Settings are what the host chooses for the next match.
type Settings struct {
	Mode          snake.Mode
	Speed         snake.Speed
	Level, Rounds int
	// Split starts each round of Two Hands at the split.
	Split bool

	// The fields below, and the Fast speed, take the second edition.

	Pack snake.Pack
	// Tour plays each round on the pack's next level.
	Tour bool
	// Own is the file of a level of the host's, which is played at the pace of Level.
	Own string
}

type settingsJSON struct {
	Mode   Mode   `json:"mode"`
	Speed  Speed  `json:"speed"`
	Level  int    `json:"level"`
	Rounds int    `json:"rounds"`
	Split  bool   `json:"split"`
	Pack   Pack   `json:"pack,omitempty"`
	Tour   bool   `json:"tour,omitempty"`
	Own    string `json:"own,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (s Settings) MarshalJSON() ([]byte, error) {
	return json.Marshal(settingsJSON{Mode(s.Mode), Speed(s.Speed), s.Level, s.Rounds, s.Split, Pack(s.Pack), s.Tour, s.Own})
}

// UnmarshalJSON implements json.Unmarshaler. Of a level it keeps only what is played, since a room sends that on with each change.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var read settingsJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*s = Settings{snake.Mode(read.Mode), snake.Speed(read.Speed), read.Level, read.Rounds, read.Split, snake.Pack(read.Pack), read.Tour, ""}
	if read.Own == "" {
		return nil
	}
	sketch, err := snake.ReadSketch([]byte(read.Own))
	s.Own = string(sketch.File())
	return err
}

// Config returns the game that valid settings describe, in an edition that has them.
func (s Settings) Config(edition, players int, seed uint64) snake.Config {
	board, _ := s.ownBoard()
	return snake.Config{
		Rules: rulesOf[edition], Seed: seed, Players: players, Custom: board,
		Mode: s.Mode, Speed: s.Speed, Level: s.Level, Rounds: s.Rounds, Practice: s.Split, Pack: s.Pack, Tour: s.Tour,
	}
}

func (s Settings) ownBoard() (*snake.Board, error) {
	if s.Own == "" {
		return nil, nil
	}
	if last := lastLevel.Load(); last != nil && last.file == s.Own {
		return last.board, nil
	}
	board, err := snake.ParseLevel([]byte(s.Own))
	if err == nil {
		lastLevel.Store(&parsedLevel{s.Own, board})
	}
	return board, err
}

// lastLevel spares the search for a level's starts, a millisecond or two, at each look at the same settings.
var lastLevel atomic.Pointer[parsedLevel]

type parsedLevel struct {
	file  string
	board *snake.Board
}

// Seats implements room.Cramped.
func (s Settings) Seats() int {
	if board, _ := s.ownBoard(); board != nil {
		return board.Seats()
	}
	return snake.MaxPlayers
}

// Validate implements room.Settings.
func (s Settings) Validate() error {
	switch {
	case s.Level < 1 || s.Level > snake.Levels:
		return fmt.Errorf("level %d is not from 1 to %d", s.Level, snake.Levels)
	case s.Rounds < 1 || s.Rounds > snake.MaxRounds:
		return fmt.Errorf("%d rounds are not from 1 to %d", s.Rounds, snake.MaxRounds)
	case s.Split && s.Mode != snake.TwoHands:
		return errors.New("only Two Hands has a split")
	case s.Own != "" && (s.Tour || s.Pack != snake.FirstPack):
		return errors.New("a level of one's own is in no pack")
	}
	board, err := s.ownBoard()
	if board != nil && board.Seats() < fewestSeats {
		return errors.New("the level has room for only one player")
	}
	return err
}

// Needs implements room.Settings.
func (s Settings) Needs() int {
	if s.Speed == snake.Fast || s.Pack != snake.FirstPack || s.Tour || s.Own != "" {
		return 2
	}
	return 1
}
