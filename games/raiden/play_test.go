package raiden_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/raidentest"
)

const minute = 60 * raiden.StepsPerSecond

func seeds() uint64 {
	if os.Getenv("RECESS_PROVE") == "1" {
		return 100
	}
	return 5
}

// play steps a game until it is over or done says so.
func play(game *raiden.Game, input func(*raiden.Game) raiden.Input, done func(raiden.Status) bool) raiden.Status {
	for status := game.Status(); !status.Over && !done(status); status = game.Status() {
		game.Step(input(game))
	}
	return game.Status()
}

func bothStagesCleared(s raiden.Status) bool { return s.StagesCleared == 2 || s.Steps > 10*minute }

func TestADodgingPilotClearsBothStagesOnNormal(t *testing.T) {
	var cleared uint64
	for seed := range seeds() {
		game := raiden.New(raiden.Config{Seed: seed, Difficulty: raiden.Normal})
		status := play(game, new(raidentest.Pilot).Input, bothStagesCleared)
		if status.StagesCleared < 2 {
			continue
		}
		cleared++
		if status.Steps < 7*minute/2 || status.Steps > 9*minute/2 {
			t.Errorf("seed %d: two stages took %d steps, want about four minutes", seed, status.Steps)
		}
	}
	t.Logf("cleared on %d of %d seeds", cleared, seeds())
	if cleared*10 < seeds()*8 {
		t.Error("want at least four in five")
	}
}

func TestAFighterThatStandsStillAndFiresLoses(t *testing.T) {
	standStill := func(*raiden.Game) raiden.Input { return raiden.Input{Buttons: raiden.Fire} }
	for _, difficulty := range []raiden.Difficulty{raiden.Easy, raiden.Normal, raiden.Hard} {
		var longest int64
		for seed := range seeds() {
			status := play(raiden.New(raiden.Config{Seed: seed, Difficulty: difficulty}), standStill, bothStagesCleared)
			if !status.Over {
				t.Errorf("seed %d: still playing at %+v", seed, status)
			}
			longest = max(longest, status.Steps)
		}
		t.Logf("difficulty %d: lasted at most %d s", difficulty, longest/raiden.StepsPerSecond)
	}
}

func TestHoldingFireScoresWithinThreeSeconds(t *testing.T) {
	for seed := range seeds() {
		game := raiden.New(raiden.Config{Seed: seed, Difficulty: raiden.Difficulty(seed % 3)})
		for range 3 * raiden.StepsPerSecond {
			game.Step(raiden.Input{Buttons: raiden.Fire})
		}
		if game.Status().Score == 0 {
			t.Errorf("seed %d: no score", seed)
		}
	}
}

// busyGame is late in the second stage, with some of everything in flight.
func busyGame(tb testing.TB) *raiden.Game {
	tb.Helper()
	snapshot, err := os.ReadFile("testdata/rules-1.snapshot")
	if err != nil {
		tb.Fatal(err)
	}
	game, err := raiden.Restore(snapshot)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// weave is an input that depends on nothing but the step, so its games change only when the rules do.
func weave(game *raiden.Game) raiden.Input {
	side := int32(game.Status().Steps/50%2*2 - 1)
	return raiden.Input{Move: raiden.Point{X: side * raiden.FighterSpeed}, Buttons: raiden.Fire}
}

// If this fails, the rules have changed under saved games: they need a new RulesVersion.
func TestRecordedGamesEndAsTheyDid(t *testing.T) {
	for name, recorded := range map[string]struct {
		game         *raiden.Game
		score, steps int64
	}{
		"from the start":  {raiden.New(raiden.Config{Seed: 7, Difficulty: raiden.Normal}), 9550, 2778},
		"from a snapshot": {busyGame(t), 145100, 15834},
	} {
		got := play(recorded.game, weave, func(raiden.Status) bool { return false })
		if got.Score != recorded.score || got.Steps != recorded.steps {
			t.Errorf("%s: score %d after %d steps, want %d after %d", name, got.Score, got.Steps, recorded.score, recorded.steps)
		}
	}
}

func TestARestoredGameGoesOnIdentically(t *testing.T) {
	game, pilot := raiden.New(raiden.Config{Seed: 3, Difficulty: raiden.Normal}), new(raidentest.Pilot)
	snapshot := func(g *raiden.Game) []byte {
		data, err := g.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for game.Status().Steps < 5*minute {
		restored, err := raiden.Restore(snapshot(game))
		if err != nil {
			t.Fatalf("step %d: %v", game.Status().Steps, err)
		}
		for range 97 {
			input := pilot.Input(game)
			if want, got := game.Step(input), restored.Step(input); !slices.Equal(got, want) {
				t.Fatalf("step %d: events %v, want %v", game.Status().Steps, got, want)
			}
		}
		if !bytes.Equal(snapshot(restored), snapshot(game)) {
			t.Fatalf("step %d: the states differ", game.Status().Steps)
		}
		if game.Status().Over {
			break
		}
	}
	if game.Status().StagesCleared == 0 {
		t.Error("the game never crossed from one stage to the next")
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	game, pilot := raiden.New(raiden.Config{Difficulty: raiden.Easy}), new(raidentest.Pilot)
	inputs := make([]raiden.Input, 4*minute)
	for i := range inputs {
		inputs[i] = pilot.Input(game)
		game.Step(inputs[i])
	}
	game = raiden.New(raiden.Config{Difficulty: raiden.Easy})
	// AllocsPerRun calls this twice: the first half of the game warms up, and the second is counted.
	allocations := testing.AllocsPerRun(1, func() {
		for _, input := range inputs[:2*minute] {
			game.Step(input)
		}
		inputs = inputs[2*minute:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations in two minutes", allocations)
	}
}

func BenchmarkStep(b *testing.B) {
	b.ReportAllocs()
	var game *raiden.Game
	for i := range b.N {
		if i%600 == 0 {
			b.StopTimer()
			game = busyGame(b)
			b.StartTimer()
		}
		game.Step(weave(game))
	}
}
