package rollback

import (
	"slices"

	"recess/games/raiden"
)

const (
	// ledgerRoom is well above the events of two windows of any play.
	ledgerRoom = 1024
	// lingerSteps is how long a sound or an explosion that came too early still passes for the real one.
	lingerSteps = 15
	// An event has only moved if it is within slack of where it was told, and drift more for each step between.
	slack, drift = 24 * raiden.Pixel, 6 * raiden.Pixel
)

// ledger tells each event once, however often its step is played. An event that a rollback has moved a little is
// not told again, and one that a rollback has brought to light is told late.
type ledger struct {
	// told are in the game as it now stands, and orphans were in it before a rollback.
	told, orphans []entry
	// entered wait for balance.
	entered []entry
	untold  []raiden.Event
}

type entry struct {
	raiden.Event
	step    int
	matched bool
}

func newLedger() ledger {
	room := func() []entry { return make([]entry, 0, ledgerRoom) }
	return ledger{told: room(), orphans: room(), entered: room(), untold: make([]raiden.Event, 0, ledgerRoom)}
}

// reopen comes before the steps from one on are played again.
func (l *ledger) reopen(step int) {
	for _, e := range l.told {
		if e.step >= step {
			l.orphans = append(l.orphans, entry{Event: e.Event, step: e.step})
		}
	}
	l.told = l.told[:0]
}

func (l *ledger) enter(step int, events []raiden.Event) {
	for _, event := range events {
		l.entered = append(l.entered, entry{Event: event, step: step})
	}
}

// balance pairs what was entered with the orphans, equal ones first, so that none is taken by a mere neighbour.
func (l *ledger) balance(now int) {
	l.pair(func(a, b *entry) bool { return a.step == b.step && a.Event == b.Event })
	l.pair(alike)
	for _, e := range l.entered {
		if !e.matched {
			l.untold = append(l.untold, e.Event)
		}
	}
	old := func(e entry) bool { return e.step < now-Window-lingerSteps }
	l.told, l.entered = append(slices.DeleteFunc(l.told, old), l.entered...), l.entered[:0]
	l.orphans = slices.DeleteFunc(l.orphans, func(e entry) bool { return e.matched || old(e) })
}

func (l *ledger) pair(same func(told, played *entry) bool) {
	open := l.orphans
	for i := range l.entered {
		for len(open) > 0 && open[0].matched {
			open = open[1:]
		}
		for j := 0; j < len(open) && !l.entered[i].matched; j++ {
			if !open[j].matched && same(&open[j], &l.entered[i]) {
				open[j].matched, l.entered[i].matched = true, true
			}
		}
	}
}

func (l *ledger) take() (events []raiden.Event) {
	events, l.untold = l.untold, l.untold[:0]
	return events
}

func alike(told, played *entry) bool {
	later := played.step - told.step
	if told.Kind != played.Kind || told.Enemy != played.Enemy || told.Part != played.Part || later > lingerSteps {
		return false
	}
	if atFighter(told.Kind) {
		return told.Player == played.Player
	}
	reach, x, y := slack+drift*int32(max(later, -later)), told.Pos.X-played.Pos.X, told.Pos.Y-played.Pos.Y
	return max(x, -x, y, -y) <= reach
}

// atFighter is true of events that happen wherever their fighter is, which a rollback may change by much.
func atFighter(kind raiden.EventKind) bool {
	switch kind {
	case raiden.VulcanFired, raiden.LaserFired, raiden.ArcFired, raiden.MissileLaunched, raiden.RocketLaunched,
		raiden.ChargeReady, raiden.ChargeFired, raiden.BombDropped,
		raiden.ShieldLost, raiden.FighterLost, raiden.FighterReturned, raiden.LifeEarned:
		return true
	default:
		return false
	}
}
