package bot

import (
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
			config := snake.Config{Rules: snake.LatestRules, Pack: snake.Pack(seed % snake.Packs), Seed: seed, Players: 2, Mode: snake.Mode(seed / 2 % 2), Level: int(seed*5%snake.Levels) + 1}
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

func TestEveryStrengthFindsFruitBeyondPortalsAndGates(t *testing.T) {
	// The snake starts in a yard that holds few of the fruit, and has one way out.
	for _, door := range [][2]string{{"A", "a"}, {"=", "."}, {"+", "."}} {
		board, err := snake.ParseLevel([]byte(strings.NewReplacer("D", door[0], "d", door[1]).Replace(`
			##########################
			#.........#..............#
			#.....1>..D......d.......#
			#.........D......d.......#
			#.........#..............#
			##########################`)))
		if err != nil {
			t.Fatal(err)
		}
		for strength := range Hard + 1 {
			game, b := newGame(t, snake.Config{Rules: 2, Custom: board}), New(0, strength, 1)
			var mealsBySide [2]int
			for game.Standing(0).Score < 100 && !game.Finished() {
				for _, turn := range b.Turns(game) {
					game.Steer(turn)
				}
				for _, event := range game.Step() {
					if event.Kind == snake.EventAte {
						mealsBySide[min(event.Cell.X/10, 1)]++
					}
				}
			}
			if lives := game.Standing(0).Lives; lives < snake.Lives || min(mealsBySide[0], mealsBySide[1]) < 3 {
				t.Errorf("door %s, strength %d: %d lives, meals %v", door[0], strength, lives, mealsBySide)
			}
		}
	}
}

func fourBots() []player {
	return []player{New(0, Easy, 1), New(1, Medium, 1), New(2, Hard, 1), New(3, Hard, 1)}
}

var eightSnakes = snake.Config{Rules: snake.LatestRules, Seed: 1, Mode: snake.TwoHands, Practice: true, Players: 4, Pack: snake.GatePack, Level: 6, Rounds: 3}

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
