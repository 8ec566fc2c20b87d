package snake

import "testing"

// aboutToSplit returns a game of Two Hands in which any fruit splits player A.
func aboutToSplit(t *testing.T, drawing string) *Game {
	t.Helper()
	g := drawnGame(t, drawing)
	g.config.Mode, g.players[0].whole = TwoHands, LevelGoal-1
	return g
}

func TestASnakeSplitsAtItsMiddle(t *testing.T) {
	tests := []struct{ name, before, after string }{
		{"an even length", `.....>>>>>>>Ar.`, `......L<<<>>>A.`},
		{"the front gets the odd dot", `.....>>>>>>Ar.`, `......L<<>>>A.`},
		{"round a corner", `
			.v.......
			.v.......
			.v.......
			.>>>Ar...
			.........`, `
			.........
			.L.......
			.^.......
			.^>>>A...
			.........`},
		{"short halves are filled up", `
			.........
			.........
			...>>Ar..
			.........
			.........`, `
			.........
			.....v...
			....L>A..
			....^....
			....^....`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := aboutToSplit(t, test.before)
			wantKinds(t, run(g, "."), EventAte, EventSplit, EventCountdown)
			wantBoard(t, g, test.after)
			if got, want := g.Standing(0), (Standing{Lives: 3, Score: 202, LevelScore: 202, Split: true}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestShortHalvesInACorridorPassThroughEachOther(t *testing.T) {
	g := aboutToSplit(t, `
		####################
		.........>>Ar.......`)
	wantKinds(t, run(g, ".~...."), EventAte, EventSplit, EventCountdown, EventCountdown, EventCountdown, EventGo)
	wantBoard(t, g, `
		####################
		......L<<.....>>A...`)
	if g.Snake(0, LeftHand).Ghost() || g.Snake(0, RightHand).Ghost() {
		t.Error("still ghosts when clear of each other")
	}
}

func TestARearHalfIsTurnedAwayFromAWall(t *testing.T) {
	g := aboutToSplit(t, `
		.v.........
		#>>>>>Ar...
		.#.........`)
	if run(g, "."); g.Snake(0, LeftHand).NextHeading() != North {
		t.Errorf("the left half will go in direction %d from%s", g.Snake(0, LeftHand).NextHeading(), draw(g))
	}
}

func TestEachHandHasItsOwnQueue(t *testing.T) {
	g := drawnGame(t, `
		.........
		.L<<.>>A.
		.........`)
	run(g, "A^LvA<L>..")
	wantBoard(t, g, `
		......A<.
		.v.....^.
		.>L......`)
}

func TestBothHalvesMustReachTheirGoal(t *testing.T) {
	g := drawnGame(t, `
		>>Agg.....
		>>L.r.g...`)
	g.players[0].halves = [handCount]int16{62, 59}
	wantKinds(t, run(g, "."), EventAte, EventHalfDone)
	wantKinds(t, run(g, ".."), EventAte)
	if s := g.Snake(0, RightHand); !s.Done() || s.Len() != 4 || g.FruitCount() != 2 || g.Standing(0).HalfScores != [handCount]int{70, 62} {
		t.Fatalf("a done half must pass over fruit: %+v%s", g.Standing(0), draw(g))
	}
	wantKinds(t, run(g, "."), EventAte, EventHalfDone, EventLevelCleared)
}

func TestOnlyTheHalfThatCrashedStartsAgain(t *testing.T) {
	g := drawnGame(t, `
		....>>Ar#...
		....>>Lr....`)
	run(g, "..~")
	wantBoard(t, g, `
		.>>>>>A.#...
		......>>L...`)
	if got := g.Standing(0); got.Lives != 2 || got.HalfScores != [handCount]int{3, 3} || g.Countdown() != 3 {
		t.Errorf("got %+v and countdown %d", got, g.Countdown())
	}
}

func TestHalvesThatCrashTogetherCostOneLife(t *testing.T) {
	for _, drawing := range []string{`...>>A.L<<...`, `...>>A#L<<...`} {
		g := drawnGame(t, drawing)
		if wantKinds(t, run(g, "."), EventCrashed, EventCrashed); g.Standing(0).Lives != 2 {
			t.Errorf("%s leaves %d lives", drawing, g.Standing(0).Lives)
		}
	}
}

func TestTheNextLevelStartsWholeButPracticeAtTheSplit(t *testing.T) {
	for _, practice := range []bool{false, true} {
		g := mustNew(t, Config{Mode: TwoHands, Practice: practice, Level: 7, Speed: Relaxed})
		if run(g, "~"); !practice {
			g.players[0].whole = LevelGoal - 1
			feed(g, g.Snake(0, RightHand), Red)
			run(g, "~")
		}
		g.players[0].halves = [handCount]int16{69, 70}
		feed(g, g.Snake(0, RightHand), Red)
		run(g, "~")
		if got := g.Standing(0); g.Level() != 8 || got.Split != practice || (g.Snake(0, LeftHand) != nil) != practice || got.LevelScore != 0 {
			t.Errorf("practice %t: level %d starts with %+v", practice, g.Level(), got)
		}
	}
}

func TestInAMatchTheBoardDoesNotStopForASplit(t *testing.T) {
	g := aboutToSplit(t, `
		..............>>>>>Argg.................
		>>B.....................................`)
	wantKinds(t, run(g, "..........."), EventAte, EventSplit)
	if g.Phase() != PhasePlaying || !g.Snake(0, LeftHand).Ghost() || !g.Snake(0, RightHand).Ghost() || g.Standing(1).Split {
		t.Errorf("phase %d, %+v", g.Phase(), g.Standing(1))
	}
	if run(g, ".."); g.Snake(0, LeftHand).Ghost() {
		t.Error("still a ghost after two seconds")
	}
}
