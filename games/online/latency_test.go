package online

import (
	"slices"
	"testing"
	"time"

	"recess/games/online/internal/link"
	"recess/games/online/internal/netsim"
	"recess/games/online/internal/snakematch"
	"recess/games/snake"
	"recess/internal/must"
	"recess/internal/testkit"
)

const (
	oneWay, jitter = 75 * time.Millisecond, 20 * time.Millisecond
	stallLength    = 500 * time.Millisecond
	frame          = time.Second / 60
)

func joinBy(route *netsim.Route, options Options) *Client {
	client := newClient(options, route, route)
	route.Until("the client is in", func() bool { return client.Status().Link == Connected })
	return client
}

type stepID struct{ match, step int }

// ledger holds the states that one client was given.
type ledger struct {
	states map[stepID]*snake.Game
	turns  map[stepID][]snake.Turn
	whole  int
}

func (l *ledger) note(step Step) {
	if l.states == nil {
		l.states, l.turns = map[stepID]*snake.Game{}, map[stepID][]snake.Turn{}
	}
	game := &snake.Game{}
	game.CopyFrom(step.Game)
	id := stepID{step.Match, step.Number}
	l.states[id], l.turns[id] = game, slices.Clone(step.Turns)
	if step.Whole && step.Number > 0 {
		l.whole++
	}
}

// seenTurn is a turn, with the cell where its player saw the head as they made it.
type seenTurn struct {
	snake.Turn
	shown stepID
	cell  snake.Cell
	at    time.Time
}

// remotePlayer sits at the end of a route, watches a view at 60 frames a second, and
// presses keys at any moment of a step, a frame after the picture.
type remotePlayer struct {
	ledger
	client *Client
	route  *netsim.Route
	view   *View
	// pressAt is how far through the present step the keys come, or above 1 once they have.
	pressAt float64
	asked   time.Time // last, in the lobby

	turns []seenTurn
	lead  time.Duration
}

func (p *remotePlayer) playFrame(status Status) {
	seat, _ := status.Seat()
	if p.view == nil || p.view.Match() != status.Match {
		p.view = p.client.View()
		return
	}
	game := p.view.Game()
	lastFrame := p.view.Progress()+float64(frame)/float64(game.Interval()) >= 1
	if p.pressAt <= 1 && (p.view.Progress() >= p.pressAt || lastFrame) && status.Link == Connected && game.Phase() == snake.PhasePlaying {
		p.pressAt = 2
		for _, turn := range waryTurns(game, seat, p.route.Random) {
			cell := game.Snake(seat, turn.Hand).Dot(0).Cell
			p.turns = append(p.turns, seenTurn{turn, stepID{status.Match, p.view.Step()}, cell, p.route.Now()})
			p.view.Steer(turn)
		}
	}
	if _, stepped := p.view.Tick(); stepped {
		p.pressAt = p.route.Random.Float64()
	}
	p.lead = max(p.lead, p.view.aim-p.view.of.match.Timing().Offset)
}

// evening is four players of Two Hands at 70 ms a step, each on a bad route, and a watcher on a perfect one.
type evening struct {
	players []*remotePlayer
	// server has each state as the watcher got it, checked against the server's sum.
	server ledger
}

// playEvening plays whole matches until enough turns have been made. Each player has a stall in
// every period, and a cut in the place of every third.
func playEvening(t *testing.T, seed uint64, period time.Duration, wantTurns int) *evening {
	t.Helper()
	n, e := netsim.New(t, seed, snakematch.Game()), &evening{}
	for seat := range snake.MaxPlayers {
		p := &remotePlayer{route: n.Route(oneWay, jitter)}
		p.client = joinBy(p.route, Options{Create: seat == 0, OnStep: p.note})
		e.players = append(e.players, p)
	}
	watcher := joinBy(n.Route(0, 0), Options{OnStep: e.server.note})

	troubles := 0
	n.Every(period/snake.MaxPlayers, func() {
		if route := e.players[troubles%snake.MaxPlayers].route; troubles%3 == 2 {
			route.Cut()
		} else {
			route.Stall(stallLength)
		}
		troubles++
	})
	n.Every(frame, func() {
		for _, p := range e.players {
			p.play(t, Settings{Mode: snake.TwoHands, Split: true, Level: snake.Levels, Rounds: 1})
		}
	})
	n.Until("enough turns are made, and a player has come back", func() bool {
		turns, returns := 0, 0
		for _, p := range e.players {
			turns, returns = turns+len(p.turns), returns+p.whole
		}
		return turns >= wantTurns && returns > 0 && !watcher.Status().Playing
	})

	for _, p := range e.players {
		for id, game := range p.states {
			if want := e.server.states[id]; want == nil || game.Checksum() != want.Checksum() {
				t.Fatalf("with seed %d, at %+v a client has a state that the server had not", seed, id)
			}
		}
	}
	return e
}

