package minesmatch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"recess/games/mines/race"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

const (
	// dealDelay keeps a host who starts and ends matches without pause from having any board made.
	dealDelay = 500 * time.Millisecond
	// tickLength is how often changed standings are told.
	tickLength = 200 * time.Millisecond
	// drift is how far a player's clock may be ahead of the race's.
	drift = time.Second
	// Grace is how long a finish may take to arrive, and still count with the player's own time.
	Grace = 2 * time.Second
	// mostMovesTold keeps a mines_played within the size of a notice.
	mostMovesTold = 2000
)

var strengths = [...]race.Strength{wire.Easy: race.Easy, wire.Medium: race.Medium, wire.Hard: race.Hard}

// match implements room.Match.
type match struct {
	settings Settings
	table    room.Table
	// seats are as they were at the start.
	seats []race.Strength

	// race is nil until the board has been made.
	race  *race.Race
	board []byte
	// start is the race's time 0 on the room's clock.
	start time.Duration
	told  []Lane
	// ending is every seat's moves and the last standings, once the race is over.
	ending [][]byte
}

// Start implements room.Settings.
func (s Settings) Start(table room.Table) room.Match {
	m := &match{settings: s, table: table, seats: make([]race.Strength, table.Seats())}
	for i := range m.seats {
		if seat := table.Seat(i); seat.Bot {
			m.seats[i] = strengths[seat.Strength]
		}
	}
	table.After(dealDelay, m.deal)
	return m
}

func (m *match) deal() {
	var (
		dealt *race.Race
		err   error
	)
	seed := m.table.Seed()
	m.table.Work(func(ctx context.Context) {
		layout, failure := race.Deal(ctx, m.settings.Race(), seed)
		if err = failure; err == nil {
			dealt, err = race.New(layout, seed, m.seats...)
		}
	}, func() {
		if err != nil {
			panic(fmt.Errorf("seed %d: %w", seed, err)) // valid settings have boards, so the room closes for a fault
		}
		m.race, m.start, m.board = dealt, m.table.Now()+race.Countdown, wire.Encode(BoardKind, boardOf(dealt.Layout()))
		m.table.Broadcast(m.board)
		m.tick()
	})
}

func (m *match) now() time.Duration { return m.table.Now() - m.start }

func (m *match) tick() {
	m.settle()
	m.table.After(tickLength, m.tick)
}

// settle brings the race up to now, and tells what has changed.
func (m *match) settle() {
	for seat, strength := range m.seats {
		if strength == race.Person && m.table.Seat(seat).Bot { // its player has left, and no bot finishes a person's board
			m.race.Retire(seat)
		}
	}
	if m.race.Advance(m.now()); m.race.Over() {
		m.finish()
	} else if standings := m.standings(); !slices.Equal(standings.Lanes, m.told) {
		m.told = standings.Lanes
		m.table.Broadcast(wire.Encode(StandingsKind, standings))
	}
}

func (m *match) standings() Standings {
	standings := Standings{Clock: MillisOf(m.now()), Over: m.race.Over()}
	for seat, s := range m.race.Standings() {
		standings.Lanes = append(standings.Lanes, laneOf(s, len(m.race.Moves(seat))))
	}
	return standings
}

func (m *match) played(seat int) (messages [][]byte) {
	for moves := range slices.Chunk(m.race.Moves(seat), mostMovesTold) {
		messages = append(messages, wire.Encode(PlayedKind, Played{Seat: seat, From: len(messages) * mostMovesTold, Moves: MovesOf(moves)}))
	}
	return messages
}

func (m *match) finish() {
	for seat := range m.seats {
		m.ending = append(m.ending, m.played(seat)...)
	}
	m.ending = append(m.ending, wire.Encode(StandingsKind, m.standings()))
	for _, message := range m.ending {
		m.table.Broadcast(message)
	}
	m.table.Finish(race.Winners(m.race.Standings())...)
}

// Greet implements room.Match. Until the end, nobody is told another's moves.
func (m *match) Greet(seat int, send func([]byte)) {
	send(wire.Encode(OpeningKind, Opening{Match: m.table.Number(), Seat: seat, Seats: len(m.seats), Settings: m.settings}))
	if m.race == nil {
		return
	}
	rest := m.ending
	if rest == nil {
		if seat >= 0 {
			rest = m.played(seat)
		}
		rest = append(rest, wire.Encode(StandingsKind, m.standings()))
	}
	send(m.board)
	for _, message := range rest {
		send(message)
	}
}

// Handle implements room.Match.
func (m *match) Handle(seat int, _ string, body []byte) error {
	var request Moves
	if err := json.Unmarshal(body, &request); err != nil {
		return err
	}
	switch {
	case request.From < 0 || len(request.Moves) > MostMovesSent:
		return fmt.Errorf("%d moves from %d", len(request.Moves), request.From)
	case m.race == nil:
		return room.RefusalError(wire.NotNow)
	case m.race.Standings()[seat].State != race.Racing:
		return nil // its last moves were still on their way
	case request.From > len(m.race.Moves(seat)):
		return room.RefusalError(MovesMissing)
	}
	known := min(len(m.race.Moves(seat))-request.From, len(request.Moves))
	refusal := m.play(seat, request.Moves[known:])
	if refusal != nil || request.GiveUp {
		m.race.Retire(seat)
	}
	if m.race.Standings()[seat].State != race.Racing {
		m.race.Delay(seat, (m.now() - Grace).Truncate(time.Millisecond))
		m.settle()
	}
	return refusal
}

func (m *match) play(seat int, moves []Move) error {
	for _, sent := range moves {
		if sent.Race().At > m.now()+drift {
			return room.RefusalError(BadTime)
		}
		switch _, err := m.race.Play(seat, sent.Race()); {
		case errors.Is(err, race.ErrOffBoard):
			return room.RefusalError(OffBoard)
		case errors.Is(err, race.ErrTooMany):
			return room.RefusalError(TooManyMoves)
		case err != nil && !errors.Is(err, race.ErrStopped):
			return room.RefusalError(BadTime)
		}
	}
	return nil
}

// SeatChanged implements room.Match. A player who has dropped plays on, and sends the moves on coming back.
func (*match) SeatChanged(int) {}

// TakesPlayers implements room.Match.
func (*match) TakesPlayers() bool { return false }
