package server

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/internal/must"
	"recess/internal/testkit"
)

// These addresses only ever appear in a header.
const classroom, elsewhere = "192.0.2.1", "192.0.2.2"

func behindProxy(edit func(*Limits)) func(*Options) {
	return func(o *Options) {
		o.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
		edit(&o.Limits)
	}
}

func (s *testServer) expectTurnedAway(code, forwardedFor string, want wire.Reason) {
	s.t.Helper()
	_, response, err := s.dial(code, forwardedFor)
	if err == nil || response == nil {
		s.t.Fatalf("want a refusal with %q, got %v", want, err)
	}
	body, _ := io.ReadAll(response.Body)
	if notice, _ := wire.DecodeNotice(body); notice.Bye != want {
		s.t.Errorf("turned away with %s, want %q", body, want)
	}
}

func TestABadMessageEndsOnlyItsSendersConnection(t *testing.T) {
	s := startServer(t, nil)
	host := s.create()
	for message, want := range map[string]wire.Reason{
		`{"turn": `: wire.Malformed,
		`[]`:        wire.Malformed,
		`{"settings": {"level": 13, "rounds": 1}}`:                                  wire.Malformed,
		`{"settings": {"mode": "classic", "level": 1, "rounds": 1, "split": true}}`: wire.Malformed,
		strings.Repeat(" ", s.Limits.MessageBytes) + `{}`:                           wire.TooLarge,
	} {
		s.join().send(message).expectBye(want)
	}
	binary := s.join()
	must.Succeed(t, binary.ws.Write(t.Context(), websocket.MessageBinary, []byte(`{}`)))
	binary.expectBye(wire.Malformed)
	host.settle()
}

func TestABadTurnEndsItsSendersConnection(t *testing.T) {
	peers := startServer(t, nil).startMatch(2, oneRound)
	peers[1].send(`{"turn": {"to": "up"}}`).expectBye(wire.Malformed)
	peers[0].settle()
}

func TestAFloodEndsTheConnection(t *testing.T) {
	s := startServer(t, func(o *Options) { o.Limits.MessageRate = 20 })
	p := s.create()
	for range 1000 {
		if p.ws.Write(t.Context(), websocket.MessageText, []byte(`{"ready": true}`)) != nil {
			break
		}
	}
	p.expectBye(wire.TooFast)
}

func TestASilentClientIsSentAway(t *testing.T) {
	s := startServer(t, func(o *Options) { o.Limits.Idle = 500 * time.Millisecond })
	socket, err := net.Dial("tcp", s.host)
	must.Succeed(t, err)
	defer socket.Close()
	must.Succeed(t, socket.SetDeadline(time.Now().Add(patience)))
	s.open(code, "").expectBye(wire.TooSlow)
	if _, err := io.ReadAll(socket); err != nil {
		t.Errorf("a socket that sent no request stayed open: %v", err)
	}
}

func TestAClientThatStopsReadingIsDroppedAndTheOthersKeepTheirPace(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(o *Options) { o.Limits.Idle = 2 * time.Second })
	host := s.startMatch(1, `{"mode": "classic", "level": 1, "rounds": 15}`)[0]
	ws, _, err := s.dial(code, "")
	must.Succeed(t, err)
	(&peer{t: t, ws: ws}).send(joinHello)
	host.awaitRoom(func(r *wire.Room) bool { return r.Seats[1].Bot == nil })

	for step := 1; step <= 100; step++ {
		s.step()
		if got := host.await(func(n notice) bool { return n.Step != nil }).Step.Number; got != step {
			t.Fatalf("got step %d, want %d", got, step)
		}
	}
	if !host.room.Seats[1].Away {
		host.awaitRoom(func(r *wire.Room) bool { return r.Seats[1].Away })
	}
}

func TestSendingToAClientWhoseBuffersAreFullNeverWaits(t *testing.T) {
	ended := make(chan wire.Reason, 1)
	web := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, err := accept(w, r, newQuota(DefaultLimits(), nil, nil), unmonitored{})
		if err != nil {
			return
		}
		bulk := make([]byte, wire.MaxNoticeBytes)
		for range 4 * outboxSize {
			c.Send(bulk)
		}
		c.finish()
		ended <- c.reason
	}))
	web.Start()
	defer web.Close()
	_, _, err := (&testServer{t: t, host: web.Listener.Addr().String()}).dial(code, "")
	must.Succeed(t, err)
	if reason := receive(t, ended); reason != wire.TooSlow {
		t.Errorf("the connection ended with %q", reason)
	}
}

func TestAReaderThatIsSlowGetsAllInOrderAndThenTheReason(t *testing.T) {
	sent := make(chan bool, 1)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, err := accept(w, r, newQuota(DefaultLimits(), nil, nil), unmonitored{})
		if err != nil {
			return
		}
		for i := range outboxSize {
			c.Send(bytes.Repeat([]byte{byte(i)}, 30_000))
		}
		sent <- c.socket.clear()
		testkit.Await(func() bool {
			c.mu.Lock()
			defer c.mu.Unlock()
			return len(c.outbox) == 0
		})
		c.Dismiss(wire.Removed)
		c.finish()
	}))
	defer web.Close()
	ws, _, err := websocket.Dial(t.Context(), web.URL, nil)
	must.Succeed(t, err)
	defer ws.CloseNow() //nolint:errcheck // it is closed either way
	if receive(t, sent) {
		t.Error("the system's buffers took it all")
	}
	for i := range outboxSize + 1 {
		want := bytes.Repeat([]byte{byte(i)}, 30_000)
		if i == outboxSize {
			want = wire.Notice{Bye: wire.Removed}.Encode()
		}
		if _, got, err := ws.Read(t.Context()); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("message %d: %v, %.20q", i, err, got)
		}
	}
}

