// Package link is a client's stay in a room: it connects, comes back when the line drops, and keeps a
// copy of the lobby. It knows no game, and hands each match's messages to a Follower.
package link

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// partingTime is how long Leave waits for the server to hear of it.
const partingTime = time.Second

// Options say who connects, with which games.
type Options struct {
	Name  string
	Games []Game
	// Create makes the room and hosts it, with some Game picked.
	Create bool
	Game   string
	// Token, from an earlier Status, takes that place back.
	Token string
	// HTTP replaces the usual way to connect, for instance to trust another certificate.
	HTTP *http.Client
	// AsFirstRelease names no games, so the server treats the client as one of that release.
	AsFirstRelease bool
	// OnChange is called after each change of the Status, one call at a time. It must be quick, and must not call Leave.
	OnChange func()
}

// Client is one member of a room. It comes back by itself when its connection
// drops. It is safe for concurrent use, and no method but Leave waits.
type Client struct {
	options   Options
	games     room.Games
	transport Transport
	clock     clock.Clock
	started   time.Time
	// stop ends ctx, which hangs up. Once the link has ended, done is closed.
	ctx  context.Context
	stop context.CancelFunc
	done chan struct{}

	mu      sync.Mutex
	name    string
	status  Status
	leaving bool
	welcome wire.Welcome
	line    Line // nil while there is no connection
	timing  timing
}

// Connect starts to join a room. How that goes shows in the Status.
func Connect(options Options, transport Transport, clock clock.Clock) *Client {
	c := &Client{
		options: options, games: served(options.Games), transport: transport, clock: clock, started: clock.Now(),
		done: make(chan struct{}), name: wire.CleanName(options.Name), status: Status{Token: options.Token},
	}
	c.ctx, c.stop = context.WithCancel(context.Background())
	c.dial()
	return c
}

func served(games []Game) (all room.Games) {
	for _, game := range games {
		all = append(all, game.Served)
	}
	return all
}

// now is the time on the client's own clock.
func (c *Client) now() time.Duration { return c.clock.Now().Sub(c.started) }

// Status returns how things stand.
func (c *Client) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}

// Leave gives up the client's place, and returns when it has ended, within about a second.
func (c *Client) Leave() {
	c.mu.Lock()
	c.leaving = true
	told := c.post(wire.Request{Leave: &struct{}{}})
	c.mu.Unlock()
	if own, ok := c.transport.(*alone); ok {
		own.finish()
		c.stop()
	} else if told {
		cancel := c.clock.After(partingTime, c.stop)
		defer cancel()
	} else {
		c.stop()
	}
	<-c.done
}

// SetReady tells the room whether this player wants the next match.
func (c *Client) SetReady(ready bool) { c.request(wire.Request{Ready: &ready}) }

// Sit asks for the next free seat for a watcher.
func (c *Client) Sit() { c.request(wire.Request{Sit: &struct{}{}}) }

// Stand gives up a seat, or the wait for one, to watch.
func (c *Client) Stand() { c.request(wire.Request{Stand: &struct{}{}}) }

// Choose takes one of the game's Choices for this player.
func (c *Client) Choose(choice int) { c.request(wire.Request{Choose: &choice}) }

// Rename changes this member's name.
func (c *Client) Rename(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.name = wire.CleanName(name)
	c.post(wire.Request{Rename: &c.name})
}

// Say sends a phrase to everyone.
func (c *Client) Say(phrase wire.Phrase) { c.request(wire.Request{Say: &phrase}) }

// Pick lets the host choose the next match. With nil settings, the game has those that it last had in the room.
// It refuses settings that no match can have.
func (c *Client) Pick(game string, settings room.Settings) (err error) {
	pick := &wire.Pick{Game: game}
	if settings != nil {
		if err := settings.Validate(); err != nil {
			return err
		}
		if pick.Settings, err = json.Marshal(settings); err != nil {
			return err
		}
	}
	if game == wire.FirstGame && (c.options.AsFirstRelease || c.Status().Served == nil) {
		c.request(wire.Request{Settings: pick.Settings})
	} else {
		c.request(wire.Request{Pick: pick})
	}
	return nil
}

// AddBot lets the host fill a seat.
func (c *Client) AddBot(strength wire.Strength) { c.request(wire.Request{AddBot: &strength}) }

// Remove lets the host send a person or a bot away.
func (c *Client) Remove(member int) { c.request(wire.Request{Remove: &member}) }

// Start lets the host begin a match.
func (c *Client) Start() { c.request(wire.Request{Start: &struct{}{}}) }

// End lets the host cut a match short.
func (c *Client) End() { c.request(wire.Request{End: &struct{}{}}) }

func (c *Client) request(request wire.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.post(request)
}

// post reports false if there is no connection, or one so stuck that it is about to be given up.
func (c *Client) post(request wire.Request) bool { return c.line != nil && send(c.line, request) }

func (c *Client) change(edit func()) {
	c.mu.Lock()
	edit()
	c.mu.Unlock()
	if c.options.OnChange != nil {
		c.options.OnChange()
	}
}
