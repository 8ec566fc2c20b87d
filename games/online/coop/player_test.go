package coop

import (
	"bytes"
	"testing"
	"time"

	"recess/games/online/internal/netsim"
	"recess/games/online/party"
	"recess/games/raiden"
	"recess/games/raiden/bot"
)

const frame = time.Second / raiden.StepsPerSecond

// player is a client at whose controls a bot sits, which sees what a person would.
type player struct {
	*party.Client
	craft raiden.Craft
	pilot bot.Pilot
	// steer, if set, takes the bot's place.
	steer func() raiden.Input
	// frozen is an app that gets no frames.
	frozen bool

	flight *Flight
	leaps  int
	// stood has, for each frame from the first step to the last, whether it made none.
	stood []timed
}

type timed struct {
	at    time.Time
	stood bool
}

func options(create bool) party.Options {
	return party.Options{Create: create, Game: "raiden", Games: []party.Game{Game()}}
}

func (p *player) tick(now time.Time) {
	match := p.Status().Match
	if match == nil || p.frozen {
		return
	}
	p.flight = match.Follower.(*Flight)
	if p.flight.Correct() {
		p.leaps++
	}
	before, game := p.flight.State(), p.flight.Game()
	p.pilot.Player, _ = match.Seat()
	p.flight.Step(func() raiden.Input {
		if p.steer != nil {
			return p.steer()
		}
		input := p.pilot.Input(game)
		if game.Fighter(p.pilot.Player).Lives == 0 {
			input.Buttons |= raiden.Continue
		}
		return input
	})
	if before.Steps > 0 && !p.flight.engine.Ended() {
		p.stood = append(p.stood, timed{now, p.flight.State().Steps == before.Steps})
	}
}

func (p *player) state() State {
	if p.flight == nil {
		return State{}
	}
	return p.flight.State()
}

func (p *player) replay(t *testing.T) []byte {
	t.Helper()
	file, err := p.flight.Recorder().Replay("", time.Time{}).Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// pair is two players in a room on a simulated network.
type pair struct {
	*netsim.Network
	t       *testing.T
	routes  []*netsim.Route
	players []*player
}

// join adds someone with a round trip of 150 ms to the server, and ±20 ms of jitter each way. No two clocks tick alike.
func (n *pair) join(o party.Options) *player {
	route := n.Route(75*time.Millisecond, 20*time.Millisecond)
	p := &player{Client: route.Join(o), craft: raiden.Craft(n.Random.IntN(3))}
	if !p.Status().Playing {
		p.Choose(int(p.craft))
	}
	n.routes, n.players = append(n.routes, route), append(n.players, p)
	n.Every(frame+time.Duration(n.Random.Int64N(int64(frame/500)))-frame/1000, func() { p.tick(n.Now()) })
	return p
}

func (n *pair) start(mode Mode) {
	host := n.players[0]
	if err := host.Pick("raiden", Settings{Mode: mode}); err != nil {
		n.t.Fatal(err)
	}
	n.Until("all are ready", func() bool { return host.Status().CanStart() })
	host.Start()
}

func newPair(t *testing.T, seed uint64, mode Mode) (n *pair, host, guest *player) {
	n = &pair{Network: netsim.New(t, seed, Game().Served), t: t}
	host, guest = n.join(options(true)), n.join(options(false))
	guest.SetReady(true)
	n.start(mode)
	return n, host, guest
}

func (n *pair) reach(p *player, steps int) {
	n.t.Helper()
	n.Until("the step is reached", func() bool { return p.state().Agreed >= steps })
}

// finish plays to the end, where everyone must have the same replay.
func (n *pair) finish(players ...*player) {
	n.t.Helper()
	for _, p := range players {
		n.Until("the flight has ended", func() bool { return p.state().Stage >= Over })
		n.Advance(frame)
		if s := p.state(); s.Stage != Over || !bytes.Equal(p.replay(n.t), players[0].replay(n.t)) {
			n.t.Fatalf("it ended with %+v, or with another replay", s)
		}
		if p.flight.Game().Checksum() != p.flight.Recorder().Game().Checksum() {
			n.t.Fatal("the game on show is not the agreed one")
		}
		if s := p.Status(); s.Refusal != "" {
			n.t.Errorf("the server has refused something: %s", s.Refusal)
		}
	}
}
