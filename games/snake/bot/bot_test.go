package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/games/snake"
	"recess/internal/testkit"
)

// seeds returns how many games to play: a few, or for the tables in the docs many.
func seeds(few, many uint64) uint64 { return testkit.Rounds(few, many) }

type player interface {
	Turns(*snake.Game) []snake.Turn
}

func newGame(tb testing.TB, config snake.Config) *snake.Game {
	tb.Helper()
	game, err := snake.New(config)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func step(game *snake.Game, players ...player) {
	for _, p := range players {
		for _, turn := range p.Turns(game) {
			game.Steer(turn)
		}
	}
	game.Step()
}

// play goes on until the game is over or has cleared the given number of levels.
func play(tb testing.TB, config snake.Config, levels int, players ...player) *snake.Game {
	tb.Helper()
	game := newGame(tb, config)
	for !game.Finished() && game.LevelsCleared() < levels {
		if step(game, players...); game.Played() > time.Hour {
			tb.Fatalf("%+v gets nowhere on level %d", config, game.Level())
		}
	}
	return game
}

func TestTheHardBotClearsAllTwelveLevels(t *testing.T) {
	games := seeds(5, 100)
	table := "\n| Mode | Games | All twelve cleared | Lives lost in all | Mean time |\n|---|---|---|---|---|\n"
	for mode, name := range []string{snake.Classic: "Classic", snake.TwoHands: "Two Hands"} {
		var cleared, livesLost uint64
		var played time.Duration
		for seed := range games {
			game := play(t, snake.Config{Seed: seed, Mode: snake.Mode(mode)}, snake.Levels, New(0, Hard, seed))
			if game.LevelsCleared() == snake.Levels {
				cleared++
			}
			livesLost += uint64(snake.Lives - game.Standing(0).Lives)
			played += game.Played()
		}
		if 10*cleared < 9*games {
			t.Errorf("%s: %d of %d games cleared", name, cleared, games)
		}
		table += fmt.Sprintf("| %s | %d | %d | %d | %v |\n", name, games, cleared, livesLost, (played / time.Duration(games)).Round(time.Second))
	}
	t.Log(table)
}

// learnerOn plays one level of Two Hands with three lives, and continues until it is cleared.
func learnerOn(t *testing.T, level int, games uint64) (clearedPercent, crashesPerGame float64) {
	t.Helper()
	var cleared, crashes int
	for seed := range games {
		game, learner := newGame(t, snake.Config{Seed: seed, Mode: snake.TwoHands, Level: level}), NewLearner(seed)
		continues := 0
		for game.LevelsCleared() == 0 {
			if step(game, learner); game.Continue() {
				continues++
			}
		}
		if continues == 0 {
			cleared++
		}
		crashes += snake.Lives*(continues+1) - game.Standing(0).Lives
	}
	return 100 * float64(cleared) / float64(games), float64(crashes) / float64(games)
}

func TestTheLearnerFindsEachLaterLevelHarder(t *testing.T) {
	games, levels := seeds(20, 500), []int{3, 6, 9, 12}
	if testkit.Proving() {
		levels = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}
	}
	var table strings.Builder
	table.WriteString("\n| Level | Lives lost | Cleared with three lives |\n|---|---|---|\n")
	before := 0.0
	for _, level := range levels {
		cleared, crashes := learnerOn(t, level, games)
		if level > 3 && crashes <= before {
			t.Errorf("level %d costs %.2f lives, and the one before %.2f", level, crashes, before)
		}
		before = crashes
		fmt.Fprintf(&table, "| %d | %.2f | %.0f%% |\n", level, crashes, cleared)
	}
	t.Log(table.String())
}

func TestTheLearnerUsuallyClearsTheFirstThreeLevels(t *testing.T) {
	games, cleared := seeds(20, 500), uint64(0)
	for seed := range games {
		if play(t, snake.Config{Seed: seed, Mode: snake.TwoHands}, 3, NewLearner(seed)).LevelsCleared() == 3 {
			cleared++
		}
	}
	if t.Logf("%d of %d games", cleared, games); 5*cleared < 3*games {
		t.Error("that is under three in five")
	}
}

