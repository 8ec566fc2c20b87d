package raiden_test

import (
	"os"
	"slices"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/internal/testkit"
)

const minute = 60 * raiden.StepsPerSecond

func TestHoldingFireScoresWithinThreeSeconds(t *testing.T) {
	for seed := range uint64(6) {
		game := raiden.New(raiden.Config{Seed: seed, Difficulty: raiden.Difficulty(seed % 3)})
		for range 3 * raiden.StepsPerSecond {
			game.Step(raiden.Input{Buttons: raiden.Fire})
		}
		if game.Status().Score == 0 {
			t.Errorf("seed %d: no score", seed)
		}
	}
}

// busyGame is in the fight with the sixth boss, with some of everything in flight.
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
	return raiden.Input{Move: raiden.Point{X: side * raiden.FighterSpeed}, Buttons: raiden.Fire | raiden.Continue}
}

// If this fails, the rules have changed under saved games and replays: they need a new version.
func TestRecordedGamesEndAsTheyDid(t *testing.T) {
	for name, recorded := range map[string]struct {
		game     *raiden.Game
		mission  int
		checksum uint64
	}{
		"from the start":  {raiden.New(raiden.Config{Seed: 7, Difficulty: raiden.Normal, Fighters: 2}), 8, 0x833c58e1d5b632ab},
		"from a snapshot": {busyGame(t), 12, 0xd5018d6ba5146964},
	} {
		for range 25 * minute {
			input := weave(recorded.game)
			recorded.game.Step(input, input)
		}
		if mission, sum := recorded.game.Status().Mission, recorded.game.Checksum(); mission != recorded.mission || sum != recorded.checksum {
			t.Errorf("%s: got %d, %#x", name, mission, sum)
		}
	}
}

func TestTheChecksumNoticesOneInputAndTheSeed(t *testing.T) {
	sums := map[uint64]bool{}
	for _, nudge := range []struct {
		seed uint64
		x    int32
	}{{1, 0}, {1, 1}, {2, 0}} {
		game := raiden.New(raiden.Config{Seed: nudge.seed})
		game.Step(raiden.Input{Move: raiden.Point{X: nudge.x}})
		sums[game.Checksum()] = true
	}
	if len(sums) != 3 {
		t.Errorf("three games have the sums %v", sums)
	}
}

func TestARestoredGameGoesOnIdentically(t *testing.T) {
	for rules := 1; rules <= raiden.LatestRules; rules++ {
		restoreAllTheWay(t, raiden.New(raiden.Config{Rules: rules, Seed: 3, Difficulty: raiden.Normal, Crafts: [2]raiden.Craft{raiden.Ox}}))
	}
}

func restoreAllTheWay(t *testing.T, game *raiden.Game) {
	t.Helper()
	pilot := new(bot.Pilot)
	for game.Status().Mission <= raiden.Missions && !game.Status().Over {
		snapshot, err := game.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		restored, err := raiden.Restore(snapshot)
		if err != nil {
			t.Fatalf("step %d: %v", game.Status().Steps, err)
		}
		for range testkit.Rounds(597, 97) {
			input := pilot.Input(game)
			if want, got := game.Step(input), restored.Step(input); !slices.Equal(got, want) {
				t.Fatalf("step %d: events %v, want %v", game.Status().Steps, got, want)
			}
		}
		if restored.Checksum() != game.Checksum() {
			t.Fatalf("step %d: the states differ", game.Status().Steps)
		}
	}
	if game.Status().Over {
		t.Error("the game never passed the ending")
	}
}

func TestAWholeGameAllocatesNothing(t *testing.T) {
	config := raiden.Config{Rules: raiden.LatestRules, Difficulty: raiden.Normal, Crafts: [2]raiden.Craft{raiden.Swift}}
	game, pilot := raiden.New(config), new(bot.Pilot)
	inputs := make([]raiden.Input, 25*minute)
	for i := range inputs {
		inputs[i] = pilot.Input(game)
		game.Step(inputs[i])
	}
	// AllocsPerRun plays one game to warm up. It rounds down the mean of the others, which leaves out the runtime's own.
	const runs = 3
	games := make([]*raiden.Game, 1+runs)
	for i := range games {
		games[i] = raiden.New(config)
	}
	allocations := testing.AllocsPerRun(runs, func() {
		for _, input := range inputs {
			games[0].Step(input)
		}
		games = games[1:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
