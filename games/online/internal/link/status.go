package link

import (
	"cmp"
	"slices"
	"time"

	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// State is that of a client's connection.
type State uint8

// The states.
const (
	Connecting State = iota
	Connected
	Reconnecting // the seat is kept, and a bot plays it
	Ended
)

// The reasons that a client finds for itself.
const (
	Unreachable    wire.Reason = "unreachable"
	BadCertificate wire.Reason = "bad_certificate"
	NotAServer     wire.Reason = "not_a_server"
	ConnectionLost wire.Reason = "connection_lost"
)

// saidKept is how many of the latest phrases a Status holds.
const saidKept = 8

// Status is all that a client knows, but for the match itself. Its slices and maps are only to be read.
type Status struct {
	Link State
	// Reason is set once the link has ended.
	Reason wire.Reason
	// Deadline is when a client that is reconnecting gives up.
	Deadline time.Time
	// Token takes this place back, for Grace after its connection has ended.
	Token string
	Grace time.Duration
	// Served are the server's games. It is nil for a server of the first release,
	// which has no Pick of another game, End, Stand, Rename, Say or tally.
	Served wire.Editions
	// Lasting says that the room outlives its host.
	Lasting bool

	// You and Host are IDs of members.
	You, Host int
	// Games are those that the server and everyone in the room have.
	Games wire.Editions
	// Game, its Settings and its number of seats are those of the match that is on, or else of the next.
	Game                   string
	Settings               room.Settings
	FewestSeats, MostSeats int
	Seats, Watchers        []Member
	Playing                bool

	// Match is the latest that has opened, if any, and Lineup is who had its seats.
	Match  *Match
	Lineup []Member
	// Live says that this Match is on, and CutShort that the host has ended it.
	Live, CutShort bool

	// Said holds the latest phrases, oldest first.
	Said []Said
	// Refusal is why the latest request that had no effect had none. Refusals counts them.
	Refusal  wire.Reason
	Refusals int
}

// Member is a person or a bot in a room.
type Member struct {
	ID int
	// Number stands for a missing name, whichever seat the member moves to. It is 0 for one who has had none.
	Number int
	// Name is short, plain text on one line. It may be empty.
	Name     string
	Bot      bool
	Strength wire.Strength // of a bot
	// Ready is for the next match. Away has dropped, and may come back. Waiting is a watcher who gets the next free seat.
	Ready, Away, Waiting bool
	// Older lacks a game or an edition that the server has.
	Older bool
	// Ping is zero until it has been measured.
	Ping time.Duration
	// Choice is one of the Choices of the room's game.
	Choice int
	// Played and Won count matches in this room.
	Played, Won int
}

// Said is a phrase that a member has sent. Number counts those that this client has heard, from 1.
type Said struct {
	Number, ID int
	Phrase     wire.Phrase
}

// IndexOf finds the member with an ID, or returns -1.
func IndexOf(members []Member, id int) int {
	return slices.IndexFunc(members, func(m Member) bool { return m.ID == id })
}

// Seat returns this client's index in Seats, unless it watches.
func (s Status) Seat() (seat int, seated bool) {
	seat = IndexOf(s.Seats, s.You)
	return seat, seat >= 0
}

// CanStart reports whether the server would start a match.
func (s Status) CanStart() bool {
	holdsUp := func(m Member) bool { return m.ID != s.Host && !m.Ready && !m.Away }
	return !s.Playing && len(s.Seats) >= max(s.FewestSeats, 1) && !slices.ContainsFunc(s.Seats, holdsUp)
}

func (s *Status) setRoom(welcome wire.Welcome, told *wire.Room, game room.Game, settings room.Settings) {
	s.You, s.Grace, s.Served, s.Lasting = welcome.ID, welcome.Grace.Duration(), welcome.Games, welcome.Lasting
	s.Host, s.Playing, s.CutShort, s.Games = told.Host, told.Playing, told.CutShort, told.Games
	s.Game, s.Settings, s.FewestSeats, s.MostSeats = game.Name, settings, game.FewestSeats, game.Seats(settings)
	s.Seats, s.Watchers = membersOf(told.Seats, game), membersOf(told.Watchers, game)
	for seat := range s.Seats { // a server of the first release gives no numbers
		s.Seats[seat].Number = cmp.Or(s.Seats[seat].Number, seat+1)
	}
	if s.Live = s.Live && s.Playing; s.Playing {
		s.Lineup = s.Seats
	}
}

func (s *Status) addSaid(said wire.Said) {
	next := Said{Number: 1, ID: said.ID, Phrase: said.Phrase}
	if len(s.Said) > 0 {
		next.Number += s.Said[len(s.Said)-1].Number
	}
	s.Said = slices.Concat(s.Said[max(len(s.Said)+1-saidKept, 0):], []Said{next})
}

func membersOf(described []wire.Member, game room.Game) []Member {
	members := make([]Member, len(described))
	for i, m := range described {
		members[i] = Member{
			ID: m.ID, Number: m.Number, Name: m.Name, Ready: m.Ready, Away: m.Away, Waiting: m.Waiting, Older: m.Older,
			Ping: m.Ping.Duration(), Played: m.Played, Won: m.Won, Choice: max(min(m.Choice, game.Choices-1), 0),
		}
		if m.Bot != nil {
			members[i].Bot, members[i].Strength = true, *m.Bot
		}
	}
	return members
}
