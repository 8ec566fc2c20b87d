package replay

import (
	"errors"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
)

// minesRulesVersion rises whenever the same seed and inputs would give another game of Minesweeper.
const minesRulesVersion = 1

// rulebook has, for each version of a game's rules from 1, the function that makes a game under that
// version from a snapshot. A new version adds an entry, and none is ever taken out.
type rulebook[Game any] []func(snapshot []byte) (*Game, error)

var (
	minesRules  = rulebook[mines.Game]{mines.Restore}
	snakeRules  = rulebook[snake.Game]{snake.Restore}
	raidenRules = rulebook[raiden.Game]{raiden.Restore}
)

// restore takes a version that checkRules has passed.
func (book rulebook[Game]) restore(version int, snapshot []byte) (*Game, error) {
	game, err := book[version-1](snapshot)
	switch {
	case errors.Is(err, snake.ErrSnapshotVersion), errors.Is(err, raiden.ErrNewerSnapshot):
		return nil, &Error{Cause: NewerRules, Version: version, detail: err}
	case err != nil:
		return nil, &Error{Cause: Damaged, detail: err}
	default:
		return game, nil
	}
}

func (r *recording) checkRules() error {
	known := kinds[r.kind].rules
	switch {
	case known == 0:
		return failure(Unrecognised, "it is of a game that this Recess does not have")
	case r.rules < 1:
		return damaged("it names no rules")
	case r.rules > known:
		return &Error{Cause: NewerRules, Version: r.rules}
	default:
		return nil
	}
}

// open returns the game in one of a recording's snapshots, if the recording is of this kind.
func (book rulebook[Game]) open(kind Kind, r *recording, snapshot []byte) (*Game, error) {
	if r.kind != kind {
		return nil, failure(Unrecognised, "it is a game of %v, not of %v", r.kind, kind)
	}
	if err := r.checkRules(); err != nil {
		return nil, err
	}
	return book.restore(r.rules, snapshot)
}

// resume reads a saved game.
func (book rulebook[Game]) resume(kind Kind, saved []byte) (*Game, recording, error) {
	doc, err := decode(saved, savedGame)
	if err != nil {
		return nil, recording{}, err
	}
	game, err := book.open(kind, &doc.recording, doc.snapshot)
	return game, doc.recording, err
}
