package link

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync/atomic"
	"time"

	"recess/games/online/internal/wire"
)

// Conversation takes in what the server says on one connection.
type Conversation struct {
	client *Client
	// began is when the hello was sent, and lastHeard when the latest message came, on the client's clock.
	began     time.Duration
	lastHeard atomic.Int64
	welcomed  bool
	// greeter is the match that has opened on this connection.
	greeter *Match

	// The client's lock guards these.
	line      Line // nil unless it is open
	pings     int
	stopPings func()
}

// Hear returns a reason if the message ends the connection.
func (t *Conversation) Hear(message []byte) wire.Reason {
	c := t.client
	t.lastHeard.Store(int64(c.now()))
	notice, err := wire.DecodeNotice(message)
	switch {
	case err != nil:
		return NotAServer
	case notice.Bye != "":
		return notice.Bye
	case notice.Welcome != nil:
		t.hearWelcome(*notice.Welcome)
	case !t.welcomed:
		return NotAServer
	case notice.Pong != nil:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timing.add(wire.Millis(notice.Pong.Sent).Duration(), notice.Pong.Clock.Duration(), c.now())
	case notice.Room != nil:
		return t.hearRoom(notice.Room)
	case notice.Said != nil && notice.Said.Phrase.Known():
		c.change(func() { c.status.addSaid(*notice.Said) })
	case notice.Refused != "" && !c.options.AsFirstRelease:
		c.change(func() { c.status.Refusal, c.status.Refusals = notice.Refused, c.status.Refusals+1 })
	case len(notice.Others) > 0:
		if t.hearGame(notice.Others[0]) != nil { // coming back brings a fresh greeting
			return NotAServer
		}
	}
	return ""
}

func (t *Conversation) hearWelcome(welcome wire.Welcome) {
	c := t.client
	t.welcomed = true
	c.mu.Lock()
	defer c.mu.Unlock()
	c.welcome, c.status.Token = welcome, welcome.Token
	c.timing.add(t.began, welcome.Clock.Duration(), c.now())
}

func (t *Conversation) hearRoom(told *wire.Room) wire.Reason {
	c := t.client
	game, known := c.games.Named(cmp.Or(told.Game, wire.FirstGame))
	if !known {
		return wire.OtherVersion
	}
	settings, err := game.ReadSettings(told.Settings)
	if err != nil {
		return NotAServer
	}
	c.change(func() {
		c.status.setRoom(c.welcome, told, game, settings)
		if !told.Playing { // or else an input would be made on the picture from before the drop
			t.open()
		}
	})
	return ""
}

// open lets the player use the connection, once all that there is to know has arrived.
func (t *Conversation) open() {
	c := t.client
	c.line, c.status.Link, c.status.Deadline = t.line, Connected, time.Time{}
}

func (t *Conversation) hearGame(part wire.Part) error {
	c := t.client
	i := slices.IndexFunc(c.options.Games, func(g Game) bool { return g.Opening == part.Kind })
	if i < 0 {
		if t.greeter == nil {
			return nil
		}
		return t.greeter.Follower.Hear(part.Kind, part.Body)
	}
	var opening struct {
		Match int `json:"match"`
	}
	if err := json.Unmarshal(part.Body, &opening); err != nil {
		return err
	}
	game, match := c.options.Games[i], c.Status().Match
	if match == nil || match.Number != opening.Match || match.Game != game.Served.Name {
		match = &Match{Number: opening.Match, Game: game.Served.Name, client: c}
		match.Follower = game.Follow(match)
	}
	if err := match.Follower.Hear(part.Kind, part.Body); err != nil {
		return err
	}
	t.greeter = match
	c.change(func() {
		c.status.Match, c.status.Live = match, c.status.Playing
		t.open()
	})
	return nil
}