func TestTurnsLandWhereTheyWereSeenOnABadNetwork(t *testing.T) {
	t.Parallel()
	var all tally
	for seed := range testkit.Rounds[uint64](2, 50) {
		all.add(playEvening(t, seed, 20*time.Second, 2300))
	}
	percent := func(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
	turns := all.counted + all.troubled + all.void
	t.Logf("%d of all %d turns landed on their cell: %.2f%%, with a lead of at most %v",
		all.landed, turns, percent(all.landed, turns), all.lead.Round(time.Millisecond))
	t.Logf("leaving out %d in a stall or a cut, and %d for a snake that had already crashed or finished: %.2f%% of %d",
		all.troubled, all.void, percent(all.countedLanded, all.counted), all.counted)
	if all.counted < 2000 || percent(all.countedLanded, all.counted) < 99 || percent(all.landed, turns) < 94 || all.lead > link.MaxLead {
		t.Error("want at least 94% of all turns and 99% of 2,000 untroubled ones, with a lead of at most 200 ms")
	}
}

func TestAnEveningOfStallsAndCutsGoesTheSameWayForItsSeed(t *testing.T) {
	t.Parallel()
	turnsOf := func(seed uint64) []seenTurn { return playEvening(t, seed, 3*time.Second, 200).players[0].turns }
	if first := turnsOf(1); !slices.Equal(first, turnsOf(1)) || slices.Equal(first, turnsOf(2)) {
		t.Error("the turns do not depend on the seed alone")
	}
}

func (p *remotePlayer) play(t *testing.T, settings Settings) {
	status := p.client.Status()
	seat, _ := status.Seat()
	switch {
	case status.Link == Ended:
		t.Fatalf("a player is out: %s", status.Reason)
	case status.Playing && status.Match > 0:
		p.playFrame(status)
	case p.route.Now().Sub(p.asked) < time.Second:
	case status.You != status.Host && !status.Seats[seat].Ready:
		p.asked = p.route.Now()
		p.client.SetReady(true)
	case status.You == status.Host && status.CanStart():
		p.asked = p.route.Now()
		must.Succeed(t, p.client.Configure(settings))
		p.client.Start()
	}
}

// tally counts turns: the troubled ones, the void ones, and those counted against the goal.
type tally struct {
	troubled, void, counted int
	landed, countedLanded   int
	lead                    time.Duration
}

func (sum *tally) add(e *evening) {
	for _, p := range e.players {
		sum.lead = max(sum.lead, p.lead)
		for _, turn := range p.turns {
			hit := 0
			if e.server.landed(turn) {
				hit = 1
			}
			switch sum.landed += hit; {
			case p.route.Troubled(turn.at, p.view.Game().Interval()):
				sum.troubled++
			case e.server.hadNoSnake(turn):
				sum.void++
			default:
				sum.counted++
				sum.countedLanded += hit
			}
		}
	}
}

func (l *ledger) snakeAt(turn seenTurn, stepsBefore int) *snake.Snake {
	game := l.states[stepID{turn.shown.match, turn.shown.step - stepsBefore}]
	if game == nil || stepsBefore == 0 && game.Phase() != snake.PhasePlaying {
		return nil
	}
	return game.Snake(turn.Player, turn.Hand)
}

// landed reports whether the server made a turn with the head where the player saw it.
func (l *ledger) landed(turn seenTurn) bool {
	s := l.snakeAt(turn, 0)
	return s != nil && s.Dot(0).Cell == turn.cell && s.NextHeading() == s.Dot(0).Heading &&
		slices.Contains(l.turns[stepID{turn.shown.match, turn.shown.step + 1}], turn.Turn)
}

// hadNoSnake reports whether the round had ended or the snake had crashed, on a
// step before the turn's that the player had yet to hear of. A view never guesses either.
func (l *ledger) hadNoSnake(turn seenTurn) bool {
	const unheardSteps = 4
	for back := range unheardSteps {
		s, before := l.snakeAt(turn, back), l.snakeAt(turn, back+1)
		if s == nil || s.Dot(0) != before.Dot(0) && s.Dot(1).Cell != before.Dot(0).Cell {
			return true
		}
	}
	return false
}
