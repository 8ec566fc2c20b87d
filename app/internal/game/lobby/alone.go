package lobby

import (
	"time"

	"recess/app/internal/screen"
	"recess/games/online/party"
	"recess/widgets/clock"
)

// playAlone makes a room for the player and bots, which runs on the window's clock.
func (l *Lobby) playAlone(asked screen.PlayOnline) {
	options := l.options(true)
	options.Games = []party.Game{l.game.Online.Game}
	s := &stay{clock: &stoppableClock{window: l.host.Clock}}
	s.client = party.Alone(options, s.clock, l.host.Seeds.Next)
	s.onceIn = func() {
		_ = s.client.Pick(options.Game, asked.Settings) // with settings that no match can have, the usual ones stay
		for _, strength := range asked.Bots {
			s.client.AddBot(strength)
		}
	}
	l.enter(s, trouble{retry: func() { l.playAlone(asked) }})
}

// pauseIfAlone stops the time while a panel of the lobby's own covers a match that nobody else is in.
func (l *Lobby) pauseIfAlone() {
	s := l.stay
	if s == nil || !s.alone() {
		return
	}
	paused := s.match != nil && l.drawn.page == menuPage
	if paused == s.clock.stopped {
		return
	}
	s.clock.setStopped(paused)
	if match, ok := s.match.(screen.Pausable); ok {
		match.SetPaused(paused)
	}
}

// stoppableClock implements party.Clock on the UI thread. While it is stopped, only calls with no delay are made.
type stoppableClock struct {
	window    clock.Clock
	stopped   bool
	stoppedAt time.Time
	lost      time.Duration
	// parked are the calls that came due on the window's clock meanwhile.
	parked []func()
}

func (c *stoppableClock) setStopped(stopped bool) {
	if c.stopped = stopped; stopped {
		c.stoppedAt = c.window.Now()
		return
	}
	c.lost += c.window.Now().Sub(c.stoppedAt)
	for _, check := range c.parked {
		c.window.After(0, check)
	}
	c.parked = nil
}

func (c *stoppableClock) Now() time.Time {
	if c.stopped {
		return c.stoppedAt.Add(-c.lost)
	}
	return c.window.Now().Add(-c.lost)
}

func (c *stoppableClock) After(delay time.Duration, call func()) func() {
	due, cancelled := c.Now().Add(delay), false
	var (
		check func()
		stop  clock.Cancel
	)
	check = func() {
		switch left := due.Sub(c.Now()); {
		case cancelled:
		case left <= 0:
			call()
		case c.stopped:
			c.parked = append(c.parked, check)
		default:
			stop = c.window.After(left, check)
		}
	}
	stop = c.window.After(delay, check)
	return func() {
		cancelled = true
		stop()
	}
}

func (c *stoppableClock) Work(job, done func()) { c.window.Work(job, done) }
