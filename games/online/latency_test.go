package online

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"recess/games/online/server"
	"recess/games/snake"
	"recess/internal/testkit"
)

const (
	oneWay, jitter = 75 * time.Millisecond, 20 * time.Millisecond
	stallLength    = 500 * time.Millisecond
	frame          = time.Second / 60
)

type stepID struct{ match, step int }

// ledger holds the states that one client was given.
type ledger struct {
	mu     sync.Mutex
	states map[stepID]*snake.Game
	turns  map[stepID][]snake.Turn
	whole  int
}

func (l *ledger) note(step Step) {
	l.mu.Lock()
	defer l.mu.Unlock()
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

// remotePlayer sits behind a relay, watches a view at 60 frames a second, and
// presses keys at any moment of a step, a frame after the picture.
type remotePlayer struct {
	ledger
	client  *Client
	network *relay
	view    *View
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
		for _, turn := range waryTurns(game, seat) {
			cell := game.Snake(seat, turn.Hand).Dot(0).Cell
			p.turns = append(p.turns, seenTurn{turn, stepID{status.Match, p.view.Step()}, cell, time.Now()})
			p.view.Steer(turn)
		}
	}
	if _, stepped := p.view.Tick(); stepped {
		p.pressAt = rand.Float64()
	}
	p.client.mu.Lock()
	defer p.client.mu.Unlock()
	p.lead = max(p.lead, p.view.aim-p.client.timing.offset)
}

// trouble gives each player a stall in every period, and a cut in the place of every third.
func trouble(players []*remotePlayer, period time.Duration) (next <-chan time.Time, strike func()) {
	count := 0
	return time.Tick(period / time.Duration(len(players))), func() {
		if network := players[count%len(players)].network; count%3 == 2 {
			network.cut()
		} else {
			network.stall(stallLength)
		}
		count++
	}
}

// TestFourPlayersOnABadNetwork plays Two Hands at 70 ms a step. Its short form
// only checks the states; the long one plays whole matches and counts where the turns land.
func TestFourPlayersOnABadNetwork(t *testing.T) {
	t.Parallel()
	proving := testkit.Proving()
	period, wantTurns, limit := 3*time.Second, 50, time.After(15*time.Minute)
	if proving {
		period, wantTurns = 20*time.Second, 2300 // 2,000 of them count
	}
	address, stop := startServer(t, server.DefaultLimits())
	players := make([]*remotePlayer, snake.MaxPlayers)
	for seat := range players {
		p := &remotePlayer{network: startRelay(t, address, oneWay, jitter)}
		p.client = join(t, p.network.address, Options{Create: seat == 0, OnStep: p.note})
		players[seat] = p
	}
	// A watcher with no relay has each state, checked against the server's sum.
	var direct ledger
	watcher := join(t, address, Options{OnStep: direct.note})
	settings := Settings{Mode: snake.TwoHands, Split: true, Level: snake.Levels, Rounds: 1}

	frames := time.Tick(frame)
	troubles, strike := trouble(players, period)
	for turns, returns := 0, 0; turns < wantTurns || returns == 0 || proving && watcher.Status().Playing; {
		select {
		case <-limit:
			t.Fatalf("only %d turns were made", turns)
		case <-troubles:
			strike()
		case <-frames:
		}
		turns, returns = 0, 0
		for _, p := range players {
			p.play(t, settings)
			p.mu.Lock()
			turns, returns = turns+len(p.turns), returns+p.whole
			p.mu.Unlock()
		}
	}
	stop()
	expectEnd(t, watcher, ServerStopped)
	for _, p := range players {
		p.client.Leave()
		for id, game := range p.states {
			if want := direct.states[id]; want == nil || game.Checksum() != want.Checksum() {
				t.Fatalf("at %+v a client has a state that the server had not", id)
			}
		}
	}
	if proving {
		judgeTurns(t, players, &direct)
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
	case time.Since(p.asked) < time.Second:
	case status.You != status.Host && !status.Seats[seat].Ready:
		p.asked = time.Now()
		p.client.SetReady(true)
	case status.You == status.Host && status.CanStart():
		p.asked = time.Now()
		must(t, p.client.Configure(settings))
		p.client.Start()
	}
}

func judgeTurns(t *testing.T, players []*remotePlayer, server *ledger) {
	var counted, landed, troubled, void, allLanded int
	var lead time.Duration
	for _, p := range players {
		lead = max(lead, p.lead)
		for _, turn := range p.turns {
			hit := 0
			if server.landed(turn) {
				hit = 1
			}
			switch allLanded += hit; {
			case p.network.troubled(turn.at, p.view.Game().Interval()):
				troubled++
			case server.hadNoSnake(turn):
				void++
			default:
				counted, landed = counted+1, landed+hit
			}
		}
	}
	share := 100 * float64(landed) / float64(counted)
	t.Logf("%d of %d turns landed on their cell: %.2f%%, with a lead of at most %v", landed, counted, share, lead.Round(time.Millisecond))
	t.Logf("not counted: %d in a stall or a cut, and %d for a snake that had already crashed or finished; with those, %.2f%%",
		troubled, void, 100*float64(allLanded)/float64(counted+troubled+void))
	if counted < 2000 || share < 99 || lead > maxLead {
		t.Error("want at least 99% of 2,000, with a lead of at most 200 ms")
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
