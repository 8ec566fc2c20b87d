package minesrace

import (
	"errors"
	"slices"
	"sync"
	"time"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/internal/minesmatch"
)

// sendGap keeps the fastest hand within the server's limit. What it holds back goes with the next standings.
const sendGap = 2 * time.Second / minesmatch.PerSecond

// room is what a view needs of a *party.Match.
type room interface {
	Now() time.Duration
	Send(kind string, body any) bool
}

// View is one race as a player or a watcher knows it. It is safe for concurrent use, and no method waits.
type View struct {
	room room

	mu      sync.Mutex
	opening minesmatch.Opening
	layout  mines.Layout
	// own is nil until the board has come. A watcher's is never played.
	own *race.Lane
	// told is the latest standings, and played the moves that the server has told of, by seat.
	told   minesmatch.Standings
	played [race.MaxSeats][]race.Move
	// start is the race's time 0 on the client's clock, by the standings that took least long to come.
	start time.Duration
	outbox
}

// outbox is what the server has been sent on the present connection.
type outbox struct {
	sent   int
	gaveUp bool
	// nextSend is when the sendGap ends.
	nextSend time.Duration
}

// State is a race at one moment.
type State struct {
	Settings Settings
	// Seat is -1 for a watcher.
	Seat int
	// Dealt is false while the board is being made. The fields below are then zero, but for the number of Standings.
	Dealt  bool
	Layout mines.Layout
	// Now is negative in the countdown.
	Now time.Duration
	// Standings are the server's, but for the player's own while that is ahead of them.
	Standings []race.Standing
	// Taken counts the player's moves that the server has, and Confirmed says that their finish is the server's too.
	Taken     int
	Confirmed bool
	Over      bool
}

// State returns how the race stands.
func (v *View) State() State {
	v.mu.Lock()
	defer v.mu.Unlock()
	s := State{Settings: v.opening.Settings, Seat: v.opening.Seat, Standings: make([]race.Standing, v.opening.Seats)}
	if !v.dealt() {
		return s
	}
	s.Dealt, s.Layout, s.Now, s.Over = true, v.layout, v.now(), v.told.Over
	for seat, lane := range v.told.Lanes {
		s.Standings[seat] = lane.Standing()
	}
	if s.Seat < 0 {
		return s
	}
	if s.Taken, s.Confirmed = v.told.Lanes[s.Seat].Moves, s.Standings[s.Seat].State != race.Racing; !s.Confirmed {
		s.Standings[s.Seat] = v.own.Standing()
	}
	return s
}

func (v *View) dealt() bool        { return v.told.Lanes != nil }
func (v *View) now() time.Duration { return v.room.Now() - v.start }

// Moves returns the player's own moves, and any seat's once the race is over. They are only to be read.
func (v *View) Moves(seat int) []race.Move {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.dealt() && !v.told.Over && seat == v.opening.Seat {
		return v.own.Moves()
	}
	return slices.Clip(v.played[seat])
}

// Play makes a move now, as race.Lane.Play does, and passes it on.
func (v *View) Play(c mines.Cell, flag bool) (mines.Event, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if !v.dealt() || v.opening.Seat < 0 {
		return mines.Nothing, race.ErrStopped
	}
	event, err := v.own.Play(race.Move{At: minesmatch.MillisOf(v.now()).Duration(), Cell: c, Flag: flag})
	if errors.Is(err, race.ErrTooMany) {
		v.own.Retire()
	}
	if v.own.Standing().State != race.Racing || v.room.Now() >= v.nextSend {
		v.send()
	}
	return event, err
}

// GiveUp takes the player out of the race.
func (v *View) GiveUp() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.dealt() {
		v.own.Retire()
		v.send()
	}
}

// send starts from the last move that the server is known to have, so that none is lost with a connection.
func (v *View) send() {
	seat := v.opening.Seat
	if seat < 0 || v.told.Lanes[seat].Standing().State != race.Racing {
		return
	}
	moves := v.own.Moves()
	from := min(max(v.told.Lanes[seat].Moves, 0), len(moves))
	to := min(from+minesmatch.MostMovesSent, len(moves))
	giveUp := v.own.Standing().State == race.Out && to == len(moves)
	if to <= max(v.sent, from) && giveUp == v.gaveUp {
		return
	}
	if v.room.Send(minesmatch.MovesKind, minesmatch.Moves{From: from, Moves: minesmatch.MovesOf(moves[from:to]), GiveUp: giveUp}) {
		v.outbox = outbox{sent: to, gaveUp: giveUp, nextSend: v.room.Now() + sendGap}
	}
}
