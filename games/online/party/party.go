// Package party is a room in which people play any game: its client, and what a game must bring
// to be played there. [recess/games/online.Join] connects to one, and
// docs/reference/architecture.md says how to add a game.
package party

import (
	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// The client's side.
type (
	// Client is one member of a room.
	Client = link.Client
	// Options say who connects, with which games.
	Options = link.Options
	// Status is all that a client knows, but for the match itself.
	Status = link.Status
	// Member is a person or a bot in a room.
	Member = link.Member
	// Strength says how well a bot plays.
	Strength = wire.Strength
	// Phrase is one of the few things that can be said in a room.
	Phrase = wire.Phrase
	// Reason says why a client has ended, or a request had no effect.
	Reason = wire.Reason
	// Clock gives a room its time.
	Clock = clock.Clock
)

// A game's side.
type (
	// Game is all that a client knows of a game.
	Game = link.Game
	// Match is a Follower's way to the room.
	Match = link.Match
	// Follower keeps the client's side of one match.
	Follower = link.Follower
	// Served is all that a server knows of a game.
	Served = room.Game
	// Request is a kind of message that a player may send in a match, with its limits.
	Request = room.Request
	// Settings are what the host chooses for a game's next match.
	Settings = room.Settings
	// Referee is the server's side of one match.
	Referee = room.Match
	// RefusalError is a Referee's answer to a request that had no effect.
	RefusalError = room.RefusalError
	// Table is what a room lends to a Referee.
	Table = room.Table
)

// The states of a client's connection.
const (
	Connecting   = link.Connecting
	Connected    = link.Connected
	Reconnecting = link.Reconnecting
	Ended        = link.Ended
)

// The strengths of a bot.
const (
	Easy   = wire.Easy
	Medium = wire.Medium
	Hard   = wire.Hard
)

// The reasons for a refusal that a player can meet.
const (
	Unsupported = wire.Unsupported
	TooOften    = wire.TooOften
	RoomFull    = wire.RoomFull
)

// Alone makes a room for one person and bots, with no socket. Each match takes a seed.
func Alone(options Options, clock Clock, seed func() uint64) *Client {
	return link.Alone(options, clock, seed)
}

// Phrases returns all that can be said.
func Phrases() []Phrase { return wire.Phrases() }

// IndexOf finds the member with an ID, or returns -1.
func IndexOf(members []Member, id int) int { return link.IndexOf(members, id) }

// Encode returns a Referee's message of some kind, with a body in JSON.
func Encode(kind string, body any) []byte { return wire.Encode(kind, body) }
