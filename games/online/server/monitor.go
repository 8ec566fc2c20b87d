package server

import (
	"maps"
	"slices"
	"time"

	"recess/games/online/internal/clock"
)

// Monitor is told what a server does, for its metrics. The calls come from many goroutines, and must not wait.
type Monitor interface {
	// Watch is called once, before the others, with what counts all that the server holds.
	Watch(census func() Census)
	// Received and Sent are called for each message, with its size.
	Received(bytes int)
	Sent(bytes int)
	// Ended is called for each connection that ends or is refused, with a reason of docs/reference/protocol.md or "broken".
	Ended(reason string)
	// Late is called for each of a room's timers, such as a step of Snake, with the time since it was due.
	Late(by time.Duration)
}

// Census is what a server holds at one moment.
type Census struct {
	Rooms, Connections int
	// Matches counts those that are on, for each of the server's games.
	Matches map[string]int
}

type unmonitored struct{}

func (unmonitored) Watch(func() Census) {}
func (unmonitored) Received(int)        {}
func (unmonitored) Sent(int)            {}
func (unmonitored) Ended(string)        {}
func (unmonitored) Late(time.Duration)  {}

func (s *server) census() Census {
	census := Census{Matches: map[string]int{}}
	census.Rooms, census.Connections = s.gate.counts()
	for _, game := range s.Games {
		census.Matches[game.Name] = 0
	}
	s.mu.Lock()
	rooms := slices.Collect(maps.Values(s.rooms))
	s.mu.Unlock()
	for _, r := range rooms {
		if game, playing := r.Playing(); playing {
			census.Matches[game]++
		}
	}
	return census
}

// monitoredClock tells how late its calls are.
type monitoredClock struct {
	clock.Clock
	monitor Monitor
}

func (c monitoredClock) After(delay time.Duration, call func()) func() {
	due := c.Now().Add(delay)
	return c.Clock.After(delay, func() {
		c.monitor.Late(c.Now().Sub(due))
		call()
	})
}
