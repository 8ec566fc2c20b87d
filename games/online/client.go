// Package online is the client of online Snake. The server decides everything: a
// [Client] keeps a copy of its room and its match, and a [View] shows that match a little ahead.
package online

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// partingTime is how long Leave waits for the server to hear of it.
const partingTime = time.Second

// Options say who connects, and who hears of what happens. The calls come one
// at a time on the client's own goroutines. They must be quick, and must not call Leave.
type Options struct {
	Name string
	// Create makes the room and hosts it.
	Create bool
	// HTTP replaces the usual way to connect, for instance to trust another certificate.
	HTTP *http.Client
	// OnChange is called after each change of the Status.
	OnChange func()
	// OnStep is called for each state of a match that the server confirms.
	OnStep func(Step)
}

// Step is one confirmed state of a match. Game and Turns are good only during the call that gets them.
//
// A match's Config and the Turns of all its steps are a recording of it.
type Step struct {
	Match, Number int
	Game          *snake.Game
	// Whole says that the state came in one piece, and not from the step before:
	// at step 0, or to a client that has missed some steps.
	Whole bool
	// Turns were given to the rules before the step, and BotTurns after it.
	Turns, BotTurns []snake.Turn
	// Late is how long after its time on the server's clock the step arrived.
	Late time.Duration
}

// Client is one member of a room. It comes back by itself when its connection
// drops. It is safe for concurrent use, and no method but Leave waits.
type Client struct {
	options   Options
	transport transport
	clock     clock.Clock
	started   time.Time
	// stop ends ctx, which hangs up. Once the link has ended, done is closed.
	ctx  context.Context
	stop context.CancelFunc
	done chan struct{}

	mu      sync.Mutex
	status  Status
	leaving bool
	welcome wire.Welcome
	line    line // nil while there is no connection
	timing  timing
	match   *replica
}

// Connect starts to join the room at an address. How that goes shows in the Status.
func Connect(address Address, options Options) *Client {
	c := newClient(options, &webSockets{http: cmp.Or(options.HTTP, usualHTTP), urls: address.urls()}, clock.Real{})
	c.dial()
	return c
}

func newClient(options Options, transport transport, clock clock.Clock) *Client {
	c := &Client{options: options, transport: transport, clock: clock, started: clock.Now(), done: make(chan struct{})}
	c.ctx, c.stop = context.WithCancel(context.Background())
	return c
}

// now is the time on the client's own clock.
func (c *Client) now() time.Duration { return c.clock.Now().Sub(c.started) }

// Status returns how things stand.
func (c *Client) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}

// Leave gives up the client's place, and returns when it has ended, within about
// a second. A host's room closes.
func (c *Client) Leave() {
	c.mu.Lock()
	c.leaving = true
	told := c.post(wire.Request{Leave: &struct{}{}})
	c.mu.Unlock()
	if told {
		cancel := c.clock.After(partingTime, c.stop)
		defer cancel()
	} else {
		c.stop()
	}
	<-c.done
}

// SetReady tells the host whether this player is ready for the next match.
func (c *Client) SetReady(ready bool) { c.request(wire.Request{Ready: &ready}) }

// Sit asks for the next free seat for a watcher.
func (c *Client) Sit() { c.request(wire.Request{Sit: &struct{}{}}) }

// Configure lets the host choose the next match. It refuses settings that no match can have.
func (c *Client) Configure(s Settings) error {
	settings := wire.Settings{Mode: wire.Mode(s.Mode), Speed: wire.Speed(s.Speed), Level: s.Level, Rounds: s.Rounds, Split: s.Split}
	if err := settings.Validate(); err != nil {
		return err
	}
	c.request(wire.Request{Settings: &settings})
	return nil
}

// AddBot lets the host fill a seat.
func (c *Client) AddBot(strength bot.Strength) {
	c.request(wire.Request{AddBot: (*wire.Strength)(&strength)})
}

// Remove lets the host send a person or a bot away.
func (c *Client) Remove(member int) { c.request(wire.Request{Remove: &member}) }

// Start lets the host begin a match.
func (c *Client) Start() { c.request(wire.Request{Start: &struct{}{}}) }

// Steer turns one of this player's snakes just before a step, or as soon after as the turn arrives.
func (c *Client) Steer(step int, hand snake.Hand, to snake.Direction) {
	c.request(steerRequest(step, hand, to))
}

func steerRequest(step int, hand snake.Hand, to snake.Direction) wire.Request {
	return wire.Request{Turn: &wire.Steer{Step: step, Hand: wire.Hand(hand), To: wire.Direction(to)}}
}

func (c *Client) request(request wire.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.post(request)
}

// post reports false if there is no connection, or one so stuck that it is about to be given up.
func (c *Client) post(request wire.Request) bool {
	return c.line != nil && c.line.send(request)
}

func (c *Client) change(edit func()) {
	c.mu.Lock()
	edit()
	c.mu.Unlock()
	if c.options.OnChange != nil {
		c.options.OnChange()
	}
}
