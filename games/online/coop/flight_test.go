package coop

import (
	"testing"
	"time"

	"recess/games/online/internal/netsim"
	"recess/games/online/internal/rollback"
	"recess/games/online/party"
	"recess/games/raiden"
)

func TestTheOwnFighterAnswersInTheSameFrame(t *testing.T) {
	n, host, guest := newPair(t, 1, Normal)
	var move raiden.Point
	guest.steer = func() raiden.Input { return raiden.Input{Move: move} }
	n.reach(guest, 100)
	for seat, p := range n.players {
		if got := host.flight.Game().Fighter(seat).Craft; got != p.craft {
			t.Errorf("seat %d flies craft %d, and chose %d", seat, got, p.craft)
		}
	}
	from := guest.flight.Game().Fighter(1).Pos
	move.Y = -raiden.Pixel
	guest.tick(n.Now())
	if at := guest.flight.Game().Fighter(1).Pos; at.Y >= from.Y || host.flight.Game().Fighter(1).Pos != from {
		t.Errorf("it went from %v to %v", from, at)
	}
}

func TestWhoeverFallsBehindDrawsLevelAndTheGameKeepsItsSpeed(t *testing.T) {
	n, host, guest := newPair(t, 1, Normal)
	n.reach(guest, 100)
	guest.frozen = true
	n.Advance(8 * frame)
	guest.frozen = false
	from := host.state().Steps
	n.Advance(3 * time.Second)
	if gap := host.state().Steps - guest.state().Steps; gap < -2 || gap > 2 {
		t.Errorf("the host is %d steps ahead", gap)
	}
	if n.Advance(57 * time.Second); host.state().Steps-from < 3590 || host.state().Steps-from > 3620 {
		t.Errorf("a minute had %d steps", host.state().Steps-from)
	}
}

func TestPastTheWindowBothWaitAndKnowForWhom(t *testing.T) {
	n, host, guest := newPair(t, 2, Normal)
	n.reach(host, 200)
	n.routes[1].Stall(1500 * time.Millisecond)
	n.Advance(time.Second)
	if h, g := host.state(), guest.state(); h.Wait != ForPartner || g.Wait != ForServer || h.Steps-h.Agreed != rollback.Window {
		t.Errorf("the host has %+v, and the guest %+v", h, g)
	}
	n.Advance(time.Second)
	if h, g := host.state(), guest.state(); h.Wait != NotWaiting || g.Wait != NotWaiting || h.Manned != [...]bool{true, true} {
		t.Errorf("afterwards the host has %+v, and the guest %+v", h, g)
	}
}

func TestABotFliesForWhoeverIsGoneUntilTheyAreBack(t *testing.T) {
	n, host, guest := newPair(t, 3, ScoreAttack)
	absence := func(name string, leave, comeBack func()) {
		n.Advance(5 * time.Second)
		leave()
		n.Advance(3 * time.Second)
		steps, score := host.state().Steps, host.flight.Game().Fighter(1).Score
		n.Advance(10 * time.Second)
		if s := host.state(); s.Manned[1] || s.Steps-steps < 595 || host.flight.Game().Fighter(1).Score == score {
			t.Errorf("%s: the bot scored nothing, or in %d steps it came to %+v", name, s.Steps-steps, s)
		}
		comeBack()
		if n.Advance(2 * time.Second); !host.state().Manned[1] || guest.state().Wait != NotWaiting {
			t.Errorf("%s: the guest is not back: %+v", name, guest.state())
		}
	}
	line := n.routes[1]
	absence("cut", func() { line.Down = true; line.Cut() }, func() { line.Down = false })
	absence("frozen", func() { guest.frozen = true }, func() { guest.frozen = false })
	absence("killed", func() { guest.frozen, line.Down = true, true; line.Cut() }, func() {
		again := options(false)
		again.Token = guest.Status().Token
		guest = n.join(again)
	})
	if n.finish(host, guest); host.Status().Seats[0].Played != 1 {
		t.Errorf("it ended with %+v and %+v", host.state(), host.Status().Seats)
	}
}

func TestWithBothGoneTheGameWaits(t *testing.T) {
	n, host, guest := newPair(t, 4, ScoreAttack)
	n.reach(host, 300)
	for _, route := range n.routes {
		route.Down = true
		route.Cut()
	}
	n.Advance(20 * time.Second)
	n.routes[0].Down, n.routes[1].Down = false, false
	if steps := host.state().Steps; steps > 300+2*rollback.Window {
		t.Errorf("it went on to step %d", steps)
	}
	n.finish(host, guest)
}

