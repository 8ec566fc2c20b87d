package coop

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"recess/games/raiden"
	"recess/internal/testkit"
)

const (
	// Every troublePeriod, one player's line stalls for stallTime or is cut, in turn.
	troublePeriod, stallTime = 20 * time.Second, 500 * time.Millisecond
	// A trouble counts until the line is back and a round trip more has passed.
	aftermath = 190 * time.Millisecond
)

// frames counts those of players, and those that made no step.
type frames struct{ all, stood, calm, stoodInCalm int }

func (f *frames) add(stood []timed, troubles [][2]time.Time) {
	for _, s := range stood {
		calm := !slices.ContainsFunc(troubles, func(t [2]time.Time) bool { return s.at.After(t[0]) && s.at.Before(t[1].Add(aftermath)) })
		f.all, f.stood = f.all+1, f.stood+one(s.stood)
		f.calm, f.stoodInCalm = f.calm+one(calm), f.stoodInCalm+one(calm && s.stood)
	}
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (f *frames) judge(t *testing.T) {
	t.Helper()
	t.Logf("%.2f%% of all %d frames advanced, and %.2f%% of the %d between troubles",
		100-100*float64(f.stood)/float64(f.all), f.all, 100-100*float64(f.stoodInCalm)/float64(f.calm), f.calm)
	if 100*f.stoodInCalm > f.calm || 10*f.calm < 9*f.all || f.stood == 0 {
		t.Error("want 99% between troubles, which must take some of the time, but less than a tenth")
	}
}

// flyOnABadNetwork plays a whole game, and returns its last checksum.
func flyOnABadNetwork(t *testing.T, seed uint64, mode Mode, counted *frames) uint64 {
	n, host, guest := newPair(t, seed, mode)
	var troubles [][2]time.Time
	for turn := 0; host.state().Stage < Over; turn++ {
		n.Advance(troublePeriod)
		began, which := n.Now(), turn/2%2
		if turn%2 == 0 {
			n.routes[which].Stall(stallTime)
			n.Advance(stallTime)
		} else {
			n.routes[which].Cut()
			n.Advance(time.Millisecond)
			n.Until("the player is back", func() bool { return n.players[which].flight.match.Connected() || !host.Status().Playing })
		}
		troubles = append(troubles, [2]time.Time{began, n.Now()})
	}
	n.finish(host, guest)
	if s := host.flight.Game().Status(); host.state().Mends > 0 || mode != ScoreAttack && s.Phase != raiden.Ending {
		t.Errorf("seed %d ended with %+v and %+v", seed, host.state(), s)
	}
	counted.add(host.stood, troubles)
	counted.add(guest.stood, troubles)
	return host.flight.Game().Checksum()
}

func TestWholeGamesOnABadNetwork(t *testing.T) {
	var counted frames
	for seed := range testkit.Rounds[uint64](2, 10) {
		flyOnABadNetwork(t, seed, testkit.Rounds(ScoreAttack, Normal), &counted)
	}
	counted.judge(t)
}

func campaignsEnd(t *testing.T) string {
	return fmt.Sprintf("the campaign ends at %016x", flyOnABadNetwork(t, 1, Normal, &frames{}))
}
