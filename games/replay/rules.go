package replay

import (
	"errors"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
)

// minesRulesVersion rises whenever the same seed and inputs would give another game of Minesweeper.
const minesRulesVersion = 2

// minesRulesOf is the oldest version that has a game's rule, so that older releases play all that they can.
func minesRulesOf(game *mines.Game) int {
	if game.FirstClick() == mines.Fair {
		return 2
	}
	return 1
}

var (
	minesRestorer  Restorer[mines.Game]  = restoreMines
	snakeRestorer  Restorer[snake.Game]  = restoreSnake
	raidenRestorer Restorer[raiden.Game] = restoreRaiden
)

func restoreMines(snapshot []byte) (*mines.Game, int, error) {
	game, err := mines.Restore(snapshot)
	if err != nil {
		return nil, 0, err
	}
	return game, minesRulesOf(game), nil
}

func restoreSnake(snapshot []byte) (*snake.Game, int, error) {
	game, err := snake.Restore(snapshot)
	if err != nil {
		return nil, 0, newerIf(err, snake.ErrSnapshotVersion)
	}
	return game, game.Rules(), nil
}

var errOvercrowded = errors.New("its field holds more than play can put there")

func restoreRaiden(snapshot []byte) (*raiden.Game, int, error) {
	game, err := raiden.Restore(snapshot)
	switch {
	case err != nil:
		return nil, 0, newerIf(err, raiden.ErrNewerSnapshot)
	case game.Overcrowded():
		return nil, 0, errOvercrowded
	default:
		return game, game.Rules(), nil
	}
}

// newerIf marks the error by which a game refuses a snapshot of later rules.
func newerIf(err, newer error) error {
	if errors.Is(err, newer) {
		return &Error{Cause: NewerRules, detail: err}
	}
	return err
}
