package server

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/internal/must"
)

// releasedClient repeats to today's server what one client of the transcript said.
type releasedClient struct {
	*peer
	lastRoom object
	// steered is set while the server may not yet have a turn, which gets no answer.
	steered   bool
	heardPing bool
}

// next passes over what a released client ignores, and over a room in which only the round trips have changed.
func (c *releasedClient) next() object {
	c.t.Helper()
	for {
		message := parseObject(c.t, string(c.read()))
		if room, ok := message["room"].(object); ok {
			for _, member := range slices.Concat(room["seats"].([]any), room["watchers"].([]any)) {
				if ms, ok := member.(object)["ping_ms"].(float64); ok && ms > 0 {
					c.heardPing = true
				}
				delete(member.(object), "ping_ms")
			}
			if reflect.DeepEqual(room, c.lastRoom) {
				continue
			}
			c.lastRoom = room
		}
		if slices.Contains([]string{"welcome", "room", "snapshot", "step", "pong", "refused", "bye"}, kindOf(message)) {
			return message
		}
	}
}

// TestTheServerAnswersReleasedClientsAsTheReleaseDid follows the transcript through its lobby and a
// whole match of four people. How bots steer is no part of the protocol, so it ends at their first turn.
func TestTheServerAnswersReleasedClientsAsTheReleaseDid(t *testing.T) {
	s := startServer(t, nil)
	clients := map[string]*releasedClient{}
	var tokens []string // each released one, then today's
	for _, line := range readTranscript(t, transcriptFile) {
		text := strings.NewReplacer(tokens...).Replace(line.text)
		switch name := line.who[0]; line.verb {
		case says:
			kind := kindOf(parseObject(t, text))
			if kind == "hello" {
				clients[name] = &releasedClient{peer: s.open(code, "")}
			}
			clients[name].send(text)
			clients[name].steered = kind == "turn"
		case drops:
			_ = clients[name].ws.CloseNow()
		case passes:
			deliverTurns(t, clients)
			by, err := time.ParseDuration(text)
			must.Succeed(t, err)
			s.clock.Advance(by)
		case hears:
			if strings.Contains(text, `"bot_turns"`) {
				expectBotTurns(s, clients["ann"])
				return
			}
			for _, name := range line.who {
				released, today := parseObject(t, text), clients[name].next()
				if welcome, ok := today["welcome"].(object); ok && kindOf(released) == "welcome" {
					tokens = append(tokens, released["welcome"].(object)["token"].(string), welcome["token"].(string))
					released = parseObject(t, strings.NewReplacer(tokens...).Replace(line.text))
				}
				if found := difference("", released, today); found != "" {
					t.Fatalf("%s:%d: for %s, %s", transcriptFile, line.number, name, found)
				}
			}
		}
	}
	t.Fatal("the transcript has no bots")
}

func deliverTurns(t *testing.T, clients map[string]*releasedClient) {
	t.Helper()
	for name, c := range clients {
		if !c.steered {
			continue
		}
		c.steered = false
		c.send(`{"ping": {"sent": 1}}`)
		if message := c.next(); kindOf(message) != "pong" {
			t.Fatalf("%s hears %v, which the release did not send", name, message)
		}
	}
}

// expectBotTurns checks the two keys whose values cannot be foretold.
func expectBotTurns(s *testServer, host *releasedClient) {
	s.t.Helper()
	if !host.heardPing {
		s.t.Error("no room had a ping_ms")
	}
	for game := s.step(); !game.Finished(); game = s.step() {
		step, _ := host.next()["step"].(object)
		if turns, _ := json.Marshal(step["bot_turns"]); strings.Contains(string(turns), `"snake":`) && strings.Contains(string(turns), `"to":`) {
			return
		}
	}
	s.t.Error("no step had bot_turns")
}
