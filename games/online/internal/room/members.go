package room

import (
	"crypto/rand"
	"crypto/subtle"
	"math"
	"slices"
	"time"

	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// substituteStrength steers for someone who has dropped or left. It is not the
// strongest, or pulling the plug would be a way to win.
const substituteStrength = bot.Medium

// member is a person or a bot in a room.
type member struct {
	id       int
	name     string
	token    string // empty for a bot
	strength bot.Strength
	// substitute marks a bot that has the seat of someone who left, until the match ends.
	substitute bool
	ready      bool
	waiting    bool // for a seat

	peer        Peer   // nil for a bot, and for a person who has dropped
	stopWaiting func() // for them to come back
	toldPing    time.Duration
	turns       []wire.Steer // not yet due
}

func (m *member) isBot() bool { return m.token == "" }

func (m *member) roundTrip() time.Duration {
	if m.peer == nil {
		return 0
	}
	return m.peer.RoundTrip()
}

// pingChanged reports whether there is a ping that is worth telling the room.
func (m *member) pingChanged() bool {
	const noticeable = 5 * time.Millisecond
	return (m.roundTrip()-m.toldPing).Abs() >= noticeable || m.toldPing == 0 && m.roundTrip() > 0
}

func (m *member) describe() wire.Member {
	if m.isBot() {
		return wire.Member{ID: m.id, Bot: (*wire.Strength)(&m.strength), Ready: true}
	}
	ping := wire.Millis(math.Ceil(float64(wire.ToMillis(m.toldPing))))
	return wire.Member{ID: m.id, Name: m.name, Ready: m.ready, Away: m.peer == nil, Waiting: m.waiting, Ping: ping}
}

// detach ends the member's connection, or the wait for a new one.
func (m *member) detach(reason wire.Reason) {
	if m.peer != nil {
		m.peer.Dismiss(reason)
	}
	if m.stopWaiting != nil {
		m.stopWaiting()
	}
	m.peer, m.stopWaiting, m.turns = nil, nil, nil
}

func (r *Room) newBot(strength bot.Strength) *member {
	r.lastID++
	return &member{id: r.lastID, strength: strength}
}

func (r *Room) newPerson(name string) *member {
	r.lastID++
	r.active = r.config.Clock.Now()
	r.config.Log.Info("joined", "member", r.lastID, "name", name)
	return &member{id: r.lastID, name: name, token: rand.Text(), strength: substituteStrength}
}

// admit lets a newcomer in. One of the first four people gets a seat as soon as the match allows.
func (r *Room) admit(p Peer, hello wire.Hello) wire.Reason {
	if r.freeSeat() < 0 && len(r.watchers) >= r.config.Watchers {
		return wire.RoomFull
	}
	people := len(slices.DeleteFunc(r.members(), (*member).isBot))
	m := r.newPerson(hello.Name)
	m.waiting = people < snake.MaxPlayers || r.freeSeat() >= 0
	r.watchers = append(r.watchers, m)
	r.seatWaiting()
	r.attach(m, p, hello)
	return ""
}

// readmit gives a place back to whoever holds its token, even if the old connection seems alive.
func (r *Room) readmit(p Peer, hello wire.Hello) wire.Reason {
	m := r.find(func(m *member) bool { return subtle.ConstantTimeCompare([]byte(m.token), []byte(hello.Token)) == 1 })
	if m == nil {
		return wire.SeatLost
	}
	r.config.Log.Info("came back", "member", m.id)
	m.detach(wire.Replaced)
	r.attach(m, p, hello)
	return ""
}

func (r *Room) attach(m *member, p Peer, hello wire.Hello) {
	m.peer = p
	p.Send(wire.Notice{Welcome: &wire.Welcome{
		Version: hello.Version, ID: m.id, Token: m.token, Grace: wire.ToMillis(r.config.Grace), Clock: r.clockAt(r.config.Clock.Now()),
	}}.Encode())
	r.announce()
	if r.latest != nil {
		p.Send(r.snapshot().Encode())
	}
}

func (r *Room) disconnect(p Peer, cause wire.Reason) {
	m := r.find(func(m *member) bool { return m.peer == p })
	if m == nil {
		return
	}
	m.detach("")
	r.config.Log.Info("dropped", "member", m.id, "reason", cause)
	m.stopWaiting = r.after(r.config.Grace, func() { r.remove(m, wire.SeatLost) })
	r.announce()
}

// remove takes a member out for good. The room goes with its host.
func (r *Room) remove(m *member, reason wire.Reason) {
	m.detach(reason)
	r.config.Log.Info("left", "member", m.id, "reason", reason)
	if m == r.host {
		r.close(wire.HostLeft)
		return
	}
	if seat := slices.Index(r.seats, m); seat >= 0 && r.playing() {
		r.seats[seat] = r.newBot(substituteStrength)
		r.seats[seat].substitute = true
	}
	isLeaver := func(other *member) bool { return other == m }
	r.seats, r.watchers = slices.DeleteFunc(r.seats, isLeaver), slices.DeleteFunc(r.watchers, isLeaver)
	r.seatWaiting()
	r.announce()
}

// freeSeat returns a seat that a person can take now, or -1. A bot gives up its seat, but not within a round.
func (r *Room) freeSeat() int {
	switch {
	case !r.playing() && len(r.seats) < snake.MaxPlayers:
		return len(r.seats)
	case r.playing() && r.latest.game.Phase() == snake.PhasePlaying:
		return -1
	}
	return slices.IndexFunc(r.seats, (*member).isBot)
}

// seatWaiting gives the free seats to the watchers who want one, and reports whether any moved.
func (r *Room) seatWaiting() (moved bool) {
	for {
		i := slices.IndexFunc(r.watchers, func(m *member) bool { return m.waiting })
		if i < 0 || r.freeSeat() < 0 {
			return moved
		}
		m := r.watchers[i]
		if seat := r.freeSeat(); seat == len(r.seats) {
			r.seats = append(r.seats, m)
		} else {
			r.seats[seat] = m
		}
		r.watchers = slices.Delete(r.watchers, i, i+1)
		m.waiting, moved = false, true
	}
}
