// Package raidenmatch is the server's side of Raiden Lite for two, and its messages. It keeps and relays
// the inputs, says who flies each fighter, and compares checksums. It never runs the game.
package raidenmatch

import (
	"fmt"

	"recess/games/online/internal/room"
	"recess/games/raiden"
)

// rules is the version that edition 1 flies by, with this many crafts.
const rules, crafts = 2, 3

// Game describes Raiden Lite to a room.
func Game() room.Game {
	return room.Game{
		Name: "raiden", Edition: 1, FewestSeats: Seats, MostSeats: Seats, Choices: crafts, Usual: Settings{Mode: Normal},
		Requests: []room.Request{
			{Kind: InputsKind, MaxBytes: 1536, PerSecond: 40},
			{Kind: CheckKind, MaxBytes: 160, PerSecond: 20},
			{Kind: HaveKind, MaxBytes: 64, PerSecond: 1},
			{Kind: TakeKind, MaxBytes: 64, PerSecond: 2},
		},
	}
}

// Mode is a way to play.
type Mode string

// The modes. The first three are the campaign.
const (
	Easy        Mode = "easy"
	Normal      Mode = "normal"
	Hard        Mode = "hard"
	BossRush    Mode = "rush"
	ScoreAttack Mode = "attack"
)

var configs = map[Mode]raiden.Config{
	Easy: {Difficulty: raiden.Easy}, Normal: {Difficulty: raiden.Normal}, Hard: {Difficulty: raiden.Hard},
	BossRush:    {Difficulty: raiden.Normal, Course: raiden.BossRush},
	ScoreAttack: {Difficulty: raiden.Normal, Course: raiden.ScoreAttack},
}

// Settings are what the host chooses.
type Settings struct {
	Mode Mode `json:"mode"`
}

// Config returns the game, but for its seed and its crafts.
func (s Settings) Config() raiden.Config {
	config := configs[s.Mode]
	config.Rules, config.Fighters = rules, Seats
	return config
}

// Validate says why no game can be played with the settings.
func (s Settings) Validate() error {
	if _, known := configs[s.Mode]; !known {
		return fmt.Errorf("the mode %.20q is not easy, normal, hard, rush or attack", s.Mode)
	}
	return nil
}

// Needs returns the first edition that has these settings.
func (Settings) Needs() int { return 1 }

// Start begins the countdown.
func (s Settings) Start(table room.Table) room.Match { return start(s, table) }
