// Package snakematch is Snake in a room: its settings, its messages, and the server's side of a match.
package snakematch

import (
	"encoding/json"
	"errors"
	"fmt"

	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

// Game describes Snake to a room.
func Game() room.Game {
	return room.Game{
		Name: wire.FirstGame, Edition: 1, FewestSeats: 2, MostSeats: snake.MaxPlayers,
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
}

type settingsJSON struct {
	Mode   Mode  `json:"mode"`
	Speed  Speed `json:"speed"`
	Level  int   `json:"level"`
	Rounds int   `json:"rounds"`
	Split  bool  `json:"split"`
}

// MarshalJSON implements json.Marshaler.
func (s Settings) MarshalJSON() ([]byte, error) {
	return json.Marshal(settingsJSON{Mode(s.Mode), Speed(s.Speed), s.Level, s.Rounds, s.Split})
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var read settingsJSON
	err := json.Unmarshal(data, &read)
	*s = Settings{snake.Mode(read.Mode), snake.Speed(read.Speed), read.Level, read.Rounds, read.Split}
	return err
}

// Config returns the game that the settings describe.
func (s Settings) Config(players int, seed uint64) snake.Config {
	return snake.Config{Seed: seed, Players: players, Mode: s.Mode, Speed: s.Speed, Level: s.Level, Rounds: s.Rounds, Practice: s.Split}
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
	}
	return nil
}

// Needs implements room.Settings.
func (Settings) Needs() int { return 1 }
