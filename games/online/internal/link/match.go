package link

import (
	"time"

	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// Game is all that a client knows of a game.
type Game struct {
	// Served is the game as a server has it.
	Served room.Game
	// Opening is the kind of a greeting's first message.
	Opening string
	// Follow is called once for each match, before its opening is heard.
	Follow func(*Match) Follower
}

// Follower keeps the client's side of one match.
type Follower interface {
	// Hear takes each of the game's messages, on the client's goroutine, and the opening again after each reconnection.
	// The body is good only during the call. An error makes the client hang up and come back.
	Hear(kind string, body []byte) error
}

// Match is a Follower's way to the room. It is safe for concurrent use, also within Hear, and no method waits.
type Match struct {
	// Number counts the room's matches, of all games.
	Number   int
	Game     string
	Follower Follower

	client *Client
}

// Send makes one of the game's requests. It reports false unless the match is Connected.
func (m *Match) Send(kind string, body any) bool {
	message, err := wire.Marshal(kind, body)
	m.client.mu.Lock()
	defer m.client.mu.Unlock()
	return err == nil && m.connected() && m.client.line.Send(message)
}

// Connected reports whether the match is on, and its opening has been heard on a connection that still stands.
func (m *Match) Connected() bool {
	m.client.mu.Lock()
	defer m.client.mu.Unlock()
	return m.connected()
}

func (m *Match) connected() bool {
	return m.client.line != nil && m.client.status.Match == m && m.client.status.Live
}

// Seat returns this client's seat in the latest match, or -1 and false.
func (m *Match) Seat() (seat int, seated bool) {
	m.client.mu.Lock()
	defer m.client.mu.Unlock()
	seat = IndexOf(m.client.status.Lineup, m.client.status.You)
	return seat, seat >= 0
}

// Now reads the client's own clock.
func (m *Match) Now() time.Duration { return m.client.now() }

// RoomTime reads the room's clock, as well as it is known.
func (m *Match) RoomTime() time.Duration { return m.Now() + m.Timing().Offset }

// Timing returns what the pings have shown.
func (m *Match) Timing() Timing {
	m.client.mu.Lock()
	defer m.client.mu.Unlock()
	return m.client.timing.Timing
}
