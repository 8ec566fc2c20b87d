// Package room runs one lobby and its matches. It knows no game, has no sockets, and takes its time from a clock.
package room

import (
	"encoding/json"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/wire"
)

// choresInterval is how often a room looks at its pings, and whether it is idle.
const choresInterval = 2 * time.Second

// Peer is one client's connection. None of its methods waits, so no client can hold up its room.
type Peer interface {
	Send(message []byte)
	// Dismiss ends the connection, after a last message if there is a reason.
	Dismiss(wire.Reason)
	// RoundTrip is zero until it has been measured.
	RoundTrip() time.Duration
}

// Config is what a room needs of its server.
type Config struct {
	Games Games
	// Lasting lets another player take over from a host who leaves.
	Lasting bool
	// Watchers is the most people who may have no seat.
	Watchers int
	// Idle is how long the room stays open with no match and no command, and Grace how long a dropped player's seat is kept.
	Idle, Grace time.Duration

	Clock clock.Clock
	// Seed is called for each match.
	Seed    func() uint64
	Log     *slog.Logger
	OnClose func()
}

// Room is safe for concurrent use: each exported method goes through do.
type Room struct {
	config Config

	mu     sync.Mutex
	closed bool
	// opened is the zero of the room's clock, and active the time of the latest command or step.
	opened, active time.Time
	stopChores     func()

	game      Game
	mostSeats int
	// chosen holds the settings that each game last had.
	chosen          map[string]Settings
	host            *member
	seats, watchers []*member
	lastID          int
	// latest is kept once it is over, for a player who was away at its end.
	latest   *table
	matches  int
	cutShort bool
}

// Open makes a room and welcomes its host, for whose hello the Games have a First.
func Open(config Config, host Peer, hello wire.Hello) *Room {
	r := &Room{config: config, chosen: map[string]Settings{}}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.opened = r.config.Clock.Now()
	r.game, _ = config.Games.First(hello)
	r.mostSeats = r.game.Seats(r.game.Usual)
	r.config.Log.Info("room opened")
	r.host = r.newPerson(hello)
	r.seats = []*member{r.host}
	r.attach(r.host, host, hello)
	r.stopChores = r.after(choresInterval, r.doChores)
	return r
}

// Admit lets in a newcomer, or whoever comes back with a token. If it does not, it says why.
func (r *Room) Admit(p Peer, hello wire.Hello) wire.Reason {
	enter, refusal := r.admit, wire.NoRoom // which stands if the room has closed
	if hello.Token != "" {
		enter, refusal = r.readmit, wire.SeatLost
	}
	r.do(func() { refusal = enter(p, hello) })
	return refusal
}

// Handle carries out a request. Who asks is known from the connection alone.
func (r *Room) Handle(p Peer, request wire.Request) { r.do(func() { r.handle(p, request) }) }

// Disconnect keeps the place of a member whose connection has ended, for a while. The cause is for the log.
func (r *Room) Disconnect(p Peer, cause wire.Reason) { r.do(func() { r.disconnect(p, cause) }) }

// Close dismisses everyone.
func (r *Room) Close(reason wire.Reason) { r.do(func() { r.close(reason) }) }

// Peek returns what the latest match would tell a new watcher.
func (r *Room) Peek() (messages [][]byte) {
	r.do(func() {
		if r.latest != nil {
			r.latest.match.Greet(-1, func(message []byte) { messages = append(messages, message) })
		}
	})
	return messages
}

// do runs an action alone in the room, unless the room has closed. A panic closes this room and no other.
func (r *Room) do(action func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			r.config.Log.Error("room failed", "fault", fault, "stack", string(debug.Stack()))
			r.close(wire.RoomFault)
		}
	}()
	if !r.closed {
		action()
	}
	if !r.closed {
		r.closeMatch()
	}
}

// after does an action later. Nothing happens once cancel has been called within do.
func (r *Room) after(delay time.Duration, action func()) (cancel func()) {
	cancelled := false
	stop := r.config.Clock.After(delay, func() {
		r.do(func() {
			if !cancelled {
				action()
			}
		})
	})
	return func() {
		cancelled = true
		stop()
	}
}

func (r *Room) close(reason wire.Reason) {
	if r.closed {
		return
	}
	r.closed = true
	r.config.OnClose()
	r.stopChores()
	if r.latest != nil {
		r.latest.Finish()
	}
	for m := range r.members {
		m.detach(reason)
	}
	r.config.Log.Info("room closed", "reason", reason)
}

func (r *Room) doChores() {
	if r.config.Clock.Now().Sub(r.active) >= r.config.Idle {
		r.close(wire.RoomIdle)
		return
	}
	if slices.ContainsFunc(r.seats, (*member).pingChanged) {
		r.announce()
	}
	r.stopChores = r.after(choresInterval, r.doChores)
}

func (r *Room) clockAt(t time.Time) wire.Millis { return wire.ToMillis(t.Sub(r.opened)) }

// members yields those with a seat, and then the watchers.
func (r *Room) members(yield func(*member) bool) {
	for _, group := range [...][]*member{r.seats, r.watchers} {
		for _, m := range group {
			if !yield(m) {
				return
			}
		}
	}
}

func (r *Room) find(matches func(*member) bool) *member {
	for m := range r.members {
		if matches(m) {
			return m
		}
	}
	return nil
}

func (r *Room) broadcast(notice wire.Notice) {
	message := notice.Encode()
	for m := range r.members {
		if m.peer != nil {
			m.peer.Send(message)
		}
	}
}

// announce tells everyone who is in the room.
func (r *Room) announce() {
	r.numberSeats()
	describe := func(members []*member) []wire.Member {
		described := make([]wire.Member, len(members))
		for i, m := range members {
			m.toldPing = m.roundTrip()
			described[i] = m.describe(r.config.Games, r.game)
		}
		return described
	}
	settings, err := json.Marshal(r.settings())
	if err != nil {
		panic(err) // they were read from JSON
	}
	r.broadcast(wire.Notice{Room: &wire.Room{
		Host: r.host.id, Playing: r.playing(), Game: r.game.Name, Settings: settings, Games: r.commonGames(), CutShort: r.cutShort,
		Seats: describe(r.seats), Watchers: describe(r.watchers),
	}})
}