func TestTheLearnerPressesNoKeyBeforeItsReactionTime(t *testing.T) {
	// It takes over a snake that will hit a wall on the third move: after 540 ms, or after 210.
	board, err := snake.ParseLevel([]byte(".....1>.#...\n............\n............\n............"))
	if err != nil {
		t.Fatal(err)
	}
	for level, wantLives := range map[int]int{1: 3, 12: 2} {
		game, learner := newGame(t, snake.Config{Custom: board, Level: level}), NewLearner(0)
		for game.Phase() == snake.PhaseCountdown {
			game.Step()
		}
		for range 3 {
			step(game, learner)
		}
		if lives := game.Standing(0).Lives; lives != wantLives {
			t.Errorf("at steps of %v it has %d lives, want %d", game.Interval(), lives, wantLives)
		}
	}
}

func TestAStrongerBotWinsMoreRounds(t *testing.T) {
	for _, pair := range [][2]Strength{{Easy, Medium}, {Medium, Hard}} {
		var wins [2]uint64
		for seed := range seeds(12, 240) {
			weaker := int(seed % 2)
			config := snake.Config{Seed: seed, Players: 2, Mode: snake.Mode(seed / 2 % 2), Level: int(seed*5%snake.Levels) + 1}
			game := play(t, config, 1, New(weaker, pair[0], seed), New(1-weaker, pair[1], seed))
			wins[0] += uint64(game.Standing(weaker).Wins)
			wins[1] += uint64(game.Standing(1 - weaker).Wins)
		}
		if t.Logf("strengths %v won %v rounds", pair, wins); wins[1] < 2*wins[0] {
			t.Error("the stronger should win two in three")
		}
	}
}

func TestEveryStrengthKeepsOutOfADeadEnd(t *testing.T) {
	board, err := snake.ParseLevel([]byte(`
		....................
		........#######.....
		......1>......#.....
		........#######.....
		....................
		....................`))
	if err != nil {
		t.Fatal(err)
	}
	for strength := range Hard + 1 {
		for seed := range uint64(10) {
			game, b := newGame(t, snake.Config{Seed: seed, Custom: board}), New(0, strength, seed)
			for game.Standing(0).Score < 60 {
				if step(game, b); game.Standing(0).Lives < snake.Lives {
					t.Fatalf("strength %d, seed %d: crashed at %v", strength, seed, game.Snake(0, snake.RightHand).Dot(0))
				}
			}
		}
	}
}

func fourBots() []player {
	return []player{New(0, Easy, 1), New(1, Medium, 1), New(2, Hard, 1), New(3, Hard, 1)}
}

var eightSnakes = snake.Config{Seed: 1, Mode: snake.TwoHands, Practice: true, Players: 4, Level: 6, Rounds: 3}

func TestBotsRepeatThemselvesAndSteerOnlyTheirOwnSnakes(t *testing.T) {
	game, bots, twins := newGame(t, eightSnakes), fourBots(), fourBots()
	for !game.Finished() {
		for seat, b := range bots {
			before, turns := game.Checksum(), b.Turns(game)
			if !slices.Equal(turns, twins[seat].Turns(game)) || game.Checksum() != before {
				t.Fatalf("player %d does not repeat %v, or changed the game", seat, turns)
			}
			for _, turn := range turns {
				if turn.Player != seat || !game.Steer(turn) {
					t.Fatalf("player %d gave %+v", seat, turn)
				}
			}
		}
		game.Step()
	}
}

func TestBotsAllocateNothing(t *testing.T) {
	game, bots := newGame(t, eightSnakes), fourBots()
	if allocations := testing.AllocsPerRun(300, func() { step(game, bots...) }); allocations != 0 {
		t.Errorf("%v allocations a step", allocations)
	}
}

// BenchmarkMatch times a step of eight snakes with all their bots' thinking.
func BenchmarkMatch(b *testing.B) {
	start, game, bots := newGame(b, eightSnakes), newGame(b, eightSnakes), fourBots()
	b.ReportAllocs()
	for b.Loop() {
		if step(game, bots...); game.Phase() == snake.PhaseRoundOver {
			game.CopyFrom(start)
		}
	}
}
