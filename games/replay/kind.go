package replay

import "cmp"

// Kind says which game a replay is of.
type Kind uint8

// The games. Their values are stored.
const (
	Mines Kind = iota + 1
	Snake
	Raiden
)

// kinds has each game's name, and how many versions its rules have had.
var kinds = map[Kind]struct {
	name  string
	rules int
}{
	Mines:  {"mines", len(minesRules)},
	Snake:  {"snake", len(snakeRules)},
	Raiden: {"raiden", len(raidenRules)},
}

// String returns the game's name on a command line.
func (k Kind) String() string { return cmp.Or(kinds[k].name, "unknown") }
