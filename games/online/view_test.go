package online

import (
	"bytes"
	"context"
	"encoding/json"
	"testing"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/internal/snakematch"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/internal/must"
)

// script plays the server to a client that has no socket, on a clock that the test moves.
type script struct {
	tb     testing.TB
	clock  clock.Manual
	client *Client
	talk   *link.Conversation
	game   *snake.Game
	step   int
	said   [][]byte
	asked  []snakematch.Steer
}

func newScript(tb testing.TB) *script {
	s := &script{tb: tb}
	s.client = newClient(Options{}, s, &s.clock)
	s.talk.Opened(s)
	return s
}

func (s *script) Dial(_ context.Context, talk *link.Conversation) { s.talk = talk }
func (s *script) HangUp()                                         {}

func (s *script) Send(message []byte) bool {
	var request struct{ Turn *snakematch.Steer }
	if must.Succeed(s.tb, json.Unmarshal(message, &request)); request.Turn != nil {
		s.asked = append(s.asked, *request.Turn)
	}
	return true
}

func (s *script) say(kind string, body any) {
	s.tb.Helper()
	s.said = append(s.said, wire.Encode(kind, body))
	if reason := s.talk.Hear(wire.Encode(kind, body)); reason != "" {
		s.tb.Fatalf("the client hung up with %q", reason)
	}
}

// begin plays to the first move, with a client that is 150 ms of round trip away.
func (s *script) begin(level int) *View {
	settings := SnakeSettings{Level: level, Rounds: 1}
	var err error
	s.game, err = snake.New(settings.Config(1, 2, 1))
	must.Succeed(s.tb, err)
	s.clock.Advance(150 * time.Millisecond)
	told, err := json.Marshal(settings)
	must.Succeed(s.tb, err)
	s.say("welcome", wire.Welcome{ID: 1, Clock: 75})
	s.say("pong", wire.Pong{Clock: 75})
	s.say("room", wire.Room{Playing: true, Settings: told, Seats: []wire.Member{{ID: 1}, {ID: 2}}})
	s.say("snapshot", snakematch.Describe(s.game, 0))
	for s.game.Phase() == snake.PhaseCountdown {
		s.advance()
	}
	return s.client.View()
}

// advance makes a step on the server, and sets the clock to when it arrives.
func (s *script) advance(turns ...snake.Turn) {
	var before snake.Game
	var given []snakematch.Turn
	for _, turn := range turns {
		s.game.Steer(turn)
		given = append(given, snakematch.TurnOf(turn))
	}
	before.CopyFrom(s.game)
	s.game.Step()
	s.step++
	s.clock.Advance(max(0, time.Duration(s.step)*s.game.Interval()+75*time.Millisecond-s.clock.Now().Sub(time.Time{})))
	changes := snakematch.Changes(&before, s.game, s.step)
	changes.Turns, changes.Check = given, s.game.Checksum()
	s.say("step", changes)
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
	for due := s.asked[0].Step; s.step < due-1; {
		s.advance()
		view.Tick()
		if ownHead(view.Game()).Heading != turn.Direction {
			t.Fatal("the view forgot the turn before the server had made it")
		}
	}
	if s.advance(turn); ownHead(s.game) != want || len(view.of.replica.sent) != 0 {
		t.Errorf("the server's snake went to %v, want %v; %d turns are unconfirmed", ownHead(s.game), want, len(view.of.replica.sent))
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
	view.Tick()
	shown := view.Game().Checksum()
	if s.talk.Hear(wire.Encode("step", snakematch.Step{Number: s.step + 1})) == "" {
		t.Error("the client did not hang up")
	}
	if view.Tick(); view.Game().Checksum() != shown {
		t.Error("the view no longer shows the last good state")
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
			if s.clock.Advance(time.Second); s.talk.Hear(message) != "" {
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
