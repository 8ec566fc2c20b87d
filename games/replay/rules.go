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

// restorer makes a game from a snapshot, and says which version of its rules that is played under.
type restorer[Game any] func(snapshot []byte) (game *Game, rules int, err error)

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
		return nil, 0, err
	}
	return game, game.Rules(), nil
}

var errOvercrowded = errors.New("its field holds more than play can put there")

func restoreRaiden(snapshot []byte) (*raiden.Game, int, error) {
	game, err := raiden.Restore(snapshot)
	switch {
	case err != nil:
		return nil, 0, err
	case game.Overcrowded():
		return nil, 0, errOvercrowded
	default:
		return game, game.Rules(), nil
	}
}

// restoreUnder returns the game in a snapshot, which must be of the rules that its recording names.
func restoreUnder[Game any](rules int, restore restorer[Game], snapshot []byte) (*Game, error) {
	game, found, err := restore(snapshot)
	switch {
	case errors.Is(err, snake.ErrSnapshotVersion), errors.Is(err, raiden.ErrNewerSnapshot):
		return nil, &Error{Cause: NewerRules, Version: rules, detail: err}
	case err != nil:
		return nil, &Error{Cause: Damaged, detail: err}
	case found != rules:
		return nil, damaged("it names rules %d, but holds a game of rules %d", rules, found)
	default:
		return game, nil
	}
}

func (r *recording) checkRules() error {
	latest := kinds[r.kind].latestRules
	switch {
	case latest == 0:
		return failure(Unrecognised, "it is of a game that this Recess does not have")
	case r.rules < 1:
		return damaged("it names no rules")
	case r.rules > latest:
		return &Error{Cause: NewerRules, Version: r.rules}
	default:
		return nil
	}
}

// openGame returns the game in one of a recording's snapshots, if the recording is of this kind.
func openGame[Game any](kind Kind, restore restorer[Game], r *recording, snapshot []byte) (*Game, error) {
	if r.kind != kind {
		return nil, failure(Unrecognised, "it is a game of %v, not of %v", r.kind, kind)
	}
	if err := r.checkRules(); err != nil {
		return nil, err
	}
	return restoreUnder(r.rules, restore, snapshot)
}

// resumeGame reads a saved game.
func resumeGame[Game any](kind Kind, restore restorer[Game], saved []byte) (*Game, recording, error) {
	doc, err := decode(saved, savedGame)
	if err != nil {
		return nil, recording{}, err
	}
	game, err := openGame(kind, restore, &doc.recording, doc.snapshot)
	return game, doc.recording, err
}
