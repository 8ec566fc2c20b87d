package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"recess/games/snake"
)

const (
	// MaxWatchers is the most watchers that any room has.
	MaxWatchers = 200
	// MaxNoticeBytes is above the largest message that a server sends.
	MaxNoticeBytes = 64 << 10
	// maxCount bounds clocks and steps, so that no sum of them overflows a time.Duration.
	maxCount = 1 << 40
	maxStep  = 1 << 30
)

// Notice is a message from the server. One of a kind that this version does not know has no field set.
type Notice struct {
	Welcome  *Welcome  `json:"welcome,omitempty"`
	Room     *Room     `json:"room,omitempty"`
	Snapshot *Snapshot `json:"snapshot,omitempty"`
	Step     *Step     `json:"step,omitempty"`
	Pong     *Pong     `json:"pong,omitempty"`
	// Refused answers a request that had no effect.
	Refused Reason `json:"refused,omitempty"`
	// Bye is the last message of a connection.
	Bye Reason `json:"bye,omitempty"`
}

// Reason is a code that a client puts into words.
type Reason string

// The reasons for a Bye.
const (
	OtherVersion  Reason = "version"
	NoRoom        Reason = "no_room"
	CodeTaken     Reason = "code_taken"
	RoomFull      Reason = "room_full"
	ServerFull    Reason = "server_full"
	AddressLimit  Reason = "address_limit"
	TooManyTries  Reason = "too_many_tries"
	SeatLost      Reason = "seat_lost"
	Replaced      Reason = "replaced"
	Removed       Reason = "removed"
	Left          Reason = "left"
	HostLeft      Reason = "host_left"
	RoomIdle      Reason = "room_idle"
	RoomFault     Reason = "room_fault"
	ServerStopped Reason = "server_stopped"
	TooSlow       Reason = "too_slow"
	TooFast       Reason = "too_fast"
	TooLarge      Reason = "too_large"
	Malformed     Reason = "malformed"
)

// The reasons for a refusal.
const (
	NotHost  Reason = "not_host"
	NotNow   Reason = "not_now"
	NotReady Reason = "not_ready"
	Unknown  Reason = "unknown"
)

// Millis is a time in milliseconds.
type Millis float64

// ToMillis keeps whole microseconds.
func ToMillis(d time.Duration) Millis { return Millis(d.Microseconds()) / 1000 }

// Duration is the inverse of ToMillis.
func (m Millis) Duration() time.Duration {
	return time.Duration(float64(m) * float64(time.Millisecond))
}

func (m Millis) valid() bool { return m >= 0 && m < maxCount }

// Welcome answers a Hello.
type Welcome struct {
	Version int    `json:"version"`
	ID      int    `json:"id"`
	Token   string `json:"token"`
	Grace   Millis `json:"grace_ms"`
	Clock   Millis `json:"clock_ms"`
}

// Pong answers a Ping.
type Pong struct {
	Sent  float64 `json:"sent"`
	Clock Millis  `json:"clock_ms"`
}

// Room is the whole lobby, sent again whenever it changes.
type Room struct {
	Host     int      `json:"host"`
	Playing  bool     `json:"playing"`
	Settings Settings `json:"settings"`
	Seats    []Member `json:"seats"`
	Watchers []Member `json:"watchers"`
}

// Member is a person or a bot in a room.
type Member struct {
	ID      int       `json:"id"`
	Name    string    `json:"name,omitempty"`
	Bot     *Strength `json:"bot,omitempty"`
	Ready   bool      `json:"ready,omitempty"`
	Away    bool      `json:"away,omitempty"`
	Waiting bool      `json:"waiting,omitempty"`
	Ping    Millis    `json:"ping_ms,omitempty"`
}

// Encode returns the notice as JSON. It panics on a value that the rules cannot produce.
func (n Notice) Encode() []byte {
	data, err := json.Marshal(n)
	if err != nil {
		panic(err)
	}
	return data
}

// DecodeNotice reads a server's message. What it returns is safe to act on, but
// for a snapshot's state, which snake.Restore checks.
func DecodeNotice(data []byte) (Notice, error) {
	var n Notice
	if err := json.Unmarshal(data, &n); err != nil {
		return Notice{}, err
	}
	if !n.timesAreValid() {
		return Notice{}, errors.New("a time or a step is out of range")
	}
	if n.Room != nil {
		if err := n.Room.clean(); err != nil {
			return Notice{}, err
		}
	}
	return n, nil
}

func (n Notice) timesAreValid() bool {
	return (n.Welcome == nil || n.Welcome.Clock.valid() && n.Welcome.Grace.valid()) &&
		(n.Pong == nil || n.Pong.Clock.valid() && Millis(n.Pong.Sent).valid()) &&
		(n.Snapshot == nil || n.Snapshot.Start.valid() && n.Snapshot.Step >= 0 && n.Snapshot.Step < maxStep)
}

func (r *Room) clean() error {
	if len(r.Seats) > snake.MaxPlayers || len(r.Watchers) > MaxWatchers {
		return fmt.Errorf("a room of %d seats and %d watchers", len(r.Seats), len(r.Watchers))
	}
	for _, members := range [][]Member{r.Seats, r.Watchers} {
		for i := range members {
			members[i].Name = CleanName(members[i].Name)
			members[i].Ping = min(max(members[i].Ping, 0), ToMillis(time.Minute))
		}
	}
	return r.Settings.Validate()
}
