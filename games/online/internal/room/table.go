package room

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"slices"
	"time"

	"recess/games/online/internal/wire"
)

// table implements Table.
type table struct {
	room            *Room
	match           Match
	game            Game
	number, edition int
	seed            uint64
	// lineup is who has the match's seats, or had them at its end.
	lineup []*member

	timers    map[int]func()
	lastTimer int
	// over is set at once, and closed once the room has dealt with that.
	over, closed bool
	winners      []int
}

func (t *table) Number() int        { return t.number }
func (t *table) Seed() uint64       { return t.seed }
func (t *table) Edition() int       { return t.edition }
func (t *table) Log() *slog.Logger  { return t.room.config.Log }
func (t *table) Seats() int         { return len(t.lineup) }
func (t *table) Now() time.Duration { return t.room.config.Clock.Now().Sub(t.room.opened) }

func (t *table) Seat(seat int) Seat {
	m := t.lineup[seat]
	return Seat{ID: m.id, Bot: m.isBot(), Away: !m.isBot() && m.peer == nil, Strength: m.strength, Choice: m.choice(t.game)}
}

func (t *table) After(delay time.Duration, call func()) func() {
	if t.over {
		return func() {}
	}
	t.lastTimer++
	id := t.lastTimer
	stop := t.room.after(delay, func() {
		delete(t.timers, id)
		t.room.active = t.room.config.Clock.Now()
		call()
	})
	t.timers[id] = stop
	return func() {
		delete(t.timers, id)
		stop()
	}
}

// workers leaves half of the processors to the rooms that are playing, however many begin a match at once.
var workers = make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))

func (t *table) Work(job func(context.Context), done func()) {
	var fault any
	ctx, cancel := context.WithCancel(context.Background())
	t.lastTimer++
	t.timers[t.lastTimer] = cancel
	t.room.config.Clock.Work(func() {
		defer func() { fault = recover() }()
		select {
		case workers <- struct{}{}:
			defer func() { <-workers }()
			job(ctx)
		case <-ctx.Done():
		}
	}, func() {
		t.room.do(func() {
			if fault != nil {
				panic(fault)
			}
			if ctx.Err() == nil {
				done()
			}
		})
	})
}

func (t *table) Broadcast(message []byte) { t.BroadcastExcept(-1, message) }

func (t *table) BroadcastExcept(seat int, message []byte) {
	for m := range t.room.members {
		if seat < 0 || m != t.lineup[seat] {
			t.tell(m, message)
		}
	}
}

func (t *table) Send(seat int, message []byte) { t.tell(t.lineup[seat], message) }

func (t *table) tell(m *member, message []byte) {
	if len(message) > wire.MaxNoticeBytes {
		panic(fmt.Sprintf("a message of %d bytes", len(message)))
	}
	if m.follows == t {
		m.peer.Send(message)
	}
}

func (t *table) OfferSeats() {
	if t.room.seatWaiting() {
		t.room.announce()
	}
}

func (t *table) Finish(winners ...int) {
	if t.over {
		return
	}
	t.over, t.winners = true, winners
	for _, stop := range t.timers {
		stop()
	}
}

func (t *table) greet(m *member) {
	if m.peer != nil && m.games.Of(t.game.Name) >= t.edition {
		m.follows = t
		t.match.Greet(slices.Index(t.lineup, m), func(message []byte) { t.tell(m, message) })
	}
}

func (r *Room) playing() bool { return r.latest != nil && !r.latest.closed }

// seatChanged tells a match that is on who now has a member's seat, or in what state.
func (r *Room) seatChanged(m *member) {
	if seat := slices.Index(r.seats, m); seat >= 0 && r.playing() && !r.latest.over {
		r.latest.lineup[seat] = m
		r.latest.match.SeatChanged(seat)
	}
}

func (r *Room) startMatch() {
	r.matches++
	t := &table{
		room: r, game: r.game, number: r.matches, edition: r.commonGames()[r.game.Name],
		seed: r.config.Seed(), lineup: slices.Clone(r.seats), timers: map[int]func(){},
	}
	r.latest, r.cutShort = t, false
	t.match = r.settings().Start(t)
	r.config.Log.Info("match started", "game", t.game.Name, "players", len(r.seats))
	r.announce()
	for m := range r.members {
		t.greet(m)
	}
}

// closeMatch goes back to the lobby, once the call in which a match has finished is over.
func (r *Room) closeMatch() {
	t := r.latest
	if t == nil || !t.over || t.closed {
		return
	}
	t.closed = true
	r.config.Log.Info("match ended", "game", t.game.Name, "cut_short", r.cutShort)
	for seat, m := range t.lineup {
		if m.ready = false; r.cutShort {
			continue
		}
		if m.played++; slices.Contains(t.winners, seat) {
			m.won++
		}
	}
	if r.cutShort {
		r.latest = nil
	}
	r.seats = slices.DeleteFunc(r.seats, func(m *member) bool { return m.substitute })
	r.seatWaiting()
	r.announce()
}
