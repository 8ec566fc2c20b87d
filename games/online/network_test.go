package online

import (
	"context"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

const grace = 30 * time.Second

// network joins real clients to a real room on one manual clock. All of it runs on the test's
// goroutine, so its seed decides everything.
type network struct {
	*clock.Manual
	t      *testing.T
	random *rand.Rand
	room   *room.Room
}

func newNetwork(t *testing.T, seed uint64) *network {
	return &network{Manual: &clock.Manual{}, t: t, random: rand.New(rand.NewPCG(seed, 0))}
}

// until lets time pass, for an hour at most.
func (n *network) until(what string, reached func() bool) {
	n.t.Helper()
	for limit := n.Now().Add(time.Hour); !reached(); n.Advance(10 * time.Millisecond) {
		if n.Now().After(limit) {
			n.t.Fatalf("waited in vain until %s", what)
		}
	}
}

func (n *network) every(period time.Duration, call func()) {
	n.After(period, func() {
		call()
		n.every(period, call)
	})
}

// receive does the server's part.
func (n *network) receive(from *simulatedLine, message []byte) {
	request, err := wire.DecodeRequest(message)
	must(n.t, err)
	switch {
	case request.Hello == nil:
		n.room.Handle(from, request)
	case n.room == nil:
		n.room = room.Open(room.Config{
			Watchers: 1, Idle: time.Hour, Grace: grace,
			Clock: n, Seed: n.random.Uint64, Log: slog.New(slog.DiscardHandler), OnClose: func() {},
		}, from, *request.Hello)
	default:
		if refusal := n.room.Admit(from, *request.Hello); refusal != "" {
			from.Dismiss(refusal)
		}
	}
}

// route is a client's transport.
type route struct {
	*network
	// Each direction takes delay, give or take jitter.
	delay, jitter time.Duration

	stalledUntil time.Time
	down         bool
	// troubles holds the start and end of each stall and cut.
	troubles [][2]time.Time
	latest   *simulatedLine
}

func (n *network) route(delay, jitter time.Duration) *route {
	return &route{network: n, delay: delay, jitter: jitter}
}

func (r *route) join(options Options) *Client {
	r.t.Helper()
	client := newClient(options, r, r)
	client.dial()
	r.until("the client is in", func() bool { return client.Status().Link == Connected })
	return client
}

// dial takes a round trip, as a WebSocket's handshake does.
func (r *route) dial(_ context.Context, talk *conversation) {
	l := &simulatedLine{route: r, talk: talk, up: pipe{route: r}, back: pipe{route: r}}
	if r.latest = l; r.down {
		l.close(Unreachable)
		return
	}
	l.up.carry(func() { l.back.carry(func() { talk.opened(l) }) })
}

// stall delivers nothing for a while, and then all that has piled up.
func (r *route) stall(length time.Duration) {
	r.stalledUntil = r.Now().Add(length)
	r.troubles = append(r.troubles, [2]time.Time{r.Now(), r.stalledUntil})
}

// cut breaks the connection at both ends, and loses what was under way.
func (r *route) cut() {
	r.troubles = append(r.troubles, [2]time.Time{r.Now(), r.Now()})
	r.latest.up.broken = true
	r.latest.close(Unreachable)
	r.room.Disconnect(r.latest, "")
}

// troubled reports whether a stall or a cut touched a turn made at some time: it
// caught the turn on its way, or the answers to those that it caught had yet to come back.
func (r *route) troubled(at time.Time, step time.Duration) bool {
	return slices.ContainsFunc(r.troubles, func(trouble [2]time.Time) bool {
		return at.After(trouble[0].Add(-r.delay-r.jitter)) && at.Before(trouble[1].Add(step+r.delay+r.jitter))
	})
}

// pipe is one direction of a connection. It keeps its order, as TCP does.
type pipe struct {
	route    *route
	underWay []func()
	lastDue  time.Time
	broken   bool
}

func (p *pipe) carry(arrive func()) {
	r := p.route
	takes := max(r.delay-r.jitter+time.Duration(r.random.Int64N(int64(2*r.jitter+1))), p.lastDue.Sub(r.Now()))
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

// simulatedLine is a line to its client, and a peer to the room.
type simulatedLine struct {
	route    *route
	talk     *conversation
	up, back pipe
}

func (l *simulatedLine) send(request wire.Request) bool {
	message, err := json.Marshal(request)
	must(l.route.t, err)
	l.up.carry(func() { l.route.receive(l, message) })
	return true
}

func (l *simulatedLine) hangUp() { l.close(Unreachable) }

// close ends the client's side at once, and the room's when it hears of it.
func (l *simulatedLine) close(reason Reason) {
	if l.back.broken {
		return
	}
	l.back.broken = true
	l.route.After(0, func() { l.talk.closed(reason) })
	l.up.carry(func() { l.route.room.Disconnect(l, "") })
}

func (l *simulatedLine) Send(message []byte) {
	l.back.carry(func() {
		if reason := l.talk.hear(message); reason != "" {
			l.close(reason)
		}
	})
}

func (l *simulatedLine) Dismiss(reason wire.Reason) {
	if reason != "" {
		l.Send(wire.Notice{Bye: reason}.Encode())
	}
	l.back.carry(l.hangUp)
}

func (l *simulatedLine) RoundTrip() time.Duration { return 2 * l.route.delay }
