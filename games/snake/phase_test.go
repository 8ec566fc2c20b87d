package snake

import (
	"slices"
	"testing"
	"time"
)

func mustNew(tb testing.TB, config Config) *Game {
	tb.Helper()
	g, err := New(config)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func wantKinds(t *testing.T, events []Event, want ...EventKind) {
	t.Helper()
	var got []EventKind
	for _, event := range events {
		got = append(got, event.Kind)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got events of kinds %v, want %v", got, want)
	}
}

func TestNewRefusesABadConfig(t *testing.T) {
	for _, config := range []Config{
		{Players: -1},
		{Players: 5},
		{Speed: 2},
		{Mode: 2},
		{Level: -1},
		{Level: 13},
		{Rounds: -1},
		{Rounds: 16},
		{Practice: true},
		{Players: 2, Custom: mustParse(t, "........\n........")},
	} {
		if _, err := New(config); err == nil {
			t.Errorf("%+v was taken", config)
		}
	}
}

func TestNothingMovesOrAgesInTheCountdown(t *testing.T) {
	g := mustNew(t, Config{})
	board, fruits := draw(g), g.fruits
	for i, kind := range []EventKind{EventCountdown, EventCountdown, EventGo} {
		if g.Countdown() != 3-i {
			t.Errorf("the countdown shows %d, want %d", g.Countdown(), 3-i)
		}
		wantKinds(t, run(g, "...."), kind)
	}
	wantBoard(t, g, board)
	if g.Phase() != PhasePlaying || g.Played() != 0 || g.fruits != fruits {
		t.Errorf("phase %d, played %v, fruits %v", g.Phase(), g.Played(), g.fruits)
	}
}

func TestTheLatestTurnOfACountdownIsTheFirstMove(t *testing.T) {
	for script, want := range map[string]Direction{"^.v": South, "^>": East, "^<": North, "<": East} {
		g := mustNew(t, Config{})
		run(g, script)
		run(g, "~..")
		if s := g.Snake(0, RightHand); s.Dot(0).Heading != want || s.Dot(1).Heading != want {
			t.Errorf("after %q the snake is %v, want two moves in direction %d", script, s.dots, want)
		}
	}
}

func TestACrashCostsALifeAndKeepsTheScore(t *testing.T) {
	g := drawnGame(t, `
		....>>Ag.#
		..........`)
	wantKinds(t, run(g, "..."), EventAte, EventCrashed)
	// Keys pressed in alarm must not steer the next life.
	wantKinds(t, run(g, "v~~"), EventCountdown, EventCountdown, EventCountdown, EventGo)
	run(g, ".")
	wantBoard(t, g, `
		..>>>>>A.#
		..........`)
	if got, want := g.Standing(0), (Standing{Lives: 2, Score: 8, LevelScore: 8}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if want := 4 * 180 * time.Millisecond; g.Played() != want {
		t.Errorf("played %v, want %v", g.Played(), want)
	}
}

func TestTheThirdCrashEndsTheGame(t *testing.T) {
	g := drawnGame(t, `...>>A#`)
	for range 2 {
		wantKinds(t, run(g, ".~~"), EventCrashed, EventCountdown, EventCountdown, EventCountdown, EventGo)
	}
	wantKinds(t, run(g, ".~~"), EventCrashed, EventGameOver)
	if !g.Finished() || g.Standing(0).Lives != 0 {
		t.Errorf("finished %t, %+v", g.Finished(), g.Standing(0))
	}
}

func TestContinueKeepsTheScoreButNotTheRank(t *testing.T) {
	for _, mode := range []Mode{Classic, TwoHands} {
		g := mustNew(t, Config{Mode: mode})
		g.players[0].lives, g.players[0].whole = 1, 50
		if g.Continue() || !g.Ranked() {
			t.Fatal("a game under way was continued")
		}
		run(g, "~^.<.v.~")
		if !g.Ranked() || !g.Continue() || g.Ranked() {
			t.Fatalf("in phase %d: ranked %t", g.Phase(), g.Ranked())
		}
		if got := g.Standing(0); got.Lives != 3 || got.LevelScore != 50 || g.Countdown() != 3 {
			t.Errorf("got %+v and countdown %d", got, g.Countdown())
		}
	}
}

func TestOnlyAWholeGameAloneRanks(t *testing.T) {
	for _, config := range []Config{{Level: 2}, {Players: 2}, {Rounds: 1}, {Mode: TwoHands, Practice: true}, {Custom: v1.packs[0][0].board()}} {
		if mustNew(t, config).Ranked() {
			t.Errorf("%+v ranks", config)
		}
	}
}

// feed makes a snake's next move one onto a fruit.
func feed(g *Game, s *Snake, kind FruitKind) []Event {
	g.fruitCount = 0
	g.addFruit(Fruit{g.Board().Neighbour(s.Dot(0).Cell, s.NextHeading()), kind, 1})
	return g.Step()
}

func TestNoLevelFollowsACustomOne(t *testing.T) {
	g := mustNew(t, Config{Custom: mustParse(t, smallLevel), Level: 5})
	run(g, "~")
	g.players[0].whole = 199
	feed(g, g.Snake(0, RightHand), Red)
	if wantKinds(t, run(g, "~"), EventEnding); g.Interval() != 140*time.Millisecond || g.LevelsCleared() != 1 {
		t.Errorf("steps of %v, %d cleared", g.Interval(), g.LevelsCleared())
	}
}

func TestLevelsClearAtTheGoalAndLeadToAnEnding(t *testing.T) {
	for speed, firstMillis := range map[Speed]int{Normal: 180, Relaxed: 230} {
		g := mustNew(t, Config{Speed: speed})
		for level := 1; level <= Levels; level++ {
			run(g, "~")
			interval := time.Duration(firstMillis-10*(level-1)) * time.Millisecond
			s := g.Snake(0, RightHand)
			if g.Level() != level || g.LevelsCleared() != level-1 || g.Interval() != interval || s.Len() != 6 {
				t.Fatalf("level %d: %d cleared, steps of %v, length %d", g.Level(), g.LevelsCleared(), g.Interval(), s.Len())
			}
			g.players[0].whole += 189
			wantKinds(t, feed(g, s, Green), EventAte)
			wantKinds(t, feed(g, s, Red), EventAte, EventLevelCleared)
			if g.LevelsCleared() != level {
				t.Errorf("%d levels cleared, want %d", g.LevelsCleared(), level)
			}
			if level < Levels {
				wantKinds(t, run(g, "~"), EventLevelStarted, EventCountdown)
			}
		}
		wantKinds(t, run(g, "~.."), EventEnding)
		if !g.Finished() || g.LevelsCleared() != Levels || g.Standing(0).Score != 200*Levels {
			t.Errorf("finished %t, %d cleared, %+v", g.Finished(), g.LevelsCleared(), g.Standing(0))
		}
	}
}
