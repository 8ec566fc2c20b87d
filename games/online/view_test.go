package online

import (
	"bytes"
	"testing"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/wire"
	"recess/games/snake"
)

// script plays the server to a client that has no socket, on a clock that the test moves.
type script struct {
	tb     testing.TB
	clock  clock.Manual
	client *Client
	talk   *conversation
	game   *snake.Game
	step   int
	said   [][]byte
	asked  []wire.Request
}

func newScript(tb testing.TB) *script {
	s := &script{tb: tb}
	s.client = newClient(Options{}, nil, &s.clock)
	s.talk = &conversation{client: s.client, line: s}
	return s
}

func (s *script) hangUp() {}

func (s *script) send(request wire.Request) bool {
	s.asked = append(s.asked, request)
	return true
}

func (s *script) say(notice wire.Notice) {
	s.tb.Helper()
	s.said = append(s.said, notice.Encode())
	if reason := s.talk.hear(notice.Encode()); reason != "" {
		s.tb.Fatalf("the client hung up with %q", reason)
	}
}

// begin plays to the first move, with a client that is 150 ms of round trip away.
func (s *script) begin(level int) *View {
	settings := wire.Settings{Level: level, Rounds: 1}
	var err error
	s.game, err = snake.New(settings.Config(2, 1))
	must(s.tb, err)
	s.clock.Advance(150 * time.Millisecond)
	s.say(wire.Notice{Welcome: &wire.Welcome{ID: 1, Clock: 75}})
	s.say(wire.Notice{Pong: &wire.Pong{Clock: 75}})
	s.say(wire.Notice{Room: &wire.Room{Playing: true, Settings: settings, Seats: []wire.Member{{ID: 1}, {ID: 2}}}})
	s.say(wire.Notice{Snapshot: wire.Describe(s.game, 0)})
	for s.game.Phase() == snake.PhaseCountdown {
		s.advance()
	}
	return s.client.View()
}

// advance makes a step on the server, and sets the clock to when it arrives.
func (s *script) advance(turns ...snake.Turn) {
	var before snake.Game
	var given []wire.Turn
	for _, turn := range turns {
		s.game.Steer(turn)
		given = append(given, wire.TurnOf(turn))
	}
	before.CopyFrom(s.game)
	s.game.Step()
	s.step++
	s.clock.Advance(max(0, time.Duration(s.step)*s.game.Interval()+75*time.Millisecond-s.client.now()))
	changes := wire.Changes(&before, s.game, s.step)
	changes.Turns, changes.Check = given, s.game.Checksum()
	s.say(wire.Notice{Step: changes})
}

func ownHead(g *snake.Game) snake.Dot { return g.Snake(0, snake.RightHand).Dot(0) }

func clockwise(g *snake.Game) snake.Turn { return snake.Turn{Direction: (ownHead(g).Heading + 1) % 4} }

func TestATurnShowsAtOnceAndNamesTheStepThatTheViewShowsNext(t *testing.T) {
	s := newScript(t)
	view := s.begin(snake.Levels)
	if view.Step() != s.step+2 {
		t.Fatalf("the view is at step %d, want two ahead of %d", view.Step(), s.step)
	}
	seenAt, turn := ownHead(view.Game()).Cell, clockwise(view.Game())
	view.Steer(turn)
	view.Steer(turn)
	view.Steer(snake.Turn{Player: 1, Direction: snake.North})
	if got := view.Game().Snake(0, snake.RightHand).NextHeading(); got != turn.Direction || len(s.asked) != 1 {
		t.Fatalf("the snake is about to head %d, and %d turns were sent", got, len(s.asked))
	}

	want := snake.Dot{Cell: s.game.Board().Neighbour(seenAt, turn.Direction), Heading: turn.Direction}
	for due := s.asked[0].Turn.Step; s.step < due-1; {
		s.advance()
		view.Tick()
		if ownHead(view.Game()).Heading != turn.Direction {
			t.Fatal("the view forgot the turn before the server had made it")
		}
	}
	if s.advance(turn); ownHead(s.game) != want || len(s.client.match.sent) != 0 {
		t.Errorf("the server's snake went to %v, want %v; %d turns are unconfirmed", ownHead(s.game), want, len(s.client.match.sent))
	}
}

