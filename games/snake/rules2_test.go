package snake

import (
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"
)

// playing returns a game of rules 2 on a level's text, after its countdown and with no fruit.
func playing(t *testing.T, config Config, level string) *Game {
	t.Helper()
	if config.Rules = 2; level != "" {
		config.Custom = mustParse(t, level)
	}
	g := mustNew(t, config)
	g.fruitCount = 0
	run(g, "~")
	return g
}

func head(g *Game) Cell { return g.slot(0, RightHand).dots[0].Cell }

func kindsOf(events []Event) (kinds []EventKind) {
	for _, event := range events {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

const doorsLevel = `
	; name: Doors; and more
	; scenery: neon
	.....1>..A......
	.........A..=+..
	................
	..a..a......Bb..
	................`

func TestAPortalLeadsOnBeyondItsOtherEnd(t *testing.T) {
	g := playing(t, Config{}, doorsLevel)
	if events := run(g, "...."); head(g) != (Cell{3, 3}) || !slices.Contains(events, Event{Kind: EventPortal, Cell: Cell{9, 0}}) {
		t.Errorf("the head is at %v after %v", head(g), events)
	}
	if run(g, ".."); head(g) != (Cell{10, 1}) || g.validate() != nil {
		t.Errorf("the second cell leads to %v: %v", head(g), g.validate())
	}
}

func TestEveryMoveCanBeTakenBack(t *testing.T) {
	board := mustParse(t, doorsLevel)
	for cell := range board.cells() {
		for d := range directionCount {
			if next := board.Neighbour(cell, d); !board.portals.has(cell) && (board.portals.has(next) || board.Neighbour(next, d.Opposite()) != cell) {
				t.Errorf("%v leads to %v", cell, next)
			}
		}
	}
}

func TestGatesTakeTurnsAndStopOnlyAHead(t *testing.T) {
	// The gate is 16 moves away, and so is the first change.
	level := func(gap int, gate string) string {
		row := ".....1>" + strings.Repeat(".", gap) + gate
		return row + strings.Repeat(".", 40-len(row)) + "\n" + strings.Repeat(".", 40)
	}
	for _, test := range []struct {
		gap   int
		gate  string
		lives int
	}{{14, "=", 3}, {15, "=", 2}, {14, "+", 2}, {15, "+", 3}} {
		g := playing(t, Config{}, level(test.gap, test.gate))
		if gate, _ := g.Gate(Cell{int8(7 + test.gap), 0}); gate != (Gate{test.gate == "+", 16, 16}) {
			t.Errorf("%+v starts as %+v", test, gate)
		}
		events := run(g, strings.Repeat(".", 20))
		hit := slices.ContainsFunc(events, func(e Event) bool { return e.Cause == HitGate })
		if g.Standing(0).Lives != test.lives || hit != (test.lives == 2) {
			t.Errorf("%+v ends with %d lives, after %v", test, g.Standing(0).Lives, events)
		}
		if want := []EventKind{EventGateBeat, EventGateBeat, EventGateBeat, EventGatesMoved, EventGateBeat}; !hit && !slices.Equal(kindsOf(events), want) {
			t.Errorf("the beats are %v", events)
		}
	}
}

func TestTheTallyRewardsTimeAndLivesAndLeavesTheGoalAlone(t *testing.T) {
	par := int(rulesetOf(2).pars[FirstPack][Classic][0])
	for _, test := range []struct{ moves, lost, stars, timeBonus int }{
		{par / 2, 0, 3, 150}, {par, 1, 2, 100}, {par * 3 / 2, 0, 2, 50}, {3 * par, 2, 1, 0},
	} {
		g := playing(t, Config{}, "")
		g.levelMoves, g.livesLost, g.players[0].lives, g.players[0].whole = uint16(test.moves-1), uint8(test.lost), int8(3-test.lost), 197
		g.addFruit(Fruit{g.board.Neighbour(head(g), East), Red, 9})
		run(g, ".")
		if tally := g.Tally(); tally.Stars != test.stars || tally.TimeBonus != test.timeBonus || tally.LivesBonus != 25*(3-test.lost) {
			t.Errorf("%+v gives %+v", test, tally)
		}
		if run(g, "~"); g.Standing(0).Score != 200+test.timeBonus+25*(3-test.lost) || g.Standing(0).LevelScore != 0 || g.Tally().Time != 0 {
			t.Errorf("%+v starts the next level with %+v", test, g.Standing(0))
		}
	}
}

func TestASingleLevelEndsTheGameAndIsNotRanked(t *testing.T) {
	g := playing(t, Config{Pack: GatePack, Single: true}, "")
	g.players[0].whole = 200
	if run(g, ".~"); g.Phase() != PhaseEnding || g.Ranked() || g.Tally().Stars != 3 {
		t.Errorf("phase %d, with %+v", g.Phase(), g.Tally())
	}
}

func TestATourMovesThroughThePackAndRound(t *testing.T) {
	g := playing(t, Config{Players: 2, Rounds: 3, Pack: PortalPack, Level: 11, Tour: true}, "")
	var names []string
	for !g.Finished() {
		names = append(names, g.Board().Name())
		g.players[1].lives = 0
		run(g, ".~~")
	}
	if !slices.Equal(names, []string{"Station", "Wormhole", "Threshold"}) || g.Interval() != 180*time.Millisecond || g.LevelsCleared() != 0 {
		t.Errorf("%v, at last in steps of %v", names, g.Interval())
	}
}

func TestInASplitMatchEachCrashLeavesTwoSecondsToChooseAWay(t *testing.T) {
	for pack := range Pack(Packs) {
		for level := 1; level <= Levels; level++ {
			g := playing(t, Config{Mode: TwoHands, Practice: true, Players: MaxPlayers, Pack: pack, Level: level}, "")
			var crashedAt [MaxPlayers]time.Duration
			for player := range MaxPlayers {
				if g.slot(player, LeftHand).dots[0].Cell.X > g.slot(player, RightHand).dots[0].Cell.X {
					t.Errorf("%s: player %d has the left half on the right", g.board.name, player+1)
				}
			}
			for g.Phase() == PhasePlaying && g.Played() < 20*time.Second {
				for _, e := range g.Step() {
					if since := g.Played() - crashedAt[e.Player]; e.Kind == EventCrashed && crashedAt[e.Player] > 0 && since > 0 && since < 2*time.Second {
						t.Errorf("%s: player %d crashed again after %v", g.board.name, e.Player+1, since)
					} else if e.Kind == EventCrashed {
						crashedAt[e.Player] = g.Played()
					}
				}
			}
		}
	}
}

func TestAHeldSnakeStandsStillAndSetsOffTheWayChosenLast(t *testing.T) {
	g := playing(t, Config{Rounds: 1}, ".....1>....#\n............\n............\n............")
	s := g.Snake(0, RightHand)
	if run(g, "......"); s.Held() != 2*time.Second || !s.Ghost() {
		t.Fatalf("held for %v", s.Held())
	}
	if run(g, "^.....v......."); head(g) != (Cell{5, 0}) || s.Held() != 0 {
		t.Errorf("at %v, held for %v", head(g), s.Held())
	}
	if run(g, "."); head(g) != (Cell{5, 1}) || !s.Ghost() {
		t.Errorf("it set off to %v", head(g))
	}
}

func TestAStartThatFacesANearWallTurnsAway(t *testing.T) {
	g := playing(t, Config{}, ".....1>#\n"+strings.Repeat("........\n", 7))
	if run(g, "...."); g.Standing(0).Lives != 3 {
		t.Errorf("it crashed:%s", draw(g))
	}
}

func TestImpossibleKindsOfGameAreRefused(t *testing.T) {
	doors := mustParse(t, doorsLevel)
	for _, config := range []Config{
		{Pack: PortalPack},
		{Speed: Fast},
		{Single: true},
		{Endless: Small},
		{Custom: doors},
		{Rules: 2, Pack: Packs},
		{Rules: 2, Tour: true},
		{Rules: 2, Rounds: 2, Tour: true, Custom: doors},
		{Rules: 2, Rounds: 2, Single: true},
		{Rules: 2, Walls: true},
		{Rules: 2, Endless: Large + 1},
		{Rules: 2, Endless: Small, Players: 2},
		{Rules: 2, Endless: Small, Level: 2},
	} {
		if _, err := New(config); err == nil {
			t.Errorf("%+v was taken", config)
		}
	}
}

// secondConfig is variedConfig with what rules 2 add.
func secondConfig(seed uint64) Config {
	config := variedConfig(seed)
	config.Rules, config.Pack, config.Speed, config.Tour = 2, Pack(seed%Packs), Speed(seed/3%3), config.Rounds > 1
	if seed%5 == 4 {
		return Config{Rules: 2, Seed: seed, Mode: config.Mode, Speed: config.Speed, Endless: Small + Size(config.Pack), Walls: seed%2 == 0}
	}
	return config
}

// If the sum differs, saved games and replays would change: make a new version of the rules.
func TestKnownGamesOfRules2StayTheSame(t *testing.T) {
	var sum uint32
	for seed := range uint64(15) {
		g, random := mustNew(t, secondConfig(seed)), newRandom(seed)
		for !g.Finished() {
			playStep(g, random)
		}
		sum = crc32.Update(sum, crc32.IEEETable, unsealed(g.Snapshot()))
	}
	r := rulesetOf(2)
	for level := range Packs * Levels {
		pack := level / Levels
		sum = crc32.Update(sum, crc32.IEEETable, unsealed(mustNew(t, Config{Rules: 2, Custom: r.packs[pack][level%Levels].board()}).Snapshot()))
		sum += uint32(r.pars[pack][Classic][level%Levels])<<16 + uint32(r.pars[pack][TwoHands][level%Levels])
	}
	if want := uint32(0xd1b1c04a); sum != want {
		t.Errorf("the games sum to %#x, want %#x", sum, want)
	}
}

func TestNoWrongValueInASnapshotOfRules2BreaksThem(t *testing.T) {
	for _, config := range []Config{
		{Rules: 2, Rounds: 2, Mode: TwoHands, Practice: true, Custom: mustParse(t, doorsLevel)},
		{Rules: 2, Mode: TwoHands, Endless: Small, Walls: true},
	} {
		g, random := mustNew(t, config), newRandom(1)
		for g.Played() < time.Second && !g.Finished() {
			playStep(g, random)
		}
		tryWrongValues(t, g.Snapshot())
	}
}

func TestALevelThatIsAllPortalsAndGatesFitsASnapshot(t *testing.T) {
	open := strings.Repeat(".", 39) + "=\n"
	board := mustParse(t, "; name: "+strings.Repeat("𝕊", 50)+"\n"+open+open+strings.Repeat(strings.Repeat("Aa", 20)+"\n", 28))
	if g, err := Restore(mustNew(t, Config{Rules: 2, Custom: board}).Snapshot()); err != nil || *g.board != *board {
		t.Errorf("it came back changed: %v", err)
	}
}
