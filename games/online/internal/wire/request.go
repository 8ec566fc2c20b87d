// Package wire holds the messages of docs/protocol.md. Each is a JSON object whose one key names its kind.
package wire

import (
	"encoding/json"
	"errors"
	"fmt"

	"recess/games/snake"
)

// Version is the newest version of the protocol. A server accepts every one from 1 up to it.
const Version = 1

// RoomsPath is where a client connects, with a room's code after it.
const RoomsPath = "/rooms/"

// Request is a message from a client. One of a kind that this version does not know has no field set.
type Request struct {
	Hello    *Hello    `json:"hello,omitempty"`
	Ping     *Ping     `json:"ping,omitempty"`
	Turn     *Steer    `json:"turn,omitempty"`
	Ready    *bool     `json:"ready,omitempty"`
	Sit      *struct{} `json:"sit,omitempty"`
	Leave    *struct{} `json:"leave,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	AddBot   *Strength `json:"add_bot,omitempty"`
	Remove   *int      `json:"remove,omitempty"`
	Start    *struct{} `json:"start,omitempty"`
}

// Hello opens every connection. Its shape is the same in every version.
type Hello struct {
	Version int `json:"version"`
	// Rules is snake.RulesVersion for a client that runs the rules itself.
	Rules  int    `json:"rules,omitempty"`
	Name   string `json:"name,omitempty"`
	Create bool   `json:"create,omitempty"`
	Token  string `json:"token,omitempty"`
}

// Ping asks for the room's clock.
type Ping struct {
	// Sent comes back in the Pong.
	Sent float64 `json:"sent"`
}

// Steer turns one of the sender's snakes just before a step.
type Steer struct {
	Step int       `json:"step"`
	Hand Hand      `json:"hand"`
	To   Direction `json:"to"`
}

// Settings are what the host chooses for the next match.
type Settings struct {
	Mode   Mode  `json:"mode"`
	Speed  Speed `json:"speed"`
	Level  int   `json:"level"`
	Rounds int   `json:"rounds"`
	Split  bool  `json:"split"`
}

// Config returns the game that the settings describe.
func (s Settings) Config(players int, seed uint64) snake.Config {
	return snake.Config{
		Seed: seed, Players: players,
		Mode: snake.Mode(s.Mode), Speed: snake.Speed(s.Speed), Level: s.Level, Rounds: s.Rounds, Practice: s.Split,
	}
}

// Validate says why no match can be played with the settings.
func (s Settings) Validate() error {
	switch {
	case s.Level < 1 || s.Level > snake.Levels:
		return fmt.Errorf("level %d is not from 1 to %d", s.Level, snake.Levels)
	case s.Rounds < 1 || s.Rounds > snake.MaxRounds:
		return fmt.Errorf("%d rounds are not from 1 to %d", s.Rounds, snake.MaxRounds)
	case s.Split && snake.Mode(s.Mode) != snake.TwoHands:
		return errors.New("only Two Hands has a split")
	}
	return nil
}

// DecodeRequest reads a client's message. What it returns is safe to act on.
func DecodeRequest(data []byte) (Request, error) {
	var r Request
	if err := json.Unmarshal(data, &r); err != nil {
		return Request{}, err
	}
	if r.Hello != nil {
		r.Hello.Name = CleanName(r.Hello.Name)
	}
	if r.Settings != nil {
		if err := r.Settings.Validate(); err != nil {
			return Request{}, err
		}
	}
	return r, nil
}
