package bot

import (
	"testing"

	"recess/games/snake"
	"recess/internal/testkit"
)

func TestABotFillsEveryBoardOfEndless(t *testing.T) {
	for size := snake.Small; size <= snake.Large; size++ {
		games := seeds(1, 25)
		if size == snake.Small {
			games *= 10
		} else if size == snake.Large && !testkit.Proving() {
			continue
		}
		for seed := range 4 * games {
			config := snake.Config{Rules: 2, Seed: seed, Endless: size, Mode: snake.Mode(seed % 2), Walls: seed%4 > 1, Speed: snake.Fast}
			game, b := newGame(t, config), New(0, Hard, seed)
			for steps := 0; !game.Finished() && steps < 200_000; steps++ {
				step(game, b)
			}
			if e := game.Endless(); game.Phase() != snake.PhaseEnding || e.Length != e.Cells {
				t.Errorf("%+v ends in phase %d, with %+v", config, game.Phase(), e)
			}
		}
	}
}
