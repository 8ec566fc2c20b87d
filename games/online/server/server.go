// Package server runs rooms for clients that speak the protocol of
// docs/reference/protocol.md. It trusts none of them, and its rooms share nothing.
package server

import (
	"context"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
	"recess/games/online/party"
)

const maxHeaderBytes = 8 << 10

// Options set up a server. The zero value is a silent one with the default limits.
type Options struct {
	Limits Limits
	// TrustedProxies are the only peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	Log            *slog.Logger
	// Personal is for a server inside a player's app. It holds one room, and
	// when it stops the players hear that the host left.
	Personal bool
	// Games, if set, stand in the place of those of Recess.
	Games []party.Served
	// Monitor is optional.
	Monitor Monitor
}

type server struct {
	Options
	clock clock.Clock
	seed  func() uint64
	gate  *gate

	mu    sync.Mutex
	rooms map[string]*room.Room
}

// Serve takes connections until ctx is done. It then tells every player, and
// returns once all have gone, which takes about a second at most. It closes the listener.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	s, err := newServer(options, clock.Real{})
	if err != nil {
		listener.Close()
		return err
	}
	return s.serve(ctx, listener)
}

func newServer(options Options, c clock.Clock) (*server, error) {
	if options.Limits == (Limits{}) {
		options.Limits = DefaultLimits()
	}
	if options.Personal {
		options.Limits.Rooms = 1
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	if options.Games == nil {
		options.Games = usualGames()
	}
	if options.Monitor == nil {
		options.Monitor = unmonitored{}
	} else {
		c = monitoredClock{c, options.Monitor}
	}
	s := &server{Options: options, clock: c, seed: rand.Uint64, gate: newGate(options.Limits, c), rooms: map[string]*room.Room{}}
	return s, options.Limits.Validate()
}

func (s *server) serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	s.Monitor.Watch(s.census)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", s.reportHealth)
	routes.HandleFunc("GET "+wire.RoomsPath+"{code}", func(w http.ResponseWriter, r *http.Request) { s.connect(ctx, w, r) })
	web := &http.Server{
		Handler: routes, ReadTimeout: s.Limits.Idle, WriteTimeout: s.Limits.Idle, MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	web.SetKeepAlivesEnabled(false)
	context.AfterFunc(ctx, func() { web.Close() })

	err := web.Serve(listener)
	if ctx.Err() != nil {
		err = nil
	}
	stop()
	s.gate.close()
	for r := s.anyRoom(); r != nil; r = s.anyRoom() {
		r.Close(s.stopReason())
	}
	return err
}

func (s *server) stopReason() wire.Reason {
	if s.Personal {
		return wire.HostLeft
	}
	return wire.ServerStopped
}

func (s *server) reportHealth(w http.ResponseWriter, _ *http.Request) {
	rooms, connections := s.gate.counts()
	w.Header().Set("Content-Type", "application/json")
	// A failed write means that the asker has gone.
	_ = json.NewEncoder(w).Encode(struct {
		Rooms       int `json:"rooms"`
		Connections int `json:"connections"`
	}{rooms, connections})
}

// connect serves one client for as long as it stays.
func (s *server) connect(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	from, code := clientAddress(r, s.TrustedProxies), r.PathValue("code")
	if !wire.ValidCode(code) {
		s.turnAway(w, from, wire.NoRoom, http.StatusNotFound)
		return
	}
	if refusal := s.gate.addConnection(from); refusal != "" {
		s.turnAway(w, from, refusal, http.StatusServiceUnavailable)
		return
	}
	defer s.gate.removeConnection(from)

	c, err := accept(w, r, newQuota(s.Limits, s.Games, s.clock), s.Monitor)
	if err != nil {
		return // accept has answered
	}
	defer c.finish()
	defer context.AfterFunc(ctx, func() { c.Dismiss(s.stopReason()) })()

	hello, ok := c.receiveHello()
	if !ok {
		return
	}
	entered, refusal := s.enter(c, code, hello, from)
	if refusal != "" {
		s.Log.Debug("refused", "address", from, "reason", refusal)
		c.Dismiss(refusal)
		return
	}
	defer func() { entered.Disconnect(c, c.reason) }()
	c.keepProbing()
	for request, ok := c.receive(); ok; request, ok = c.receive() {
		entered.Handle(c, request)
	}
}

// turnAway refuses a client before it costs a WebSocket.
func (s *server) turnAway(w http.ResponseWriter, from netip.Addr, reason wire.Reason, status int) {
	s.Log.Debug("refused", "address", from, "reason", reason)
	s.Monitor.Ended(string(reason))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(wire.Notice{Bye: reason}.Encode()) // a failed write means that the client has gone
}

// enter puts a client into a room, or says why not.
func (s *server) enter(c *conn, code string, hello wire.Hello, from netip.Addr) (*room.Room, wire.Reason) {
	if hello.Version < 1 || hello.Version > wire.Version || hello.Rules != 0 && hello.Rules != wire.FirstRules {
		return nil, wire.OtherVersion
	}
	if hello.Token != "" {
		// The answer is the same with or without such a room, so this is no way to try codes.
		r, refusal := s.room(code), wire.SeatLost
		if r != nil {
			refusal = r.Admit(c, hello)
		}
		return r, refusal
	}
	if !s.gate.mayTry(from) {
		return nil, wire.TooManyTries
	}
	r, refusal := s.room(code), wire.NoRoom
	if hello.Create {
		r, refusal = s.create(c, code, hello, from)
	} else if r != nil {
		refusal = r.Admit(c, hello)
	}
	if refusal == wire.NoRoom || refusal == wire.CodeTaken {
		s.gate.countWrongTry(from)
	}
	return r, refusal
}

func (s *server) create(host *conn, code string, hello wire.Hello, from netip.Addr) (*room.Room, wire.Reason) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.rooms[code] != nil {
		return nil, wire.CodeTaken
	}
	if _, shared := room.Games(s.Games).First(hello); !shared {
		return nil, wire.OtherVersion
	}
	if refusal := s.gate.addRoom(from); refusal != "" {
		return nil, refusal
	}
	s.rooms[code] = room.Open(room.Config{
		Games: s.Games, Lasting: !s.Personal,
		Watchers: s.Limits.Watchers, Idle: s.Limits.RoomIdle, Grace: s.Limits.Grace,
		Clock: s.clock, Seed: s.seed, Log: s.Log.With("room", code),
		OnClose: func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			delete(s.rooms, code)
			s.gate.removeRoom(from)
		},
	}, host, hello)
	return s.rooms[code], ""
}

func (s *server) room(code string) *room.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rooms[code]
}

func (s *server) anyRoom() *room.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.rooms {
		return r
	}
	return nil
}
