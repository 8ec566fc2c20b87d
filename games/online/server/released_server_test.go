package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/coder/websocket"

	"recess/games/online"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/internal/must"
	"recess/internal/testkit"
)

// releasedServer repeats to today's client what one client of the transcript heard.
type releasedServer struct {
	t           *testing.T
	address     online.Address
	connections chan *websocket.Conn
	ws          *websocket.Conn

	client *online.Client
	states chan confirmedState
	// wholeMatches counts those that the client has followed to their end.
	wholeMatches int
}

type confirmedState struct {
	step     int
	checksum uint32
	finished bool
}

func startReleasedServer(t *testing.T) *releasedServer {
	s := &releasedServer{t: t, connections: make(chan *websocket.Conn, 1), states: make(chan confirmedState, 1)}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /rooms/"+code, func(w http.ResponseWriter, r *http.Request) {
		if ws, err := websocket.Accept(w, r, nil); err == nil {
			t.Cleanup(func() { _ = ws.CloseNow() })
			s.connections <- ws
		}
	})
	web := httptest.NewServer(routes)
	t.Cleanup(web.Close)
	var err error
	s.address, err = online.ParseAddress(web.Listener.Addr().String() + "/" + code)
	must.Succeed(t, err)
	return s
}

// releasedRequest is what a test needs of a message, to make today's client send the same.
type releasedRequest struct {
	Hello *struct {
		Name, Token string
		Create      bool
	}
	Turn *struct {
		Step     int
		Hand, To string
	}
	Settings *struct {
		Mode, Speed   string
		Level, Rounds int
		Split         bool
	}
	Ready             *bool
	AddBot            string `json:"add_bot"`
	Remove            int
	Sit, Start, Leave *struct{}
}

// prompt does what the player did.
func (s *releasedServer) prompt(text string) {
	var r releasedRequest
	must.Succeed(s.t, json.Unmarshal([]byte(text), &r))
	if r.Hello != nil {
		if r.Hello.Token == "" { // or else it comes back by itself
			s.client = online.Connect(s.address, online.Options{Name: r.Hello.Name, Create: r.Hello.Create, OnStep: s.note})
			s.t.Cleanup(s.client.Leave)
		}
		s.ws = receive(s.t, s.connections)
		return
	}
	testkit.Eventually(s.t, "the client is in", func() bool { return s.client.Status().Link == online.Connected })
	switch {
	case r.Turn != nil:
		hand := map[string]snake.Hand{"right": snake.RightHand, "left": snake.LeftHand}[r.Turn.Hand]
		s.client.Steer(r.Turn.Step, hand, map[string]snake.Direction{"n": snake.North, "e": snake.East, "s": snake.South, "w": snake.West}[r.Turn.To])
	case r.Settings != nil:
		must.Succeed(s.t, s.client.Configure(online.Settings{
			Mode:  map[string]snake.Mode{"classic": snake.Classic, "two_hands": snake.TwoHands}[r.Settings.Mode],
			Speed: map[string]snake.Speed{"normal": snake.Normal, "relaxed": snake.Relaxed}[r.Settings.Speed],
			Level: r.Settings.Level, Rounds: r.Settings.Rounds, Split: r.Settings.Split,
		}))
	case r.Ready != nil:
		s.client.SetReady(*r.Ready)
	case r.AddBot != "":
		s.client.AddBot(map[string]bot.Strength{"easy": bot.Easy, "medium": bot.Medium, "hard": bot.Hard}[r.AddBot])
	case r.Remove != 0:
		s.client.Remove(r.Remove)
	case r.Sit != nil:
		s.client.Sit()
	case r.Start != nil:
		s.client.Start()
	case r.Leave != nil:
		go s.client.Leave()
	}
}

func (s *releasedServer) note(step online.Step) {
	s.states <- confirmedState{step.Number, step.Game.Checksum(), step.Game.Finished()}
}

// expect reads the client's next request. Its pings come at times of its own, and with its own numbers.
func (s *releasedServer) expect(line transcriptLine) {
	released := parseObject(s.t, line.text)
	for {
		_, text, err := s.ws.Read(s.t.Context())
		must.Succeed(s.t, err)
		today := parseObject(s.t, string(text))
		ping, isPing := today["ping"].(object)
		if isPing && kindOf(released) != "ping" {
			continue
		}
		if _, ok := ping["sent"].(float64); ok {
			return
		}
		if found := difference("", released, today); found != "" {
			s.t.Fatalf("%s:%d: %s", transcriptFile, line.number, found)
		}
		return
	}
}

// tell sends a released notice, and checks what the client makes of it.
func (s *releasedServer) tell(line transcriptLine) {
	must.Succeed(s.t, s.ws.Write(s.t.Context(), websocket.MessageText, []byte(line.text)))
	var notice struct {
		Room *struct {
			Playing bool
			Seats   []struct{ ID int }
		}
		Snapshot *struct{ Step int }
		Step     *struct {
			Number int
			Check  uint32
		}
		Bye online.Reason
	}
	must.Succeed(s.t, json.Unmarshal([]byte(line.text), &notice))
	switch {
	case notice.Room != nil:
		testkit.Eventually(s.t, "the client knows the room", func() bool {
			status := s.client.Status()
			return status.Playing == notice.Room.Playing &&
				slices.EqualFunc(status.Seats, notice.Room.Seats, func(m online.Member, told struct{ ID int }) bool { return m.ID == told.ID })
		})
	case notice.Snapshot != nil:
		if got := s.nextState(line); got.step != notice.Snapshot.Step {
			s.t.Fatalf("%s:%d: the client is at step %d", transcriptFile, line.number, got.step)
		}
	case notice.Step != nil:
		got := s.nextState(line)
		if got.step != notice.Step.Number || got.checksum != notice.Step.Check {
			s.t.Fatalf("%s:%d: the client has %+v", transcriptFile, line.number, got)
		}
		if got.finished {
			s.wholeMatches++
		}
	case notice.Bye != "":
		testkit.Eventually(s.t, "the client ends with "+string(notice.Bye), func() bool { return s.client.Status().Reason == notice.Bye })
	}
}

func (s *releasedServer) nextState(line transcriptLine) (state confirmedState) {
	select {
	case state = <-s.states:
	case <-s.connections:
		s.t.Fatalf("%s:%d: the client hung up", transcriptFile, line.number)
	}
	return state
}

func TestTheClientFollowsAReleasedServerAndAsksAsTheReleaseDid(t *testing.T) {
	lines := readTranscript(t, transcriptFile)
	for name, wantMatches := range map[string]int{"early": 0, "rival": 0, "cy": 0, "fay": 0, "dee": 1, "ann": 2, "bo": 2} {
		t.Run(name, func(t *testing.T) {
			s := startReleasedServer(t)
			for _, line := range lines {
				switch {
				case !slices.Contains(line.who, name):
				case line.verb == says:
					s.prompt(line.text)
					s.expect(line)
				case line.verb == hears:
					s.tell(line)
				case line.verb == drops:
					_ = s.ws.CloseNow()
				}
			}
			if s.wholeMatches != wantMatches {
				t.Errorf("the client followed %d matches to their end, want %d", s.wholeMatches, wantMatches)
			}
		})
	}
}
