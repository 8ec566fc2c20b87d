package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"recess/games/snake"
	"recess/internal/testkit"
)

var (
	packNames = [snake.Packs]string{"Journey", "Portals", "Gates"}
	modeNames = [...]string{snake.Classic: "Classic", snake.TwoHands: "Two Hands"}
)

func TestTheHardBotClearsEveryLevelWithinItsPar(t *testing.T) {
	games := seeds(1, 50)
	table := "\n| Pack | Mode | Runs | All twelve cleared | Lives lost in all | Levels within par |\n|---|---|---|---|---|---|\n"
	for pack := range snake.Pack(snake.Packs) {
		for mode, name := range modeNames {
			var won, livesLost, withinPar uint64
			for seed := range games {
				game, b := newGame(t, snake.Config{Rules: snake.LatestRules, Seed: seed, Mode: snake.Mode(mode), Pack: pack}), New(0, Hard, seed)
				for !game.Finished() && game.Played() < time.Hour {
					before := game.LevelsCleared()
					if step(game, b); game.LevelsCleared() > before && game.Tally().Time <= game.Tally().Par {
						withinPar++
					}
				}
				if game.LevelsCleared() == snake.Levels {
					won++
				}
				livesLost += uint64(snake.Lives - game.Standing(0).Lives)
			}
			if 10*won < 9*games || 10*withinPar < 9*games*snake.Levels {
				t.Errorf("%s, %s: %d of %d runs cleared, and %d levels within par", packNames[pack], name, won, games, withinPar)
			}
			table += fmt.Sprintf("| %s | %s | %d | %d | %d | %d |\n", packNames[pack], name, games, won, livesLost, withinPar)
		}
	}
	t.Log(table)
}

// learnerClears returns in what percentage of its games the learner clears a level with three lives.
func learnerClears(t *testing.T, pack snake.Pack, level int, games uint64) float64 {
	t.Helper()
	cleared := 0
	for seed := range games {
		config := snake.Config{Rules: snake.LatestRules, Seed: seed, Mode: snake.TwoHands, Speed: snake.Relaxed, Pack: pack, Level: level}
		cleared += play(t, config, 1, NewLearner(seed)).LevelsCleared()
	}
	return 100 * float64(cleared) / float64(games)
}

func TestTheLearnerMeetsACurveAndNoWall(t *testing.T) {
	testkit.OnlyWhenProving(t, "it takes 500 games a level to tell")
	var table strings.Builder
	for pack := range snake.Pack(snake.Packs) {
		fmt.Fprintf(&table, "\n| %s |", packNames[pack])
		before := 100.0
		for level := 1; level <= snake.Levels; level++ {
			cleared := learnerClears(t, pack, level, 500)
			if cleared < 25 || cleared < before-25 {
				t.Errorf("%s %d is cleared in %.1f%% of games, and the level before in %.1f%%", packNames[pack], level, cleared, before)
			}
			before = cleared
			fmt.Fprintf(&table, " %.0f |", cleared)
		}
	}
	t.Log(table.String())
}

func TestTheLearnerFindsEachPacksLastLevelHarderAndCanClearIt(t *testing.T) {
	for pack := range snake.Pack(snake.Packs) {
		if first, last := learnerClears(t, pack, 1, 10), learnerClears(t, pack, snake.Levels, 20); last == 0 || last > first-20 {
			t.Errorf("%s goes from %.0f%% to %.0f%%", packNames[pack], first, last)
		}
	}
}
