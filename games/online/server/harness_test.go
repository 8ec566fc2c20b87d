package server

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/snakematch"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/internal/must"
)

func TestMain(m *testing.M) {
	os.Setenv("RECESS_LAN", "off")
	goleak.VerifyTestMain(m)
}

const (
	// patience is how long a test waits for what must come.
	patience = 30 * time.Second
	code     = "TEST"
)

// testServer listens on loopback, and its rooms' time moves only when a test says so.
type testServer struct {
	*server
	t     *testing.T
	clock *clock.Manual
	host  string
	stop  func()
}

func startServer(t *testing.T, edit func(*Options)) *testServer {
	t.Helper()
	options := Options{Limits: DefaultLimits()}
	// Steps come far faster here than on a real clock, and a busy machine must not look idle.
	options.Limits.MessageRate, options.Limits.Idle = 1_000_000, patience
	if edit != nil {
		edit(&options)
	}
	s := &testServer{t: t, clock: &clock.Manual{}}
	var err error
	s.server, err = newServer(options, s.clock)
	must.Succeed(t, err)
	s.seed = func() uint64 { return 1 }
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	s.host = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- s.serve(ctx, listener) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

// notice is a message to a client of Snake.
type notice struct {
	wire.Notice
	Snapshot *snakematch.Snapshot
	Step     *snakematch.Step
}

func readNotice(t *testing.T, message []byte) (n notice) {
	t.Helper()
	must.Succeed(t, json.Unmarshal(message, &n))
	return n
}

// game returns a copy of the match in the usual room, with its step.
func (s *testServer) game() (*snake.Game, int) {
	snapshot := readNotice(s.t, s.room(code).Peek()[0]).Snapshot
	game, err := snake.Restore(snapshot.State)
	must.Succeed(s.t, err)
	return game, snapshot.Step
}

func (s *testServer) step() *snake.Game {
	game, _ := s.game()
	s.clock.Advance(game.Interval())
	game, _ = s.game()
	return game
}

func (s *testServer) stepUntil(reached func(*snake.Game) bool) *snake.Game {
	s.t.Helper()
	for range 20_000 {
		if game := s.step(); reached(game) {
			return game
		}
	}
	s.t.Fatal("the match never got there")
	return nil
}

func moving(g *snake.Game) bool { return g.Phase() == snake.PhasePlaying }

// socketlessPeer is a far-away member who is put straight into a room, and hears through the function.
type socketlessPeer struct{ hear func(message []byte) }

func (p *socketlessPeer) Send(message []byte)    { p.hear(message) }
func (*socketlessPeer) Dismiss(wire.Reason)      {}
func (*socketlessPeer) RoundTrip() time.Duration { return 30 * time.Second }

// peer is a client that sends exactly what a test writes.
type peer struct {
	t       *testing.T
	ws      *websocket.Conn
	inbox   chan []byte
	welcome wire.Welcome
	// room is the latest that the test has read.
	room *wire.Room
}

func (s *testServer) dial(code, forwardedFor string) (*websocket.Conn, *http.Response, error) {
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
	if forwardedFor != "" {
		options.HTTPHeader = http.Header{"X-Forwarded-For": {forwardedFor}}
	}
	ws, response, err := websocket.Dial(s.t.Context(), "ws://"+s.host+"/rooms/"+code, options)
	if err == nil {
		ws.SetReadLimit(wire.MaxNoticeBytes)
		s.t.Cleanup(func() { _ = ws.CloseNow() })
	}
	return ws, response, err
}

func (s *testServer) open(code, forwardedFor string) *peer {
	s.t.Helper()
	ws, _, err := s.dial(code, forwardedFor)
	must.Succeed(s.t, err)
	p := &peer{t: s.t, ws: ws, inbox: make(chan []byte, 100_000)}
	go func() {
		defer close(p.inbox)
		for {
			_, message, err := ws.Read(context.Background())
			if err != nil {
				return
			}
			p.inbox <- message
		}
	}()
	return p
}

const (
	createHello = `{"hello": {"version": 1, "create": true}}`
	joinHello   = `{"hello": {"version": 1}}`
)

func (s *testServer) create() *peer { return s.open(code, "").send(createHello).welcomed() }
func (s *testServer) join() *peer   { return s.open(code, "").send(joinHello).welcomed() }

func (s *testServer) comeBack(p *peer) *peer {
	return s.open(code, "").send(`{"hello": {"version": 1, "token": "` + p.welcome.Token + `"}}`)
}

// startMatch returns people who have the first seats of a match with bots in the others.
func (s *testServer) startMatch(people int, settings string) []*peer {
	s.t.Helper()
	peers := []*peer{s.create()}
	for range people - 1 {
		peers = append(peers, s.join().send(`{"ready": true}`).settle())
	}
	for range snake.MaxPlayers - people {
		peers[0].send(`{"add_bot": "hard"}`)
	}
	peers[0].send(`{"settings": ` + settings + `}`).send(`{"start": {}}`)
	for _, p := range peers {
		p.await(func(n notice) bool { return n.Snapshot != nil })
	}
	return peers
}

const (
	oneRound  = `{"mode": "classic", "level": 1, "rounds": 1}`
	twoRounds = `{"mode": "classic", "level": 1, "rounds": 2}`
)

func (p *peer) send(message string) *peer {
	p.t.Helper()
	must.Succeed(p.t, p.ws.Write(p.t.Context(), websocket.MessageText, []byte(message)))
	return p
}

func (p *peer) read() []byte {
	p.t.Helper()
	select {
	case message, open := <-p.inbox:
		if !open {
			p.t.Fatal("the connection has closed")
		}
		return message
	case <-time.After(patience):
		p.t.Fatal("no message came")
		return nil
	}
}

func (p *peer) await(wanted func(notice) bool) notice {
	p.t.Helper()
	for {
		notice := readNotice(p.t, p.read())
		if notice.Room != nil {
			p.room = notice.Room
		}
		if wanted(notice) {
			return notice
		}
		if notice.Bye != "" || notice.Refused != "" {
			p.t.Fatalf("the server said %s%s", notice.Bye, notice.Refused)
		}
	}
}

func (p *peer) welcomed() *peer {
	p.t.Helper()
	p.welcome = *p.await(func(n notice) bool { return n.Welcome != nil }).Welcome
	return p.awaitRoom(func(*wire.Room) bool { return true })
}

func (p *peer) awaitRoom(wanted func(*wire.Room) bool) *peer {
	p.t.Helper()
	p.await(func(n notice) bool { return n.Room != nil && wanted(n.Room) })
	return p
}

// settle returns once the server has dealt with all that the peer sent, and the peer has read all that came before.
func (p *peer) settle() *peer {
	p.t.Helper()
	p.send(`{"ping": {"sent": 1}}`).await(func(n notice) bool { return n.Pong != nil })
	return p
}

func (p *peer) expectBye(want wire.Reason) {
	p.t.Helper()
	if got := p.await(func(n notice) bool { return n.Bye != "" }).Bye; got != want {
		p.t.Errorf("the server said bye with %q, want %q", got, want)
	}
}

func (p *peer) expectRefusal(request string, want wire.Reason) {
	p.t.Helper()
	if got := p.send(request).await(func(n notice) bool { return n.Refused != "" }).Refused; got != want {
		p.t.Errorf("%s was refused with %q, want %q", request, got, want)
	}
}

// drop cuts the peer's connection, and returns once a witness has heard of it.
func (p *peer) drop(witness *peer) {
	p.t.Helper()
	_ = p.ws.CloseNow()
	witness.awaitRoom(func(r *wire.Room) bool { return p.seatIn(r) >= 0 && r.Seats[p.seatIn(r)].Away })
}

func (p *peer) seatIn(r *wire.Room) int {
	for seat, m := range r.Seats {
		if m.ID == p.welcome.ID {
			return seat
		}
	}
	return -1
}

func (p *peer) seat() int { return p.seatIn(p.settle().room) }
