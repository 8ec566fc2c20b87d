package minesrace_test

import (
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/online/internal/link"
	"recess/games/online/internal/minesmatch"
	"recess/games/online/internal/netsim"
	"recess/games/online/internal/wire"
	"recess/games/online/minesrace"
	"recess/internal/testkit"
)

const oneWay, jitter = 75 * time.Millisecond, 20 * time.Millisecond

type player struct {
	*link.Client
	route *netsim.Route
}

func (p player) view() *minesrace.View { return p.Status().Match.Follower.(*minesrace.View) }

func (p player) standing(seat int) race.Standing { return p.view().State().Standings[seat] }

type track struct {
	*netsim.Network
	t       *testing.T
	players []player
}

func (k *track) join(options link.Options) player {
	route := k.Route(oneWay, jitter)
	options.Games = []link.Game{minesrace.Game()}
	return player{route.Join(options), route}
}

// newTrack starts a race, and returns once everyone has its board.
func newTrack(t *testing.T, seed uint64, level minesrace.Level, people int, bots ...wire.Strength) *track {
	k := &track{Network: netsim.New(t, seed, minesmatch.Game()), t: t}
	for i := range people {
		k.players = append(k.players, k.join(link.Options{Create: i == 0}))
	}
	host := k.players[0]
	if err := host.Pick(minesmatch.Name, minesrace.Settings{Level: level, Grade: minesrace.Grade(mines.Hard)}); err != nil {
		t.Fatal(err)
	}
	for _, strength := range bots {
		host.AddBot(strength)
	}
	k.Advance(time.Second)
	for _, p := range k.players {
		p.SetReady(true)
	}
	k.Advance(time.Second)
	host.Start()
	k.Until("the board has come", func() bool {
		return !slices.ContainsFunc(k.players, func(p player) bool { return p.Status().Match == nil || !p.view().State().Dealt })
	})
	return k
}

func (k *track) race(p player, strength race.Strength) {
	racer := &minesrace.Racer{View: p.view(), Strength: strength}
	var act func()
	act = func() {
		if wait, more, err := racer.Act(); err != nil {
			k.t.Error(err)
		} else if more {
			k.After(wait, act)
		}
	}
	act()
}

func (k *track) awaitEnd(players ...player) {
	k.t.Helper()
	k.Until("the race is over", func() bool {
		return !slices.ContainsFunc(players, func(p player) bool { return !p.view().State().Over || p.Status().Playing })
	})
}

