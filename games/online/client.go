// Package online is the client of online Snake. The server decides everything: a
// [Client] keeps a copy of its room and its match, and a [View] shows that match a little ahead.
// [Join] is for a room that plays other games too.
package online

import (
	"net/http"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/internal/snakematch"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
)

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
	link    *link.Client
	options Options
	// opening waits for OnStep until the Status has its match. Only the link's goroutine uses it.
	opening *Step
}

// Connect starts to join the room at an address. How that goes shows in the Status.
func Connect(address Address, options Options) *Client {
	return newClient(options, link.WebSockets(options.HTTP, address.urls()), clock.Real{})
}

func newClient(options Options, transport link.Transport, clock clock.Clock) *Client {
	c := &Client{options: options}
	game := snakeGame(func(match *link.Match) link.Follower { return &SnakeMatch{match: match, onStep: c.stepped} })
	c.link = link.Connect(link.Options{
		Name: options.Name, Create: options.Create, Games: []link.Game{game}, AsFirstRelease: true, OnChange: c.changed,
	}, transport, clock)
	return c
}

func (c *Client) stepped(step Step) {
	switch {
	case c.options.OnStep == nil:
	case step.Whole:
		opening := step
		c.opening = &opening
	default:
		c.options.OnStep(step)
	}
}

func (c *Client) changed() {
	if c.options.OnChange != nil {
		c.options.OnChange()
	}
	if opening := c.opening; opening != nil {
		c.opening = nil
		c.options.OnStep(*opening)
	}
}

// Status returns how things stand.
func (c *Client) Status() Status { return statusOf(c.link.Status()) }

// Leave gives up the client's place, and returns when it has ended, within about
// a second. A host's room closes, unless someone there has come by [Join].
func (c *Client) Leave() { c.link.Leave() }

// SetReady tells the host whether this player is ready for the next match.
func (c *Client) SetReady(ready bool) { c.link.SetReady(ready) }

// Sit asks for the next free seat for a watcher.
func (c *Client) Sit() { c.link.Sit() }

// Configure lets the host choose the next match. It refuses settings that no match can have.
func (c *Client) Configure(s Settings) error {
	return c.link.Pick(wire.FirstGame, snakematch.Settings{Mode: s.Mode, Speed: s.Speed, Level: s.Level, Rounds: s.Rounds, Split: s.Split})
}

// AddBot lets the host fill a seat.
func (c *Client) AddBot(strength bot.Strength) { c.link.AddBot(wire.Strength(strength)) }

// Remove lets the host send a person or a bot away.
func (c *Client) Remove(member int) { c.link.Remove(member) }

// Start lets the host begin a match.
func (c *Client) Start() { c.link.Start() }

// Steer turns one of this player's snakes just before a step, or as soon after as the turn arrives.
func (c *Client) Steer(step int, hand snake.Hand, to snake.Direction) {
	if match := c.link.Status().Match; match != nil {
		sendTurn(match, step, hand, to)
	}
}

// View returns a view of the latest match, or nil if the room has had none.
func (c *Client) View() *View {
	if match := c.link.Status().Match; match != nil {
		return match.Follower.(*SnakeMatch).View()
	}
	return nil
}
