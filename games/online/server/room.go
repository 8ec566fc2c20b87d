package server

import (
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

// room is one lobby and its matches. Once it is open, all its methods are called through do.
type room struct {
	limits  Limits
	clock   clock.Clock
	seed    func() uint64
	log     *slog.Logger
	onClose func()

	mu     sync.Mutex
	closed bool
	// opened is the zero of the room's clock, and active the time of the latest command or step.
	opened, active time.Time
	stopChores     func()

	settings        wire.Settings
	host            *member
	seats, watchers []*member
	lastID          int
	// latest is kept once it is over, for a player who was away at its end.
	latest *match
}

// open is called before anyone else knows of the room.
func (r *room) open(host *conn, hello wire.Hello) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.opened = r.clock.Now()
	r.settings = wire.Settings{Mode: wire.Mode(snake.TwoHands), Level: 1, Rounds: 3}
	r.log.Info("room opened")
	r.host = r.newPerson(hello.Name)
	r.seats = []*member{r.host}
	r.attach(r.host, host, hello)
	r.stopChores = r.after(probeInterval, r.doChores)
}

// do runs an action alone in the room, unless the room has closed. A panic closes this room and no other.
func (r *room) do(action func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			r.log.Error("room failed", "fault", fault, "stack", string(debug.Stack()))
			r.close(wire.RoomFault)
		}
	}()
	if !r.closed {
		action()
	}
}

// after does an action later. Nothing happens once cancel has been called within do.
func (r *room) after(delay time.Duration, action func()) (cancel func()) {
	cancelled := false
	stop := r.clock.After(delay, func() {
		r.do(func() {
			if !cancelled {
				action()
			}
		})
	})
	return func() {
		cancelled = true
		stop()
	}
}

func (r *room) close(reason wire.Reason) {
	if r.closed {
		return
	}
	r.closed = true
	r.onClose()
	r.stopChores()
	if r.latest != nil {
		r.latest.stop()
	}
	for _, m := range r.members() {
		m.detach(reason)
	}
	r.log.Info("room closed", "reason", reason)
}

func (r *room) doChores() {
	if r.clock.Now().Sub(r.active) >= r.limits.RoomIdle {
		r.close(wire.RoomIdle)
		return
	}
	if slices.ContainsFunc(r.seats, (*member).pingChanged) {
		r.announce()
	}
	r.stopChores = r.after(probeInterval, r.doChores)
}

func (r *room) clockAt(t time.Time) wire.Millis { return wire.ToMillis(t.Sub(r.opened)) }

func (r *room) members() []*member { return slices.Concat(r.seats, r.watchers) }

func (r *room) find(matches func(*member) bool) *member {
	for _, group := range [...][]*member{r.seats, r.watchers} {
		if i := slices.IndexFunc(group, matches); i >= 0 {
			return group[i]
		}
	}
	return nil
}

func (r *room) broadcast(notice wire.Notice) {
	message := notice.Encode()
	for _, group := range [...][]*member{r.seats, r.watchers} {
		for _, m := range group {
			if m.conn != nil {
				m.conn.send(message)
			}
		}
	}
}

// announce tells everyone who is in the room.
func (r *room) announce() {
	describe := func(members []*member) []wire.Member {
		described := make([]wire.Member, len(members))
		for i, m := range members {
			m.toldPing = m.roundTrip()
			described[i] = m.describe()
		}
		return described
	}
	r.broadcast(wire.Notice{Room: &wire.Room{
		Host: r.host.id, Playing: r.playing(), Settings: r.settings,
		Seats: describe(r.seats), Watchers: describe(r.watchers),
	}})
}
