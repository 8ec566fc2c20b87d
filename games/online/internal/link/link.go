package link

import (
	"context"
	"encoding/json"
	"time"

	"recess/games/online/internal/wire"
)

const (
	// silenceTime is how long a connection may bring nothing, not even a pong, before it counts as cut.
	silenceTime = 3 * time.Second
	retryPause  = 250 * time.Millisecond

	// The first pings come quickly, so that the clock is known well before a countdown ends.
	quickPings, quickPingPause = 8, 60 * time.Millisecond
	// The later ones only keep it so, and would be a sixth of a room's messages at the rate of the earlier.
	pingPause, latePingPause = 500 * time.Millisecond, time.Second
)

// Transport makes connections to one room. A client has no goroutine or timer but those of its
// transport and its clock, so on simulated ones it does the same every time.
type Transport interface {
	// Dial returns at once. Later, and one at a time, it calls Opened if it gets through, Hear for
	// each message until that gives a reason, and in any case Closed. The end of ctx hangs up.
	Dial(ctx context.Context, talk *Conversation)
}

// Line is one open connection. Neither method waits.
type Line interface {
	// Send reports false if the line is so stuck that it is about to be given up.
	Send(message []byte) bool
	HangUp()
}

func (c *Client) dial() { c.transport.Dial(c.ctx, &Conversation{client: c}) }

// Opened says hello on a new connection.
func (t *Conversation) Opened(l Line) {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	t.line, t.began = l, c.now()
	t.lastHeard.Store(int64(t.began))
	send(l, wire.Request{Hello: c.hello()})
	t.stopPings = c.clock.After(quickPingPause, t.ping)
}

func (c *Client) hello() *wire.Hello {
	hello := &wire.Hello{Version: wire.Version, Name: c.name, Create: c.options.Create, Token: c.status.Token}
	if c.options.AsFirstRelease {
		hello.Rules = wire.FirstRules
	} else {
		hello.Games, hello.Game = c.games.Editions(), c.options.Game
	}
	return hello
}

func send(l Line, request wire.Request) bool {
	message, err := json.Marshal(request)
	return err == nil && l.Send(message)
}

// ping asks for the room's clock, unless the line has been silent for too long.
func (t *Conversation) ping() {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	if t.line == nil {
		return
	}
	if c.now()-time.Duration(t.lastHeard.Load()) >= silenceTime {
		t.line.HangUp()
		return
	}
	send(t.line, wire.Request{Ping: &wire.Ping{Sent: float64(wire.ToMillis(c.now()))}})
	pause := pingPause
	if t.pings++; t.pings < quickPings {
		pause = quickPingPause
	} else if t.pings >= timingSamples/2 {
		pause = latePingPause
	}
	t.stopPings = c.clock.After(pause, t.ping)
}

// Closed comes back, or ends the client.
func (t *Conversation) Closed(reason wire.Reason) {
	c := t.client
	c.mu.Lock()
	if t.line != nil {
		t.stopPings()
	}
	t.line, c.line = nil, nil
	c.mu.Unlock()
	c.comeBackOrEnd(reason)
}

func (c *Client) comeBackOrEnd(reason wire.Reason) {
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
	notLeft := context.AfterFunc(c.ctx, func() { c.end(wire.Left) })
	c.clock.After(retryPause, func() {
		if notLeft() {
			c.dial()
		}
	})
}

func (c *Client) end(reason wire.Reason) {
	defer close(c.done)
	defer c.stop()
	c.change(func() {
		c.status.Link, c.status.Reason = Ended, reason
		if c.leaving {
			c.status.Reason = wire.Left
		}
	})
}

// mayPass reports whether it is worth coming back after a connection has ended for this reason.
func mayPass(reason wire.Reason) bool {
	switch reason {
	case Unreachable, BadCertificate, NotAServer, wire.ServerFull, wire.AddressLimit, wire.TooSlow, wire.TooFast:
		return true
	}
	return false
}
