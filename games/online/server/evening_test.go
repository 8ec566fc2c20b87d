package server

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/games/online"
	"recess/games/online/coop"
	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
	"recess/games/online/minesrace"
	"recess/games/online/party"
	"recess/games/raiden"
	"recess/internal/must"
)

// eveningFile is a transcript between version 0.2.0's clients and a stagedRoom. It never changes. Ann and Bo race, play
// Snake on a level of Ann's own, break off a tour, and fly until Bo has dropped and come back. Cy watches. The last
// checksums of the flight are made up, so that it is mended and then ends. No bot plays: that is no part of the protocol.
const eveningFile = "testdata/protocol1-0.2.0.txt"

// stagedRoom has seed 1, a clock that moves only where a line says so, and no sockets.
type stagedRoom struct {
	t     *testing.T
	clock clock.Manual
	room  *room.Room
	peers map[string]*stagedPeer
}

type stagedPeer struct{ unheard [][]byte }

func (p *stagedPeer) Send(message []byte)        { p.unheard = append(p.unheard, message) }
func (p *stagedPeer) Dismiss(reason wire.Reason) { p.Send(wire.Notice{Bye: reason}.Encode()) }
func (*stagedPeer) RoundTrip() time.Duration     { return 0 }

func newStagedRoom(t *testing.T) *stagedRoom {
	return &stagedRoom{t: t, peers: map[string]*stagedPeer{}}
}

func (s *stagedRoom) say(name, text string) {
	request, err := wire.DecodeRequest([]byte(text))
	must.Succeed(s.t, err)
	if request.Hello == nil {
		s.room.Handle(s.peers[name], request)
		return
	}
	s.peers[name] = &stagedPeer{}
	if s.room == nil {
		s.room = room.Open(room.Config{
			Games: usualGames(), Lasting: true, Watchers: 1, Idle: time.Hour, Grace: time.Minute,
			Clock: &s.clock, Seed: func() uint64 { return 1 }, Log: slog.New(slog.DiscardHandler), OnClose: func() {},
		}, s.peers[name], *request.Hello)
	} else if refusal := s.room.Admit(s.peers[name], *request.Hello); refusal != "" {
		s.t.Fatalf("%s is refused: %s", name, refusal)
	}
}

func (s *stagedRoom) drop(name string) { s.room.Disconnect(s.peers[name], "") }

// next passes over messages of kinds that came later, which a released client ignores.
func (p *stagedPeer) next(t *testing.T, known map[string]bool) object {
	for len(p.unheard) > 0 {
		message := parseObject(t, string(p.unheard[0]))
		if p.unheard = p.unheard[1:]; known[kindOf(message)] {
			return message
		}
	}
	return nil
}

func (line transcriptLine) duration(t *testing.T) time.Duration {
	by, err := time.ParseDuration(line.text)
	must.Succeed(t, err)
	return by
}

func TestARoomAnswersTheSecondReleasesClientsAsThatDid(t *testing.T) {
	s, lines, known := newStagedRoom(t), readTranscript(t, eveningFile), map[string]bool{}
	for _, line := range lines {
		if line.verb == hears {
			known[kindOf(parseObject(t, line.text))] = true
		}
	}
	var tokens []string // each released one, then today's
	for _, line := range lines {
		switch line.verb {
		case says:
			s.say(line.who[0], strings.NewReplacer(tokens...).Replace(line.text))
		case drops:
			s.drop(line.who[0])
		case passes:
			s.clock.Advance(line.duration(t))
		case hears:
			for _, name := range line.who {
				released, today := parseObject(t, line.text), s.peers[name].next(t, known)
				if welcome, ok := released["welcome"].(object); ok && kindOf(today) == "welcome" {
					tokens = append(tokens, welcome["token"].(string), today["welcome"].(object)["token"].(string))
					delete(welcome, "token")
					delete(welcome, "games") // whose editions may rise
				}
				if found := difference("", released, today); found != "" {
					t.Fatalf("%s:%d: for %s, %s", eveningFile, line.number, name, found)
				}
			}
		}
	}
}

// deafLine is a connection on which the test speaks for the server.
type deafLine struct{ talk *link.Conversation }

func (l *deafLine) Dial(_ context.Context, talk *link.Conversation) { l.talk = talk }
func (*deafLine) Send([]byte) bool                                  { return true }
func (*deafLine) HangUp()                                           {}

// watched sums up a match as a watcher has it.
func watched(follower party.Follower) string {
	switch f := follower.(type) {
	case *minesrace.View:
		return fmt.Sprintf("race %+v, moves %d and %d", f.State().Standings, len(f.Moves(0)), len(f.Moves(1)))
	case *online.SnakeMatch:
		if f.Recording() == nil {
			return "snake unfinished"
		}
		game := f.Recording().Game()
		return fmt.Sprintf("snake on %s, checksum %08x", game.Board().Name(), game.Checksum())
	default:
		flight := f.(*coop.Flight)
		return fmt.Sprintf("flight of %d steps, checksum %016x", flight.State().Agreed, flight.Recorder().Game().Checksum())
	}
}

func TestAWatcherFollowsTheSecondReleasesRoomThroughEveryGame(t *testing.T) {
	var (
		now     clock.Manual
		line    deafLine
		matches []*party.Match
	)
	client := link.Connect(link.Options{Games: []party.Game{online.Snake(), minesrace.Game(), coop.Game()}}, &line, &now)
	line.talk.Opened(&line)
	for _, told := range readTranscript(t, eveningFile) {
		if told.verb == passes {
			now.Advance(told.duration(t))
		} else if told.verb == hears && slices.Contains(told.who, "cy") {
			if reason := line.talk.Hear([]byte(told.text)); reason != "" {
				t.Fatalf("%s:%d: the client hangs up: %s", eveningFile, told.number, reason)
			}
		}
		match := client.Status().Match
		if match == nil {
			continue
		}
		if !slices.Contains(matches, match) {
			matches = append(matches, match)
		}
		if flight, ok := match.Follower.(*coop.Flight); ok {
			flight.Correct()
			flight.Step(func() raiden.Input { return raiden.Input{} })
		}
	}
	var got []string
	for _, match := range matches {
		got = append(got, watched(match.Follower))
	}
	for _, member := range client.Status().Seats {
		got = append(got, fmt.Sprintf("%s won %d of %d", member.Name, member.Won, member.Played))
	}
	want := []string{
		"race [{State:1 Percent:100 Mines:0 StoppedUntil:0s Time:9.408s} {State:2 Percent:45 Mines:0 StoppedUntil:0s Time:0s}], moves 30 and 7",
		"snake on Crossing, checksum 050b7b33", "snake unfinished", "flight of 311 steps, checksum 41928a936555090b",
		"Ann won 1 of 3", "博 won 1 of 3",
	}
	if said := client.Status().Said; !slices.Equal(got, want) || len(said) != 1 || said[0].Phrase != "hello" {
		t.Errorf("the watcher has %q, and has heard %v", got, said)
	}
}
