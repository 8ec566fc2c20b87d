package mines

import "slices"

// Clone returns a copy that shares nothing changeable with g. Unlike a snapshot it keeps held buttons
// and a click that waits for its layout.
func (g *Game) Clone() *Game {
	clone := *g
	clone.board.squares, clone.board.history = slices.Clone(g.board.squares), slices.Clone(g.board.history)
	return &clone
}
