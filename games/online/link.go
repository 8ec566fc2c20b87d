package online

import (
	"context"
	"time"

	"recess/games/online/internal/wire"
	"recess/games/snake"
)

const (
	// silenceTime is how long a connection may bring nothing, not even a pong, before it counts as cut.
	silenceTime = 3 * time.Second
	retryPause  = 250 * time.Millisecond

	// The first pings come quickly, so that the clock is known well before a countdown ends.
	quickPings, quickPingPause = 8, 60 * time.Millisecond
	pingPause                  = 500 * time.Millisecond
)

// transport makes connections to one room. A client has no goroutine or timer but those of its
// transport and its clock, so on simulated ones it does the same every time.
type transport interface {
	// dial returns at once. Later, and one at a time, it calls opened if it gets through, hear for
	// each message until that gives a reason, and in any case closed. The end of ctx hangs up.
	dial(ctx context.Context, talk *conversation)
}

// line is one open connection. Neither method waits.
type line interface {
	// send reports false if the line is so stuck that it is about to be given up.
	send(wire.Request) bool
	hangUp()
}

func (c *Client) dial() { c.transport.dial(c.ctx, &conversation{client: c}) }

func (t *conversation) opened(l line) {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	t.line, t.began = l, c.now()
	t.lastHeard.Store(int64(t.began))
	l.send(wire.Request{Hello: &wire.Hello{
		Version: wire.Version, Rules: snake.RulesVersion,
		Name: wire.CleanName(c.options.Name), Create: c.options.Create, Token: c.welcome.Token,
	}})
	t.stopPings = c.clock.After(quickPingPause, t.ping)
}

// ping asks for the room's clock, unless the line has been silent for too long.
func (t *conversation) ping() {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	if t.line == nil {
		return
	}
	if c.now()-time.Duration(t.lastHeard.Load()) >= silenceTime {
		t.line.hangUp()
		return
	}
	t.line.send(wire.Request{Ping: &wire.Ping{Sent: float64(wire.ToMillis(c.now()))}})
	pause := pingPause
	if t.pings++; t.pings < quickPings {
		pause = quickPingPause
	}
	t.stopPings = c.clock.After(pause, t.ping)
}

func (t *conversation) closed(reason Reason) {
	c := t.client
	c.mu.Lock()
	if t.line != nil {
		t.stopPings()
	}
	t.line, c.line = nil, nil
	c.mu.Unlock()
	c.comeBackOrEnd(reason)
}

func (c *Client) comeBackOrEnd(reason Reason) {
	switch status := c.Status(); {
	case status.Link == Connecting, !mayPass(reason), c.ctx.Err() != nil:
		c.end(reason)
	case status.Link == Connected:
		c.change(func() { c.status.Link, c.status.Deadline = Reconnecting, c.clock.Now().Add(c.welcome.Grace.Duration()) })
		c.dialLater()
	case c.clock.Now().After(status.Deadline):
		c.end(ConnectionLost)
	default:
		c.dialLater()
	}
}

func (c *Client) dialLater() {
	notLeft := context.AfterFunc(c.ctx, func() { c.end(Left) })
	c.clock.After(retryPause, func() {
		if notLeft() {
			c.dial()
		}
	})
}

func (c *Client) end(reason Reason) {
	defer close(c.done)
	defer c.stop()
	c.change(func() {
		c.status.Link, c.status.Reason = Ended, reason
		if c.leaving {
			c.status.Reason = Left
		}
	})
}

// mayPass reports whether it is worth coming back after a connection has ended for this reason.
func mayPass(reason Reason) bool {
	switch reason {
	case Unreachable, BadCertificate, NotAServer, ServerFull, AddressLimit, Reason(wire.TooSlow), Reason(wire.TooFast):
		return true
	}
	return false
}
