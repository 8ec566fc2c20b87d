package online

import (
	"sync/atomic"
	"time"

	"recess/games/online/internal/wire"
)

// conversation takes in what the server says on one connection.
type conversation struct {
	client *Client
	// began is when the hello was sent, and lastHeard when the latest message came, on the client's clock.
	began     time.Duration
	lastHeard atomic.Int64
	welcomed  bool

	// The client's lock guards these.
	line      line // nil unless it is open
	pings     int
	stopPings func()
}

// hear returns a reason if the message ends the connection.
func (t *conversation) hear(message []byte) Reason {
	c := t.client
	t.lastHeard.Store(int64(c.now()))
	notice, err := wire.DecodeNotice(message)
	switch {
	case err != nil:
		return NotAServer
	case notice.Bye != "":
		return Reason(notice.Bye)
	case notice.Welcome != nil:
		t.welcomed = true
		c.mu.Lock()
		defer c.mu.Unlock()
		c.welcome = *notice.Welcome
		c.timing.add(t.began, c.welcome.Clock.Duration(), c.now())
	case !t.welcomed:
		return NotAServer
	case notice.Pong != nil:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timing.add(wire.Millis(notice.Pong.Sent).Duration(), notice.Pong.Clock.Duration(), c.now())
	case notice.Room != nil:
		c.change(func() {
			c.status.You = c.welcome.ID
			c.status.setRoom(notice.Room)
			if !notice.Room.Playing { // or else a turn would be made on the picture from before the drop
				t.open()
			}
		})
	case notice.Snapshot != nil:
		return t.hearSnapshot(notice.Snapshot)
	case notice.Step != nil:
		return t.hearStep(notice.Step)
	}
	return ""
}

// open lets the player use the connection, once all that there is to know has arrived.
func (t *conversation) open() {
	c := t.client
	c.line, c.status.Link, c.status.Deadline = t.line, Connected, time.Time{}
}

func (t *conversation) hearSnapshot(snapshot *wire.Snapshot) Reason {
	c := t.client
	restored, ok := restore(snapshot)
	if !ok {
		return NotAServer
	}
	c.change(func() {
		if c.match == nil || c.match.number != restored.number {
			c.match = restored
		}
		*c.match = *restored // in place, for the views of a match that goes on
		c.status.Match = restored.number
		t.open()
	})
	if c.options.OnStep != nil {
		c.options.OnStep(Step{Match: restored.number, Number: snapshot.Step, Game: c.match.game, Whole: true})
	}
	return ""
}

// hearStep hangs up on a step that does not fit, since coming back brings a fresh snapshot.
func (t *conversation) hearStep(changes *wire.Step) Reason {
	c := t.client
	if c.match == nil {
		return NotAServer
	}
	c.mu.Lock()
	seat, _ := c.status.Seat()
	step, fits := c.match.apply(changes, seat)
	step.Late = c.now() + c.timing.offset - c.match.due(step.Number)
	c.mu.Unlock()
	if !fits {
		return NotAServer
	}
	if c.options.OnStep != nil {
		c.options.OnStep(step)
	}
	return ""
}
