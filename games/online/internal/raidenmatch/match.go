package raidenmatch

import (
	"time"

	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
	"recess/games/raiden"
)

const (
	countdownTime = 3 * time.Second
	// silenceTime is how long one player may hold up the other, before a bot flies for them.
	silenceTime = 2 * time.Second
	// abandonTime is how long a flight waits with no input at all.
	abandonTime   = 5 * time.Minute
	watchInterval = 250 * time.Millisecond
)

type match struct {
	table    room.Table
	flight   Flight
	fighters [Seats]fighter
	// proven says that two checksums have agreed since the latest mend.
	proven bool
	end    *End
}

// fighter is a seat, and the tape of its aircraft.
type fighter struct {
	tape tape
	// flown says that the person in the seat has the controls.
	flown bool
	// heard is when that person last gave an input, on the room's clock.
	heard time.Duration
	// acknowledged is the length of the tape that its pilot has been told.
	acknowledged int
	// lacksPast says that the seat's connection has yet to ask for the inputs from before it.
	lacksPast bool
	// checks are the latest, in a ring, and last is the one at the end of the game.
	checks [4]Check
	last   Check
}

func start(settings Settings, table room.Table) *match {
	start := table.Now() + countdownTime
	m := &match{table: table, proven: true, flight: Flight{
		Match: table.Number(), Seed: table.Seed(), Rules: rules, Settings: settings,
		Start: wire.ToMillis(start), Crew: Crew{Pilots: [Seats]int{Nobody, Nobody}},
	}}
	for seat := range m.fighters {
		holder := table.Seat(seat)
		m.fighters[seat] = fighter{tape: tape{open: Piece{Seat: seat}}, flown: !holder.Bot && !holder.Away, heard: start}
		m.flight.Crafts[seat] = raiden.Craft(holder.Choice)
	}
	m.assignPilots()
	table.After(watchInterval, m.watch)
	return m
}

func (m *match) steps() Steps { return Steps{m.fighters[0].tape.steps, m.fighters[1].tape.steps} }

// Greet implements room.Match. A player says how much of the tapes they have, which a watcher cannot.
func (m *match) Greet(seat int, send func([]byte)) {
	m.flight.Steps = m.steps()
	send(wire.Encode(FlightKind, m.flight))
	if seat >= 0 && m.end == nil {
		m.fighters[seat].lacksPast = m.steps() != Steps{}
		return
	}
	m.sendPast(Steps{}, send)
	if m.end != nil {
		send(wire.Encode(EndKind, m.end))
	}
}

// Handle implements room.Match.
func (m *match) Handle(seat int, kind string, body []byte) error {
	switch kind {
	case InputsKind:
		return handle(seat, body, m.relay)
	case CheckKind:
		return handle(seat, body, m.compare)
	case HaveKind:
		return handle(seat, body, m.fillIn)
	case TakeKind:
		return m.take(seat)
	}
	return room.RefusalError(wire.Unknown)
}

func handle[M message](seat int, body []byte, act func(int, M) error) error {
	return With(body, func(request M) error { return act(seat, request) })
}

// SeatChanged implements room.Match. Whoever comes, or comes back, catches up and then takes the controls.
func (m *match) SeatChanged(seat int) {
	m.fighters[seat].lacksPast = false // until a Greet says otherwise
	m.setFlown(seat, false)
}

// TakesPlayers implements room.Match.
func (*match) TakesPlayers() bool { return true }

func (m *match) take(seat int) error {
	if f := &m.fighters[seat]; f.flown || f.lacksPast {
		return room.RefusalError(wire.NotNow)
	}
	m.fighters[seat].heard = max(m.table.Now(), m.flight.Start.Duration())
	m.setFlown(seat, true)
	return nil
}

func (m *match) setFlown(seat int, flown bool) {
	if m.fighters[seat].flown == flown || m.end != nil {
		return
	}
	m.fighters[seat].flown = flown
	m.assignPilots()
	m.table.Broadcast(wire.Encode(CrewKind, m.flight.Crew))
	m.finishIfAgreed()
}

// assignPilots gives each fighter to its own player, or else to a bot in the client of the other.
func (m *match) assignPilots() {
	for seat := range m.fighters {
		pilot := Nobody
		switch {
		case m.fighters[seat].flown:
			pilot = seat
		case m.fighters[1-seat].flown:
			pilot = 1 - seat
		}
		if pilot != m.flight.Pilots[seat] {
			m.flight.Pilots[seat] = pilot
			m.flight.Shifts[seat]++
		}
	}
	m.flight.Steps = m.steps()
}

// watch takes the controls from a player who holds up the other.
func (m *match) watch() {
	now := m.table.Now()
	for seat := range m.fighters {
		f, other := &m.fighters[seat], &m.fighters[1-seat]
		switch {
		case !f.flown || !other.flown || f.tape.steps >= other.tape.steps || now-f.heard < silenceTime:
		case f.last.Last: // one game has ended, and the other goes on
			m.mend(f.last.Step)
		default:
			m.setFlown(seat, false)
		}
	}
	if now-max(m.fighters[0].heard, m.fighters[1].heard) >= abandonTime {
		m.finish(End{Step: min(m.steps()[0], m.steps()[1]), Cause: Abandoned})
	}
	if m.end == nil {
		m.table.After(watchInterval, m.watch)
	}
}

func (m *match) finish(end End, winners ...int) {
	if m.end != nil {
		return
	}
	m.end = &end
	for seat := range m.fighters {
		if m.fighters[seat].lacksPast {
			m.sendPast(Steps{}, func(message []byte) { m.table.Send(seat, message) })
		}
	}
	m.table.Broadcast(wire.Encode(EndKind, end))
	m.table.Finish(winners...)
}