func TestConnectionsAreLimitedInAllAndByAddress(t *testing.T) {
	s := startServer(t, behindProxy(func(l *Limits) { l.Connections, l.ConnectionsPerAddress = 6, 2 }))
	first := s.open(code, classroom)
	s.open(code, classroom)
	s.expectTurnedAway(code, classroom, wire.AddressLimit)
	s.open(code, elsewhere)
	for range 3 {
		s.open(code, "")
	}
	s.expectTurnedAway(code, "", wire.ServerFull)

	_ = first.ws.CloseNow()
	testkit.Eventually(t, "the connection is given back", func() bool { _, open := s.gate.counts(); return open == 5 })
	s.open(code, classroom)
}

func TestRoomsAreLimitedInAllAndByAddress(t *testing.T) {
	s := startServer(t, behindProxy(func(l *Limits) { l.Rooms, l.RoomsPerAddress = 3, 1 }))
	first := s.open("ROOM1", classroom).send(createHello).welcomed()
	s.open("ROOM2", classroom).send(createHello).expectBye(wire.AddressLimit)
	s.open("ROOM2", "").send(createHello).welcomed()
	s.open("ROOM3", "").send(createHello).welcomed()
	s.open("ROOM4", elsewhere).send(createHello).expectBye(wire.ServerFull)

	first.send(`{"leave": {}}`).expectBye(wire.Left)
	testkit.Eventually(t, "the room is given back", func() bool { return s.room("ROOM1") == nil })
	s.open("ROOM4", classroom).send(createHello).welcomed()
}

func TestTriesAtACodeAreLimitedByAddress(t *testing.T) {
	s := startServer(t, behindProxy(func(l *Limits) { l.CodeTries = 3 }))
	host := s.open(code, classroom).send(createHello).welcomed()
	for range 3 {
		s.open(code, classroom).send(joinHello).welcomed()
		s.open("WRONG", classroom).send(joinHello).expectBye(wire.NoRoom)
	}
	s.open(code, classroom).send(joinHello).expectBye(wire.TooManyTries)
	s.open(code, elsewhere).send(joinHello).welcomed()
	s.open(code, classroom).send(`{"hello": {"version": 1, "token": "` + host.welcome.Token + `"}}`).welcomed()
	for range 5 {
		s.open("WRONG", "").send(joinHello).expectBye(wire.NoRoom)
	}
	s.clock.Advance(21 * time.Second)
	s.open(code, classroom).send(joinHello).welcomed()
}

func TestAClassroomFitsTheDefaultLimits(t *testing.T) {
	s := startServer(t, behindProxy(func(*Limits) {}))
	for pupil := range 40 {
		room, hello := fmt.Sprintf("ROOM%d", pupil/snake.MaxPlayers), joinHello
		if pupil%snake.MaxPlayers == 0 {
			hello = createHello
		}
		for range 3 {
			s.open("TYPO", classroom).send(joinHello).expectBye(wire.NoRoom)
		}
		s.open(room, classroom).send(hello).welcomed()
	}
}

func TestAnIPv6HouseholdIsOneAddressUntilItIsForgotten(t *testing.T) {
	s := startServer(t, behindProxy(func(l *Limits) { l.ConnectionsPerAddress = 1 }))
	p := s.open(code, "2001:db8::1")
	s.expectTurnedAway(code, "2001:db8::2", wire.AddressLimit)
	_ = p.ws.CloseNow()
	testkit.Eventually(t, "the connection is given back", func() bool { _, open := s.gate.counts(); return open == 0 })
	s.clock.Advance(time.Minute)
	s.open(code, "")
	s.gate.mu.Lock()
	defer s.gate.mu.Unlock()
	if len(s.gate.byAddress) != 0 {
		t.Errorf("the server remembers %v", s.gate.byAddress)
	}
}

func TestForwardedForIsBelievedOnlyFromATrustedProxy(t *testing.T) {
	trusted := []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}
	for _, c := range []struct{ peer, header, want string }{
		{"192.0.2.1:1", "192.0.2.9", "192.0.2.1"},
		{"127.0.0.1:1", "192.0.2.9", "127.0.0.1"},
		{"198.51.100.1:1", "192.0.2.9", "192.0.2.9"},
		{"[::ffff:198.51.100.1]:1", "192.0.2.9", "192.0.2.9"},
		{"198.51.100.1:1", "127.0.0.1, 192.0.2.9", "192.0.2.9"},
		{"198.51.100.1:1", "192.0.2.8, 192.0.2.9, 198.51.100.2", "192.0.2.9"},
		{"198.51.100.1:1", "192.0.2.9, nonsense", "198.51.100.1"},
		{"198.51.100.1:1", "", "198.51.100.1"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.header}}}
		if got := clientAddress(request, trusted).String(); got != c.want {
			t.Errorf("from %s with %q the client is %s, want %s", c.peer, c.header, got, c.want)
		}
	}
}

func TestOnlyUpperCaseCodesNameRooms(t *testing.T) {
	s := startServer(t, nil)
	for _, bad := range []string{"test", "ABC", "ABCDEFGHIJKLM", "AB%0ACD"} {
		s.expectTurnedAway(bad, "", wire.NoRoom)
	}
}

func TestHealthCountsRoomsAndConnections(t *testing.T) {
	s := startServer(t, nil)
	s.startMatch(2, oneRound)
	response, err := http.Get("http://" + s.host + "/healthz")
	must.Succeed(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK || string(body) != `{"rooms":1,"connections":2}`+"\n" {
		t.Errorf("got %s: %s", response.Status, body)
	}
}
