// Package minesmatch is a race at Minesweeper in a room: its messages, and the referee who plays each player's moves.
package minesmatch

import (
	"fmt"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// Name is the game's in the protocol.
const Name = "mines"

// The limits of a mines_moves.
const (
	MostMovesSent = 64
	// MostBytes has room for that many moves with a line each.
	MostBytes = 4096
	PerSecond = 30
)

// Game describes the race to a room.
func Game() room.Game {
	return room.Game{
		Name: Name, Edition: 1, FewestSeats: race.MinSeats, MostSeats: race.MaxSeats,
		Usual:    Settings{Level: Beginner, Grade: Grade(mines.Medium)},
		Requests: []room.Request{{Kind: MovesKind, MaxBytes: MostBytes, PerSecond: PerSecond}},
	}
}

// Level is "beginner", "intermediate" or "expert".
type Level uint8

// The levels, in the order of race.Levels.
const (
	Beginner Level = iota
	Intermediate
	Expert
)

var levels = []string{Beginner: "beginner", Intermediate: "intermediate", Expert: "expert"}

// MarshalText implements encoding.TextMarshaler.
func (l Level) MarshalText() ([]byte, error) { return wire.Spell(levels, l) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *Level) UnmarshalText(text []byte) error { return wire.Read(levels, text, l) }

// Grade is "easy", "medium", "hard" or "evil".
type Grade mines.Grade

// MarshalText implements encoding.TextMarshaler.
func (g Grade) MarshalText() ([]byte, error) { return []byte(mines.Grade(g).String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (g *Grade) UnmarshalText(text []byte) error {
	grade, err := mines.ParseGrade(string(text))
	*g = Grade(grade)
	return err
}

// Settings implements room.Settings.
type Settings struct {
	Level Level `json:"level"`
	Grade Grade `json:"grade"`
}

// Race returns valid settings as the rules take them.
func (s Settings) Race() race.Settings {
	return race.Settings{Level: race.Levels()[s.Level], Grade: mines.Grade(s.Grade)}
}

// Validate implements room.Settings.
func (s Settings) Validate() error {
	if s.Level > Expert {
		return fmt.Errorf("there is no level %d", s.Level)
	}
	return s.Race().Check()
}

// Needs implements room.Settings.
func (Settings) Needs() int { return 1 }
