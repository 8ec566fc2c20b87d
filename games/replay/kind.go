package replay

import (
	"cmp"

	"recess/games/raiden"
	"recess/games/snake"
)

// Kind says which game a replay is of.
type Kind uint8

// The games. Their values are stored.
const (
	Mines Kind = iota + 1
	Snake
	Raiden
)

// kinds has each game's name, and the newest version of its rules.
var kinds = map[Kind]struct {
	name        string
	latestRules int
}{
	Mines:  {"mines", minesRulesVersion},
	Snake:  {"snake", snake.LatestRules},
	Raiden: {"raiden", raiden.LatestRules},
}

// String returns the game's name on a command line.
func (k Kind) String() string { return cmp.Or(kinds[k].name, "unknown") }
