package replay

import (
	"cmp"
	"slices"

	"recess/games/raiden"
	"recess/games/snake"
)

// Kind says which game a replay is of.
type Kind uint8

// The games whose recorders are in this package. Their values are stored.
const (
	Mines Kind = iota + 1
	Snake
	Raiden
)

// Game is all that Recess's format knows of a game. One whose recorder is in another package describes itself.
type Game struct {
	// Kind is stored, and is no other game's.
	Kind Kind
	// Name is the game's on a command line.
	Name string
	// LatestRules is the newest version of its rules, from 1.
	LatestRules int
}

// Games are those that a program reads the files of.
type Games []Game

// ownGames are the games of [Decode] and [Open].
var ownGames = Games{
	{Mines, "mines", minesRulesVersion},
	{Snake, "snake", snake.LatestRules},
	{Raiden, "raiden", raiden.LatestRules},
}

// Game describes Mines, Snake or Raiden. It is zero for any other kind.
func (k Kind) Game() Game { return ownGames.of(k) }

// String returns the game's name on a command line.
func (k Kind) String() string { return cmp.Or(k.Game().Name, "unknown") }

func (games Games) of(kind Kind) Game {
	if i := slices.IndexFunc(games, func(g Game) bool { return g.Kind == kind }); i >= 0 {
		return games[i]
	}
	return Game{}
}

// check makes sure that a recording is of one of the games, under rules that it has.
func (games Games) check(r *Recording) error {
	latest := games.of(r.kind).LatestRules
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