func TestACrashShowsOnlyOnceTheServerHasDecidedIt(t *testing.T) {
	s := newScript(t)
	view := s.begin(snake.Levels)
	for crashes := 0; s.game.Standing(0).Lives == snake.Lives; {
		s.advance()
		events, _ := view.Tick()
		for _, event := range events {
			if event.Kind == snake.EventCrashed && event.Player == 0 {
				crashes++
			}
		}
		if got, want := view.Game().Standing(0), s.game.Standing(0); got != want || crashes != snake.Lives-want.Lives {
			t.Fatalf("the view shows %+v after %d crashes, but the server has %+v", got, crashes, want)
		}
	}
}

func TestTheViewWaitsWhenNoNewsComes(t *testing.T) {
	s := newScript(t)
	view := s.begin(snake.Levels)
	s.clock.Advance(time.Minute)
	view.Tick()
	s.clock.Advance(time.Minute)
	if _, stepped := view.Tick(); stepped || time.Duration(view.Step()-s.step)*s.game.Interval() > maxCoast {
		t.Errorf("the view has run on to step %d from %d", view.Step(), s.step)
	}
}

func TestAStepThatDoesNotFitIsNotTaken(t *testing.T) {
	s := newScript(t)
	view := s.begin(1)
	if s.talk.hear(wire.Notice{Step: &wire.Step{Number: s.step + 1}}.Encode()) == "" {
		t.Error("the client did not hang up")
	}
	if view.match.game.Checksum() != s.game.Checksum() {
		t.Error("the client no longer has the last good state")
	}
}

func TestTheLeadIgnoresAStallIsBoundedAndSurvivesSleep(t *testing.T) {
	const ms = time.Millisecond
	var timing timing
	ping := func(count int, offset, oneWay time.Duration) time.Duration {
		for range count {
			timing.add(0, offset+oneWay, 2*oneWay)
		}
		return timing.aim - offset
	}
	if steady, stalled := ping(20, time.Hour, 75*ms), ping(3, time.Hour, 500*ms); steady != 75*ms+frameMargin || stalled != steady {
		t.Errorf("the lead is %v, and %v after a stall", steady, stalled)
	}
	if far := ping(timingSamples, time.Hour, 400*ms); far != maxLead {
		t.Errorf("on a slow line the lead is %v", far)
	}
	if woken := ping(1, 2*time.Hour, 5*ms); woken != 5*ms+frameMargin {
		t.Errorf("after a sleep the lead is %v", woken)
	}
}

// FuzzHear gives a client any messages, one a line, and then uses it as the app would.
func FuzzHear(f *testing.F) {
	seed := newScript(f)
	seed.begin(1)
	seed.advance(clockwise(seed.game))
	f.Add(bytes.Join(seed.said, []byte("\n")))
	f.Add(bytes.Join(seed.said[:5], []byte("\n")))
	f.Add([]byte(`{"welcome": {}}` + "\n" + `{"room": {"settings": {"level": 1, "rounds": 1}, "seats": [{"bot": "easy", "name": "\n"}]}}`))
	f.Fuzz(func(t *testing.T, messages []byte) {
		s := newScript(t)
		for message := range bytes.Lines(messages) {
			if s.clock.Advance(time.Second); s.talk.hear(message) != "" {
				break
			}
		}
		status := s.client.Status()
		for _, m := range append(status.Seats, status.Watchers...) {
			if m.Name != CleanName(m.Name) {
				t.Errorf("the name %q got through", m.Name)
			}
		}
		if view := s.client.View(); view != nil {
			seat, _ := status.Seat()
			view.Steer(snake.Turn{Player: seat})
			view.Tick()
			if p := view.Progress(); p < 0 || p > 1 {
				t.Errorf("the progress is %v", p)
			}
		}
	})
}
