package online

import (
	"math/rand/v2"
	"os"
	"sync"
	"testing"
	"time"

	"recess/games/online/server"
	"recess/games/snake"
	"recess/games/snake/bot"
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
	whole  int
}

func (l *ledger) note(step Step) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.states == nil {
		l.states = map[stepID]*snake.Game{}
	}
	game := &snake.Game{}
	game.CopyFrom(step.Game)
	l.states[stepID{step.Match, step.Number}] = game
	if step.Whole && step.Number > 0 {
		l.whole++
	}
}

// seenTurn is a turn, with the cell where its player saw the head as they made it.
type seenTurn struct {
	snake.Turn
	shown stepID
	cell  snake.Cell
}

// remotePlayer sits behind a relay, watches a view at 60 frames a second, and
// presses keys at any moment of a step, a frame after the picture.
type remotePlayer struct {
	ledger
	client  *Client
	network *relay
	view    *View
	pilot   *bot.Bot
	// pressAt is how far through the present step the keys come, or above 1 once they have.
	pressAt float64
	asked   time.Time // last, in the lobby

	turns     []seenTurn
	inTrouble int // turns made within a stall
	lead      time.Duration
}

func (p *remotePlayer) playFrame(status Status) {
	seat, _ := status.Seat()
	if p.view == nil || p.view.Match() != status.Match {
		p.view, p.pilot = p.client.View(), bot.New(seat, bot.Hard, 1)
		return
	}
	game := p.view.Game()
	lastFrame := p.view.Progress()+float64(frame)/float64(game.Interval()) >= 1
	if p.pressAt <= 1 && (p.view.Progress() >= p.pressAt || lastFrame) && status.Link == Connected && game.Phase() == snake.PhasePlaying {
		p.pressAt = 2
		for _, turn := range p.pilot.Turns(game) {
			seen := seenTurn{turn, stepID{status.Match, p.view.Step()}, game.Snake(seat, turn.Hand).Dot(0).Cell}
			p.view.Steer(turn)
			if time.Now().Before(p.network.stallEnd()) {
				p.inTrouble++
			} else {
				p.turns = append(p.turns, seen)
			}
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
	proving := os.Getenv("RECESS_PROVE") == "1"
	period, wantTurns, limit := 3*time.Second, 50, time.After(15*time.Minute)
	if proving {
		period, wantTurns = 20*time.Second, 2000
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
	settings := Settings{Mode: snake.TwoHands, Split: true, Level: snake.Levels, Rounds: 3}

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
		judgeTurns(t, players, direct.states)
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

func judgeTurns(t *testing.T, players []*remotePlayer, states map[stepID]*snake.Game) {
	var made, landed, tooLate, inTrouble int
	var lead time.Duration
	for _, p := range players {
		made, inTrouble, lead = made+len(p.turns), inTrouble+p.inTrouble, max(lead, p.lead)
		for _, turn := range p.turns {
			switch land(turn, states) {
			case onItsCell:
				landed++
			case afterTheEnd:
				tooLate++
			default:
			}
		}
	}
	share := 100 * float64(landed) / float64(made-tooLate)
	t.Logf("%d turns outside a stall, %d within one; %d were for a snake that had just crashed or a round that had just ended",
		made, inTrouble, tooLate)
	t.Logf("%d landed on their cell: %.2f%% of those with a snake to turn, %.2f%% of all; the lead was at most %v",
		landed, share, 100*float64(landed)/float64(made), lead.Round(time.Millisecond))
	if share < 99 || lead > maxLead {
		t.Error("want at least 99%, with a lead of at most 200 ms")
	}
}

type landing int

const (
	elsewhere landing = iota
	onItsCell
	afterTheEnd
)

func land(turn seenTurn, states map[stepID]*snake.Game) landing {
	at := func(steps int) *snake.Game { return states[stepID{turn.shown.match, turn.shown.step + steps}] }
	before, after := at(0), at(1)
	if after == nil || before.Phase() != snake.PhasePlaying {
		return afterTheEnd
	}
	if s := after.Snake(turn.Player, turn.Hand); s != nil && s.Dot(1).Cell == turn.cell && s.Dot(0).Heading == turn.Direction {
		return onItsCell
	}
	// The crash may have come on any step that the player had yet to hear of.
	const unheard = 3
	if at(-unheard).Standing(turn.Player).Lives > after.Standing(turn.Player).Lives {
		return afterTheEnd
	}
	return elsewhere
}
