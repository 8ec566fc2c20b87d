package room

import (
	"crypto/rand"
	"crypto/subtle"
	"math"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"recess/games/online/internal/wire"
)

// substituteStrength steers for someone who has dropped or left. It is not the
// strongest, or pulling the plug would be a way to win.
const substituteStrength = wire.Medium

// member is a person or a bot in a room.
type member struct {
	id       int
	name     string
	token    string // empty for a bot
	strength wire.Strength
	// number is 0 until the member has had a seat.
	number int
	// substitute marks a bot that has the seat of someone who left, until the match ends.
	substitute bool
	ready      bool
	waiting    bool // for a seat
	// games is nil for a client of the first release.
	games       wire.Editions
	played, won int
	choices     map[string]int // by game
	// chatter bounds phrases and changes of name.
	chatter *rate.Limiter

	peer        Peer   // nil for a bot, and for a person who has dropped
	stopWaiting func() // for them to come back
	toldPing    time.Duration
	// follows is the match that has greeted this connection.
	follows *table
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

// choice is a person's own. Bots take turns at the game's.
func (m *member) choice(game Game) int {
	if m.isBot() && game.Choices > 0 {
		return m.id % game.Choices
	}
	return m.choices[game.Name]
}

func (m *member) describe(served Games, game Game) wire.Member {
	if m.isBot() {
		return wire.Member{ID: m.id, Number: m.number, Bot: &m.strength, Ready: true, Played: m.played, Won: m.won, Choice: m.choice(game)}
	}
	return wire.Member{
		ID: m.id, Name: m.name, Ready: m.ready, Away: m.peer == nil, Waiting: m.waiting, Played: m.played, Won: m.won,
		Number: m.number, Choice: m.choice(game),
		Ping:  wire.Millis(math.Ceil(float64(wire.ToMillis(m.toldPing)))),
		Older: slices.ContainsFunc(served, func(g Game) bool { return m.games.Of(g.Name) < g.Edition }),
	}
}

// detach ends the member's connection, or the wait for a new one.
func (m *member) detach(reason wire.Reason) {
	if m.peer != nil {
		m.peer.Dismiss(reason)
	}
	if m.stopWaiting != nil {
		m.stopWaiting()
	}
	m.peer, m.stopWaiting, m.follows = nil, nil, nil
}

func (r *Room) newBot(strength wire.Strength) *member {
	r.lastID++
	return &member{id: r.lastID, strength: strength}
}

// numberSeats gives the lowest free number to each who has a seat for the first time.
func (r *Room) numberSeats() {
	for _, m := range r.seats {
		for number := 1; m.number == 0; number++ {
			if r.find(func(other *member) bool { return other.number == number }) == nil {
				m.number = number
			}
		}
	}
}

func (r *Room) newPerson(hello wire.Hello) *member {
	r.lastID++
	r.active = r.config.Clock.Now()
	r.config.Log.Info("joined", "member", r.lastID, "name", hello.Name)
	return &member{
		id: r.lastID, name: hello.Name, token: rand.Text(), games: hello.Games, strength: substituteStrength,
		chatter: rate.NewLimiter(rate.Every(chatterPause), chatterBurst), choices: map[string]int{},
	}
}

// admit lets a newcomer in. One of the first four people gets a seat as soon as the match allows.
func (r *Room) admit(p Peer, hello wire.Hello) wire.Reason {
	if !r.suits(hello.Games) {
		return wire.OtherVersion
	}
	if r.freeSeat() < 0 && len(r.watchers) >= r.config.Watchers {
		return wire.RoomFull
	}
	people := len(slices.DeleteFunc(slices.Collect(r.members), (*member).isBot))
	m := r.newPerson(hello)
	m.waiting = people < wire.MaxSeats || r.freeSeat() >= 0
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
	if !r.suits(hello.Games) {
		return wire.OtherVersion
	}
	r.config.Log.Info("came back", "member", m.id)
	replaces := m.peer != nil
	if m.detach(wire.Replaced); replaces {
		r.seatChanged(m)
	}
	m.games = hello.Games
	r.attach(m, p, hello)
	return ""
}

func (r *Room) attach(m *member, p Peer, hello wire.Hello) {
	m.peer = p
	p.Send(wire.Notice{Welcome: &wire.Welcome{
		Version: hello.Version, ID: m.id, Token: m.token, Grace: wire.ToMillis(r.config.Grace), Clock: r.clockAt(r.config.Clock.Now()),
		Games: r.config.Games.Editions(), Lasting: r.config.Lasting,
	}}.Encode())
	r.announce()
	r.seatChanged(m)
	if r.latest != nil {
		r.latest.greet(m)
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
	r.seatChanged(m)
}

// remove takes a member out for good.
func (r *Room) remove(m *member, reason wire.Reason) {
	m.detach(reason)
	r.config.Log.Info("left", "member", m.id, "reason", reason)
	if m == r.host {
		if r.host = r.heirOf(m); r.host == nil {
			r.close(wire.HostLeft)
			return
		}
	}
	if seat := slices.Index(r.seats, m); seat >= 0 && r.playing() {
		r.seats[seat] = r.newBot(substituteStrength)
		r.seats[seat].substitute, r.seats[seat].number = true, m.number
		r.seatChanged(r.seats[seat])
	}
	isLeaver := func(other *member) bool { return other == m }
	r.seats, r.watchers = slices.DeleteFunc(r.seats, isLeaver), slices.DeleteFunc(r.watchers, isLeaver)
	r.seatWaiting()
	r.announce()
}

// heirOf returns the person who has been there longest, and rather one who is connected. A room
// with only clients of the first release has none, since those tell their host that leaving closes it.
func (r *Room) heirOf(host *member) (heir *member) {
	if !r.config.Lasting || r.find(func(m *member) bool { return m.games != nil }) == nil {
		return nil
	}
	for m := range r.members {
		switch {
		case m == host || m.isBot():
		case heir == nil, heir.peer == nil && m.peer != nil, (heir.peer == nil) == (m.peer == nil) && m.id < heir.id:
			heir = m
		}
	}
	return heir
}

// freeSeat returns a seat that a person can take now, or -1. A bot gives up its seat, when the match allows.
func (r *Room) freeSeat() int {
	switch {
	case !r.playing() && len(r.seats) < r.mostSeats:
		return len(r.seats)
	case r.playing() && (r.latest.over || !r.latest.match.TakesPlayers()):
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
		r.seatChanged(m)
	}
}