func plan(t *testing.T, p player, strength race.Strength) []race.Move {
	t.Helper()
	moves, err := race.Plan(p.view().State().Layout, strength, 0)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func TestEveryoneEndsWithTheSameRaceThroughStallsAndCuts(t *testing.T) {
	for seed := range uint64(testkit.Rounds(3, 200)) {
		k := newTrack(t, seed, minesmatch.Intermediate, 3, wire.Easy)
		everyone := append(slices.Clone(k.players), k.join(link.Options{}))
		for i, p := range k.players {
			k.race(p, race.Hard-race.Strength(i%2))
		}
		k.Every(4*time.Second, func() {
			if route := everyone[k.Random.IntN(len(everyone))].route; k.Random.IntN(2) == 0 {
				route.Stall(time.Duration(k.Random.IntN(1500)) * time.Millisecond)
			} else {
				route.Cut()
			}
		})
		k.awaitEnd(everyone...)
		want := k.players[0].view().State()
		for _, p := range everyone {
			if got := p.view().State(); !slices.Equal(got.Standings, want.Standings) || got.Layout != want.Layout || p.Status().Refusals > 0 {
				t.Fatalf("seed %d: one has %+v after %q, and another %+v", seed, got.Standings, p.Status().Refusal, want.Standings)
			}
			for seat, standing := range want.Standings {
				recorder, err := race.Record(want.Layout, p.view().Moves(seat))
				if err != nil || standing.State != race.Finished || recorder.Game().Status() != mines.Won {
					t.Fatalf("seed %d: seat %d stands at %+v, and its moves do not win: %v", seed, seat, standing, err)
				}
			}
		}
		if winner := race.Winners(want.Standings)[0]; k.players[0].Status().Seats[winner].Won != 1 {
			t.Errorf("seed %d: the tally has no win for seat %d", seed, winner)
		}
	}
}

func TestAMoveActsAtOnceAndRivalsSeeOnlyProgress(t *testing.T) {
	k := newTrack(t, 1, minesmatch.Intermediate, 2)
	mover, rival := k.players[0], k.players[1]
	moves := plan(t, mover, race.Hard)
	if _, err := mover.view().Play(moves[0].Cell, false); err == nil {
		t.Error("a move was taken in the countdown")
	}
	k.Advance(race.Countdown)
	mover.route.Stall(time.Second)
	for _, m := range moves[:len(moves)/2] {
		_, _ = mover.view().Play(m.Cell, m.Flag)
	}
	own := mover.standing(0)
	if own.Percent == 0 || rival.standing(0).Percent != 0 {
		t.Fatalf("before any answer the mover has %d%%, and the rival sees %d%%", own.Percent, rival.standing(0).Percent)
	}
	k.Advance(3 * time.Second)
	if rival.standing(0) != own || len(rival.view().Moves(0)) > 0 {
		t.Errorf("the rival sees %+v and %d moves, want %+v and none", rival.standing(0), len(rival.view().Moves(0)), own)
	}
}

func TestAFinishCountsWithThePlayersOwnTimeUnlessItComesLate(t *testing.T) {
	k := newTrack(t, 1, minesmatch.Beginner, 2)
	k.race(k.players[0], race.Hard)
	k.race(k.players[1], race.Hard)
	const stall = 25 * time.Second
	k.players[1].route.Stall(stall)
	k.awaitEnd(k.players...)
	moves := plan(t, k.players[0], race.Hard)
	if prompt, late := k.players[0].standing(0).Time, k.players[0].standing(1).Time; prompt != moves[len(moves)-1].At || late < stall-race.Countdown-minesmatch.Grace {
		t.Errorf("both finished at %v, and are given %v and %v", moves[len(moves)-1].At, prompt, late)
	}
}

func TestAnAppThatIsStartedAgainGetsItsBoardBack(t *testing.T) {
	k := newTrack(t, 1, minesmatch.Expert, 2)
	killed := k.players[1]
	k.Advance(race.Countdown)
	for _, m := range plan(t, killed, race.Hard)[:100] {
		_, _ = killed.view().Play(m.Cell, m.Flag)
	}
	k.Advance(race.Penalty)
	before := killed.view()
	killed.route.Down = true
	killed.route.Cut()
	again := k.join(link.Options{Token: killed.Status().Token})
	k.Until("the race is back", func() bool { return again.Status().Match != nil && again.view().State().Dealt })
	if moves := again.view().Moves(1); len(moves) == 0 || !slices.Equal(moves, before.Moves(1)) {
		t.Fatalf("it has %d moves of %d", len(moves), len(before.Moves(1)))
	}
	k.race(again, race.Hard)
	k.players[0].view().GiveUp()
	if k.awaitEnd(again); again.standing(1).State != race.Finished || again.standing(0).State != race.Out {
		t.Errorf("the race ended at %+v", again.view().State().Standings)
	}
}

func TestWhoeverLeavesOrIdlesIsOut(t *testing.T) {
	k := newTrack(t, 1, minesmatch.Beginner, 3)
	k.race(k.players[0], race.Hard)
	k.players[1].route.Down = true
	k.players[1].route.Cut()
	k.awaitEnd(k.players[0], k.players[2])
	state := k.players[2].view().State()
	if s := state.Standings; s[1].State != race.Out || s[2].State != race.Out || state.Now > s[0].Time+race.Patience+time.Second {
		t.Errorf("at %v the race ended with %+v", state.Now, s)
	}
}

func TestMovesThatTheRefereeRefuses(t *testing.T) {
	for _, c := range []struct {
		name  string
		moves func(mine minesmatch.Move) []minesmatch.Move
		from  int
		want  wire.Reason
		state race.State
	}{
		{"a gap", func(m minesmatch.Move) []minesmatch.Move { return []minesmatch.Move{m} }, 1, minesmatch.MovesMissing, race.Racing},
		{"off the board", func(minesmatch.Move) []minesmatch.Move { return []minesmatch.Move{{0, 9, 0}} }, 0, minesmatch.OffBoard, race.Out},
		{"in the countdown", func(minesmatch.Move) []minesmatch.Move { return []minesmatch.Move{{-1}} }, 0, minesmatch.BadTime, race.Out},
		{"in the future", func(minesmatch.Move) []minesmatch.Move { return []minesmatch.Move{{9000}} }, 0, minesmatch.BadTime, race.Out},
		{"in a penalty", func(m minesmatch.Move) []minesmatch.Move { return []minesmatch.Move{m, {100}} }, 0, minesmatch.BadTime, race.Out},
	} {
		k := newTrack(t, 1, minesmatch.Beginner, 2)
		k.Advance(race.Countdown)
		sender, mine := k.players[1], minesmatch.Move{}
		for i := int32(0); !sender.view().State().Layout.Mine(mine.Race().Cell); i++ {
			mine = minesmatch.Move{0, i % 9, i / 9}
		}
		sender.Status().Match.Send(minesmatch.MovesKind, minesmatch.Moves{From: c.from, Moves: c.moves(mine)})
		k.Advance(time.Second)
		if got, other := sender.Status().Refusal, k.players[0]; got != c.want || other.standing(1).State != c.state || !other.Status().Live {
			t.Errorf("%s: refused as %q, and the sender stands at %+v", c.name, got, other.standing(1))
		}
	}
}

func TestAHandThatNeverRestsIsOutAtTheLimit(t *testing.T) {
	k := newTrack(t, 1, minesmatch.Beginner, 2)
	k.Advance(race.Countdown)
	hand := k.players[0]
	k.Every(10*time.Millisecond, func() { _, _ = hand.view().Play(mines.Cell{}, true) })
	k.Until("it is out", func() bool { return k.players[1].standing(0).State == race.Out })
	k.players[1].view().GiveUp()
	if k.awaitEnd(k.players...); len(k.players[1].view().Moves(0)) != race.MaxMoves || hand.Status().Refusals > 0 {
		t.Errorf("the server has %d moves, and refused with %q", len(k.players[1].view().Moves(0)), hand.Status().Refusal)
	}
}
