package online

import (
	"slices"
	"time"

	"recess/games/online/internal/link"
	"recess/games/online/internal/snakematch"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// Link is the state of a client's connection.
type Link uint8

// The states of a link.
const (
	Connecting Link = iota
	Connected
	Reconnecting // the seat is kept, and a bot steers
	Ended
)

// Reason says why a client has ended. A server may give others than those below: docs/reference/protocol.md lists them.
type Reason string

// The reasons that a client finds for itself.
const (
	Unreachable    Reason = "unreachable"
	BadCertificate Reason = "bad_certificate"
	NotAServer     Reason = "not_a_server" // something answers, but not in this protocol
	ConnectionLost Reason = "connection_lost"
)

// The reasons from a server that a player can meet.
const (
	OtherVersion  = Reason(wire.OtherVersion)
	NoRoom        = Reason(wire.NoRoom)
	CodeTaken     = Reason(wire.CodeTaken)
	RoomFull      = Reason(wire.RoomFull)
	ServerFull    = Reason(wire.ServerFull)
	AddressLimit  = Reason(wire.AddressLimit)
	TooManyTries  = Reason(wire.TooManyTries)
	SeatLost      = Reason(wire.SeatLost)
	Removed       = Reason(wire.Removed)
	Left          = Reason(wire.Left)
	HostLeft      = Reason(wire.HostLeft)
	RoomIdle      = Reason(wire.RoomIdle)
	RoomFault     = Reason(wire.RoomFault)
	ServerStopped = Reason(wire.ServerStopped)
)

// Status is all that a client knows, but for the board. Its slices are only to be read.
type Status struct {
	Link Link
	// Reason is set once the link has ended.
	Reason Reason
	// Deadline is when a client that is reconnecting gives up.
	Deadline time.Time

	// You and Host are IDs of members.
	You, Host int
	Settings  Settings
	// Seats go by player: the first has the first colour.
	Seats, Watchers []Member
	Playing         bool
	// Match counts the room's matches, and Lineup is who had the latest one's seats.
	Match  int
	Lineup []Member
}

// Seat returns this client's index in Seats, unless it watches.
func (s Status) Seat() (seat int, seated bool) {
	seat = slices.IndexFunc(s.Seats, func(m Member) bool { return m.ID == s.You })
	return seat, seat >= 0
}

// CanStart reports whether the server would start a match.
func (s Status) CanStart() bool {
	holdsUp := func(m Member) bool { return m.ID != s.Host && !m.Ready && !m.Away }
	return !s.Playing && len(s.Seats) > 1 && !slices.ContainsFunc(s.Seats, holdsUp)
}

// Member is a person or a bot in a room.
type Member struct {
	ID int
	// Name is short, plain text on one line. It may be empty.
	Name     string
	Bot      bool
	Strength bot.Strength // of a bot
	Ready    bool
	// Away is a person who has dropped and may come back.
	Away bool
	// Waiting is a watcher who gets the next free seat.
	Waiting bool
	// Ping is zero until it has been measured.
	Ping time.Duration
}

// Settings are what the host chooses for the next match.
type Settings struct {
	Mode          snake.Mode
	Speed         snake.Speed
	Level, Rounds int
	// Split starts each round of Two Hands at the split.
	Split bool
}

func statusOf(s link.Status) Status {
	status := Status{
		Link: Link(s.Link), Reason: Reason(s.Reason), Deadline: s.Deadline, You: s.You, Host: s.Host, Playing: s.Playing,
		Seats: membersOf(s.Seats), Watchers: membersOf(s.Watchers), Lineup: membersOf(s.Lineup),
	}
	if set, ok := s.Settings.(snakematch.Settings); ok {
		status.Settings = Settings{set.Mode, set.Speed, set.Level, set.Rounds, set.Split}
	}
	if s.Match != nil {
		status.Match = s.Match.Number
	}
	return status
}

func membersOf(all []link.Member) []Member {
	if all == nil {
		return nil
	}
	members := make([]Member, len(all))
	for i, m := range all {
		members[i] = Member{m.ID, m.Name, m.Bot, bot.Strength(m.Strength), m.Ready, m.Away, m.Waiting, m.Ping}
	}
	return members
}

// CleanName returns a name as a room will show it.
func CleanName(name string) string { return wire.CleanName(name) }
