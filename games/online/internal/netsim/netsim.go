// Package netsim is a network for tests, with delay, jitter, stalls and cuts.
package netsim

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// Grace is how long the room keeps a seat.
const Grace = 30 * time.Second

// Network joins real clients to a real room on one manual clock. All of it runs on the test's
// goroutine, so its seed decides everything.
type Network struct {
	*clock.Manual
	t      testing.TB
	games  room.Games
	Random *rand.Rand
	Room   *room.Room
}

// New makes a network whose server has some games. The first client to join opens its room.
func New(t testing.TB, seed uint64, games ...room.Game) *Network {
	return &Network{Manual: &clock.Manual{}, t: t, games: games, Random: rand.New(rand.NewPCG(seed, 0))}
}

// Until lets time pass, for an hour at most.
func (n *Network) Until(what string, reached func() bool) {
	n.t.Helper()
	for limit := n.Now().Add(time.Hour); !reached(); n.Advance(10 * time.Millisecond) {
		if n.Now().After(limit) {
			n.t.Fatalf("waited in vain until %s", what)
		}
	}
}

// Every makes a call again and again.
func (n *Network) Every(period time.Duration, call func()) {
	n.After(period, func() {
		call()
		n.Every(period, call)
	})
}

// Open makes the room, for a test whose host is no client.
func (n *Network) Open(host room.Peer, hello wire.Hello) {
	n.Room = room.Open(room.Config{
		Games: n.games, Lasting: true, Watchers: 4, Idle: time.Hour, Grace: Grace,
		Clock: n, Seed: n.Random.Uint64, Log: slog.New(slog.DiscardHandler), OnClose: func() {},
	}, host, hello)
}

// receive does the server's part.
func (n *Network) receive(from *simulatedLine, message []byte) {
	request, err := wire.DecodeRequest(message)
	if err != nil {
		n.t.Fatal(err)
	}
	if play, ok := n.games.PlayIn(request); ok && play.MaxBytes > 0 && len(message) > play.MaxBytes {
		n.t.Fatalf("a server would refuse %d bytes of %s", len(message), play.Kind)
	}
	switch {
	case request.Hello == nil:
		n.Room.Handle(from, request)
	case n.Room == nil:
		n.Open(from, *request.Hello)
	default:
		if refusal := n.Room.Admit(from, *request.Hello); refusal != "" {
			from.Dismiss(refusal)
		}
	}
}

// Route is a client's transport.
type Route struct {
	*Network
	delay, jitter time.Duration

	stalledUntil time.Time
	// Down lets no new connection through.
	Down bool
	// troubles holds the start and end of each stall and cut.
	troubles [][2]time.Time
	latest   *simulatedLine
}

// Route makes one on which each direction takes delay, give or take jitter.
func (n *Network) Route(delay, jitter time.Duration) *Route {
	return &Route{Network: n, delay: delay, jitter: jitter}
}

// Join returns a client that is in the room.
func (r *Route) Join(options link.Options) *link.Client {
	r.t.Helper()
	client := link.Connect(options, r, r)
	r.Until("the client is in", func() bool { return client.Status().Link == link.Connected })
	return client
}

// Dial takes a round trip, as a WebSocket's handshake does.
func (r *Route) Dial(_ context.Context, talk *link.Conversation) {
	l := &simulatedLine{route: r, talk: talk, up: pipe{route: r}, back: pipe{route: r}}
	if r.latest = l; r.Down {
		l.close(link.Unreachable)
		return
	}
	l.up.carry(func() { l.back.carry(func() { talk.Opened(clientEnd{l}) }) })
}

// Stall delivers nothing for a while, and then all that has piled up.
func (r *Route) Stall(length time.Duration) {
	r.stalledUntil = r.Now().Add(length)
	r.troubles = append(r.troubles, [2]time.Time{r.Now(), r.stalledUntil})
}

// Cut breaks the connection at both ends, and loses what was under way.
func (r *Route) Cut() {
	r.troubles = append(r.troubles, [2]time.Time{r.Now(), r.Now()})
	r.latest.up.broken = true
	r.latest.close(link.Unreachable)
	r.Room.Disconnect(r.latest, "")
}

// Troubled reports whether a stall or a cut touched an input made at some time: it
// caught the input on its way, or the answers to those that it caught had yet to come back.
func (r *Route) Troubled(at time.Time, step time.Duration) bool {
	return slices.ContainsFunc(r.troubles, func(trouble [2]time.Time) bool {
		return at.After(trouble[0].Add(-r.delay-r.jitter)) && at.Before(trouble[1].Add(step+r.delay+r.jitter))
	})
}

// pipe is one direction of a connection. It keeps its order, as TCP does.
type pipe struct {
	route    *Route
	underWay []func()
	lastDue  time.Time
	broken   bool
}

func (p *pipe) carry(arrive func()) {
	r := p.route
	takes := max(r.delay-r.jitter+time.Duration(r.Random.Int64N(int64(2*r.jitter+1))), p.lastDue.Sub(r.Now()))
	p.underWay, p.lastDue = append(p.underWay, arrive), r.Now().Add(takes)
	r.After(takes, p.deliver)
}

func (p *pipe) deliver() {
	if stall := p.route.stalledUntil.Sub(p.route.Now()); stall > 0 {
		p.route.After(stall, p.deliver)
		return
	}
	arrive := p.underWay[0]
	if p.underWay = p.underWay[1:]; !p.broken {
		arrive()
	}
}

// simulatedLine is a peer to the room.
type simulatedLine struct {
	route    *Route
	talk     *link.Conversation
	up, back pipe
}

type clientEnd struct{ *simulatedLine }

func (l clientEnd) Send(message []byte) bool {
	l.up.carry(func() { l.route.receive(l.simulatedLine, message) })
	return true
}

func (l *simulatedLine) HangUp() { l.close(link.Unreachable) }

// close ends the client's side at once, and the room's when it hears of it.
func (l *simulatedLine) close(reason wire.Reason) {
	if l.back.broken {
		return
	}
	l.back.broken = true
	l.route.After(0, func() { l.talk.Closed(reason) })
	l.up.carry(func() { l.route.Room.Disconnect(l, "") })
}

func (l *simulatedLine) Send(message []byte) {
	l.back.carry(func() {
		if reason := l.talk.Hear(message); reason != "" {
			l.close(reason)
		}
	})
}

func (l *simulatedLine) Dismiss(reason wire.Reason) {
	if reason != "" {
		l.Send(wire.Notice{Bye: reason}.Encode())
	}
	l.back.carry(l.HangUp)
}

func (l *simulatedLine) RoundTrip() time.Duration { return 2 * l.route.delay }