func TestWatchersSeeTheSameGameFromAnyMomentAndCanTakeABotsSeat(t *testing.T) {
	n := &pair{Network: netsim.New(t, 5, Game().Served), t: t}
	host := n.join(options(true))
	host.AddBot(party.Medium)
	n.start(ScoreAttack)
	n.reach(host, 3000)
	second, watcher := n.join(options(false)), n.join(options(false))
	n.Advance(3 * time.Second)
	if s := host.state(); !s.Manned[1] || watcher.leaps != 1 || s.Steps-watcher.state().Steps > rollback.Window {
		t.Errorf("the host has %+v, and the watcher %+v after %d leaps", s, watcher.state(), watcher.leaps)
	}
	n.finish(host, second, watcher)
	n.finish(host, n.join(options(false)))
}

func TestALostGameEndsUnlessItIsContinued(t *testing.T) {
	n, host, guest := newPair(t, 6, Hard)
	var buttons raiden.Buttons
	host.steer = func() raiden.Input { return raiden.Input{Move: raiden.Point{Y: -20}} }
	guest.steer = func() raiden.Input { return raiden.Input{Move: raiden.Point{Y: -20}, Buttons: buttons} }
	n.Until("half the time to continue is gone", func() bool {
		s := host.state()
		return s.Stage == Flying && s.Left > 0 && s.Left < 5*time.Second
	})
	buttons = raiden.Continue
	n.Advance(time.Second)
	buttons = 0
	n.finish(host, guest)
	if s := host.flight.Game().Status(); !s.Lost || s.Continues != 1 || host.Status().Seats[0].Won != 0 {
		t.Errorf("it ended with %+v", s)
	}
}

func TestAGameThatHasGoneAstrayIsMended(t *testing.T) {
	n, host, guest := newPair(t, 7, ScoreAttack)
	n.reach(guest, 4000)
	guest.flight.engine.Recorder().Game().Step(raiden.Input{Move: raiden.Point{X: 1}})
	if n.finish(host, guest); host.state().Mends != 1 {
		t.Errorf("it ended with %+v", host.state())
	}
}

// mislead gives a player another game than everyone else's, as other rules would.
func (n *pair) mislead(p *player) {
	n.Until("the countdown", func() bool { return p.flight != nil })
	config := p.flight.opening.Config()
	config.Seed++
	p.flight.engine = rollback.New(config)
}

func TestGamesThatCannotAgreeEndWithThatCause(t *testing.T) {
	n, host, guest := newPair(t, 8, ScoreAttack)
	n.mislead(guest)
	n.Advance(6 * time.Second)
	if h, g := host.state(), guest.state(); h.Stage != Diverged || g.Stage != Diverged || h.Mends != 1 || host.Status().Playing {
		t.Errorf("the host has %+v, and the guest %+v", h, g)
	}
}

func TestAWatcherWithAnotherGameIsToldAndEndsNothing(t *testing.T) {
	n, host, _ := newPair(t, 8, ScoreAttack)
	watcher := n.join(options(false))
	n.mislead(watcher)
	if n.Advance(10 * time.Second); watcher.state().Stage != Diverged || host.state().Stage != Flying {
		t.Errorf("the watcher has %+v, and the host %+v", watcher.state(), host.state())
	}
}

func TestAFlightThatNobodyFliesIsGivenUp(t *testing.T) {
	n, host, guest := newPair(t, 9, Normal)
	host.frozen, guest.frozen = true, true
	n.Advance(6 * time.Minute)
	host.frozen = false
	if n.Advance(frame * 2); host.state().Stage != Abandoned || host.Status().Playing {
		t.Errorf("the host has %+v", host.state())
	}
}

func FuzzHear(f *testing.F) {
	kinds := []string{"raiden_flight", "raiden_inputs", "raiden_crew", "raiden_check", "raiden_mend", "raiden_end"}
	for kind, body := range []string{
		`{"match":1,"seed":"1","rules":2,"mode":"easy","pilots":[0,1],"steps":[5,5]}`,
		`{"tapes":[{"seat":1,"from":0,"runs":[[70,100,-100,9]]}],"steps":[3,70],"lead":4}`,
		`{"pilots":[0,0],"shifts":[1,2],"steps":[2,0]}`, `{"step":60,"sum":"1"}`, `{"step":60,"mends":1}`, `{"step":9,"cause":"played"}`,
	} {
		f.Add(uint8(kind), []byte(body), uint8(kind+1), []byte(body))
	}
	f.Fuzz(func(t *testing.T, firstKind uint8, first []byte, secondKind uint8, second []byte) {
		n, host, _ := newPair(t, 1, Normal)
		n.Until("the first step", func() bool { return host.state().Steps > 3 })
		for i, body := range [...][]byte{first, second} {
			kind := [...]uint8{firstKind, secondKind}[i]
			_ = host.flight.Hear(kinds[int(kind)%len(kinds)], body) // it may refuse, but not panic
			for range 3 {
				host.tick(n.Now())
			}
		}
		if s := host.state(); s.Agreed > s.Steps {
			t.Errorf("%+v", s)
		}
	})
}
