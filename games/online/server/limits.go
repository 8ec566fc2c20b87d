package server

import (
	"fmt"
	"time"

	"recess/games/online/internal/wire"
)

// Limits bound what clients can ask of a server. Start from [DefaultLimits].
// Those by address leave out loopback, and count an IPv6 /64 as one address.
type Limits struct {
	// MessageBytes is the size of the largest message from a client. Some kinds have limits of size and rate of their own.
	MessageBytes int
	// MessageRate is how many messages a client may send a second. It may save up two seconds' worth.
	MessageRate int

	Rooms, RoomsPerAddress             int
	Connections, ConnectionsPerAddress int
	// Watchers counts those in one room who have no seat.
	Watchers int
	// CodeTries is how many wrong room codes an address may try a minute.
	CodeTries int

	// Idle is how long a connection may take to say hello, or to answer a ping.
	Idle time.Duration
	// RoomIdle is how long a room stays open with no match and no command.
	RoomIdle time.Duration
	// Grace is how long a dropped player's seat is kept.
	Grace time.Duration
}

// DefaultLimits suit two cores, and several classrooms behind one router.
func DefaultLimits() Limits {
	return Limits{
		MessageBytes: 1024, MessageRate: 60,
		Rooms: 500, RoomsPerAddress: 100,
		Connections: 4000, ConnectionsPerAddress: 250,
		Watchers: 16, CodeTries: 200,
		Idle: 5 * time.Second, RoomIdle: 30 * time.Minute, Grace: 30 * time.Second,
	}
}

// Validate names a limit that would keep the app from playing.
func (l Limits) Validate() error {
	for _, limit := range []struct {
		name         string
		value, least int
	}{
		{"message size", l.MessageBytes, 256},
		{"message rate", l.MessageRate, 20},
		{"rooms", l.Rooms, 1},
		{"rooms for an address", l.RoomsPerAddress, 1},
		{"connections", l.Connections, 1},
		{"connections for an address", l.ConnectionsPerAddress, 1},
		{"watchers", l.Watchers, 0},
		{"tries at a code", l.CodeTries, 1},
	} {
		if limit.value < limit.least {
			return fmt.Errorf("the limit on %s is at least %d, not %d", limit.name, limit.least, limit.value)
		}
	}
	if l.Watchers > wire.MaxWatchers {
		return fmt.Errorf("the limit on watchers is at most %d, not %d", wire.MaxWatchers, l.Watchers)
	}
	if shortest := min(l.Idle, l.RoomIdle, l.Grace); shortest <= 0 {
		return fmt.Errorf("a limit on time is above zero, not %v", shortest)
	}
	return nil
}
