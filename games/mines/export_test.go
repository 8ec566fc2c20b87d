package mines

// UnderFair lets a game on a drawn board go on under the rule Fair.
func UnderFair(g *Game, seed uint64) *Game {
	g.rule, g.seed = Fair, seed
	return g
}
