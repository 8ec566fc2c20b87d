package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

const (
	// MaxSeats is the most that any game has.
	MaxSeats = 4
	// MaxWatchers is the most people whom a room lets in with no seat.
	MaxWatchers = 200
	// MaxNoticeBytes is above the largest message that a server sends.
	MaxNoticeBytes = 64 << 10
	// maxCount bounds clocks, so that no sum of them overflows a time.Duration.
	maxCount = 1 << 40
)

// Notice is a message from the server.
type Notice struct {
	Welcome *Welcome `json:"welcome,omitempty"`
	Room    *Room    `json:"room,omitempty"`
	Pong    *Pong    `json:"pong,omitempty"`
	Said    *Said    `json:"said,omitempty"`
	// Refused answers a request that had no effect.
	Refused Reason `json:"refused,omitempty"`
	// Bye is the last message of a connection.
	Bye Reason `json:"bye,omitempty"`

	// Others are a game's, or of a later version.
	Others []Part `json:"-"`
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
	NotHost     Reason = "not_host"
	NotNow      Reason = "not_now"
	NotReady    Reason = "not_ready"
	Unknown     Reason = "unknown"
	Unsupported Reason = "unsupported"
	BadSettings Reason = "bad_settings"
	TooOften    Reason = "too_often"
)

// Millis is a time in milliseconds.
type Millis float64

// ToMillis keeps whole microseconds.
func ToMillis(d time.Duration) Millis { return Millis(d.Microseconds()) / 1000 }

// Duration is the inverse of ToMillis.
func (m Millis) Duration() time.Duration {
	return time.Duration(float64(m) * float64(time.Millisecond))
}

// Valid reports whether it can be a time on a room's clock.
func (m Millis) Valid() bool { return m >= 0 && m < maxCount }

// Welcome answers a Hello.
type Welcome struct {
	Version int      `json:"version"`
	ID      int      `json:"id"`
	Token   string   `json:"token"`
	Grace   Millis   `json:"grace_ms"`
	Clock   Millis   `json:"clock_ms"`
	Games   Editions `json:"games,omitempty"`
	// Lasting says that the room outlives its host.
	Lasting bool `json:"lasting,omitempty"`
}

// Said passes a phrase on.
type Said struct {
	ID     int    `json:"id"`
	Phrase Phrase `json:"phrase"`
}

// Pong answers a Ping.
type Pong struct {
	Sent  float64 `json:"sent"`
	Clock Millis  `json:"clock_ms"`
}

// Room is the whole lobby, sent again whenever it changes.
type Room struct {
	Host     int             `json:"host"`
	Playing  bool            `json:"playing"`
	Game     string          `json:"game,omitempty"`
	Settings json.RawMessage `json:"settings"`
	Seats    []Member        `json:"seats"`
	Watchers []Member        `json:"watchers"`
	// Games are those that the server and all the people have.
	Games Editions `json:"games,omitempty"`
	// CutShort says that the host ended the latest match.
	CutShort bool `json:"cut_short,omitempty"`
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
	// Number stands for a missing name. It is given with the first seat, and kept in any other.
	Number int `json:"number,omitempty"`
	// Older marks a person who lacks a game or an edition that the server has.
	Older  bool `json:"older,omitempty"`
	Choice int  `json:"choice,omitempty"`
	Played int  `json:"played,omitempty"`
	Won    int  `json:"won,omitempty"`
}

// Encode returns the notice as JSON. It panics on a value that a room cannot produce.
func (n Notice) Encode() []byte {
	data, err := json.Marshal(n)
	if err != nil {
		panic(err)
	}
	return data
}

var noticeKinds = kindsOf[Notice]()

// DecodeNotice reads a server's message. What it returns is safe to act on, but for the parts that a game checks.
func DecodeNotice(data []byte) (Notice, error) {
	var n Notice
	var err error
	if n.Others, err = decode(data, noticeKinds, &n); err != nil {
		return Notice{}, err
	}
	if !n.timesAreValid() {
		return Notice{}, errors.New("a time is out of range")
	}
	if n.Room != nil {
		if err := n.Room.clean(); err != nil {
			return Notice{}, err
		}
	}
	return n, nil
}

func (n Notice) timesAreValid() bool {
	return (n.Welcome == nil || n.Welcome.Clock.Valid() && n.Welcome.Grace.Valid()) &&
		(n.Pong == nil || n.Pong.Clock.Valid() && Millis(n.Pong.Sent).Valid())
}

func (r *Room) clean() error {
	if len(r.Seats) > MaxSeats || len(r.Watchers) > MaxWatchers+MaxSeats {
		return fmt.Errorf("a room of %d seats and %d watchers", len(r.Seats), len(r.Watchers))
	}
	for _, members := range [][]Member{r.Seats, r.Watchers} {
		for i := range members {
			members[i].Name = CleanName(members[i].Name)
			members[i].Number = min(max(members[i].Number, 0), MaxWatchers+2*MaxSeats)
			members[i].Ping = min(max(members[i].Ping, 0), ToMillis(time.Minute))
		}
	}
	return nil
}
