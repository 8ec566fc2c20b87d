package taps

import (
	"encoding/json"
	"errors"
	"sync/atomic"

	"recess/games/online/party"
)

// The kinds of message.
const (
	tapKind   = "taps_tap"
	scoreKind = "taps_score"
)

// Room describes the game to a room's client and server. The Follower of each of its matches is a [*Follower].
func Room() party.Game {
	return party.Game{
		Served: party.Served{
			Name: Name, Edition: 1, FewestSeats: 2, MostSeats: 3, Usual: Goal{Taps: 2},
			Requests: []party.Request{{Kind: tapKind, MaxBytes: 32, PerSecond: 20}},
		},
		Opening: scoreKind, Follow: func(match *party.Match) party.Follower { return &Follower{match: match} },
	}
}

// Goal is the settings of a match: the first to so many taps wins.
type Goal struct{ Taps int }

// Needs implements party.Settings.
func (Goal) Needs() int { return 1 }

// Validate implements party.Settings.
func (g Goal) Validate() error {
	if g.Taps < 1 {
		return errors.New("a goal is at least one tap")
	}
	return nil
}

// Start implements party.Settings.
func (g Goal) Start(table party.Table) party.Referee {
	return &referee{goal: g, table: table, score: score{Match: table.Number(), Taps: make([]int, table.Seats())}}
}

// score is the server's only message.
type score struct {
	Match int   `json:"match"`
	Taps  []int `json:"taps"`
}

// referee is the server's side of a match. Its bots never tap.
type referee struct {
	goal  Goal
	table party.Table
	score score
}

func (r *referee) Greet(_ int, send func([]byte)) { send(party.Encode(scoreKind, r.score)) }
func (*referee) SeatChanged(int)                  {}
func (*referee) TakesPlayers() bool               { return false }

func (r *referee) Handle(seat int, _ string, _ []byte) error {
	r.score.Taps[seat]++
	if r.Greet(seat, r.table.Broadcast); r.score.Taps[seat] == r.goal.Taps {
		r.table.Finish(seat)
	}
	return nil
}

// Follower is the client's side of a match.
type Follower struct {
	match *party.Match
	score atomic.Pointer[score]
}

// Hear implements party.Follower.
func (f *Follower) Hear(_ string, body []byte) error {
	var heard score
	defer f.score.Store(&heard)
	return json.Unmarshal(body, &heard)
}

// Tap tells the server of one, and reports whether it could.
func (f *Follower) Tap() bool { return f.match.Send(tapKind, true) }

// Taps returns those of each seat.
func (f *Follower) Taps() []int { return f.score.Load().Taps }
