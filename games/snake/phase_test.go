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
	for _, config := range []Config{{Players: -1}, {Players: 5}, {Speed: 2}} {
		if _, err := New(config); err == nil {
			t.Errorf("%+v was taken", config)
		}
	}
}

func TestNothingMovesOrAgesInTheCountdown(t *testing.T) {
	g := mustNew(t, Config{})
	board, fruits := draw(g), slices.Clone(g.fruits)
	for i, kind := range []EventKind{EventCountdown, EventCountdown, EventGo} {
		if g.Countdown() != 3-i {
			t.Errorf("the countdown shows %d, want %d", g.Countdown(), 3-i)
		}
		wantKinds(t, g.Step(), kind)
	}
	wantBoard(t, g, board)
	if g.Phase() != PhasePlaying || g.Played() != 0 || !slices.Equal(g.fruits, fruits) {
		t.Errorf("phase %d, played %v, fruits %v", g.Phase(), g.Played(), g.fruits)
	}
}

func TestTheLatestTurnOfACountdownIsTheFirstMove(t *testing.T) {
	for script, want := range map[string]Direction{"^.v": South, "^>": East, "^<": North, "<": East} {
		g := mustNew(t, Config{})
		run(g, script)
		for g.Played() < 2*g.Interval() {
			g.Step()
		}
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
	wantKinds(t, run(g, "v...."), EventCountdown, EventCountdown, EventCountdown, EventGo)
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
		wantKinds(t, run(g, "....."), EventCrashed, EventCountdown, EventCountdown, EventCountdown, EventGo)
	}
	wantKinds(t, run(g, "....."), EventCrashed, EventGameOver)
	if !g.Finished() || g.Standing(0).Lives != 0 {
		t.Errorf("finished %t, %+v", g.Finished(), g.Standing(0))
	}
}

func TestLevelsClearAtTheGoalAndLeadToAnEnding(t *testing.T) {
	for speed, firstMillis := range map[Speed]int{Normal: 180, Relaxed: 230} {
		g := mustNew(t, Config{Speed: speed})
		for level := 1; level <= 3; level++ {
			run(g, "...")
			interval := time.Duration(firstMillis-10*(level-1)) * time.Millisecond
			s := g.Snake(0, RightHand)
			if g.Level() != level || g.LevelsCleared() != level-1 || g.Interval() != interval || s.Len() != 6 {
				t.Fatalf("level %d: %d cleared, steps of %v, length %d", g.Level(), g.LevelsCleared(), g.Interval(), s.Len())
			}
			feed := func(kind FruitKind) []Event {
				g.fruits = append(g.fruits[:0], Fruit{g.Board().Neighbour(s.Dot(0).Cell, East), kind, 1})
				return g.Step()
			}
			g.players[0].levelScore += 189
			wantKinds(t, feed(Green), EventAte)
			wantKinds(t, feed(Red), EventAte, EventLevelCleared)
			if g.LevelsCleared() != level {
				t.Errorf("%d levels cleared, want %d", g.LevelsCleared(), level)
			}
			if level < 3 {
				wantKinds(t, g.Step(), EventLevelStarted, EventCountdown)
			}
		}
		wantKinds(t, run(g, "..."), EventEnding)
		if !g.Finished() || g.LevelsCleared() != g.LevelCount() || g.Standing(0).Score != 33 {
			t.Errorf("finished %t, %d cleared, %+v", g.Finished(), g.LevelsCleared(), g.Standing(0))
		}
	}
}
