package snake

// Portal is one cell of a portal. No snake ever lies on it: one that moves
// into it comes out beyond the Exit in the same step, with the same heading.
type Portal struct {
	// Exit is the cell at the other end, whose own Exit is this one.
	Exit Cell
	// Pair is the letter that both ends are drawn with, from 0 to PortalPairs-1.
	Pair uint8
}

// Portal returns the portal on a cell, if there is one.
func (b *Board) Portal(c Cell) (portal Portal, ok bool) {
	if !b.contains(c) || !b.portals.has(c) {
		return Portal{}, false
	}
	return b.links[c.Y][c.X], true
}

func (b *Board) join(one, other Cell, pair int) {
	b.portals.add(one)
	b.portals.add(other)
	b.links[one.Y][one.X], b.links[other.Y][other.X] = Portal{other, uint8(pair)}, Portal{one, uint8(pair)}
}

// Neighbour returns the cell that a move in a direction leads to, across the joined edges and through
// portals. A move back leads back. From a portal's own cell, it is the [Board.Adjacent] one.
func (b *Board) Neighbour(c Cell, d Direction) Cell {
	next := b.Adjacent(c, d)
	if !b.contains(c) || b.portals.has(c) {
		return next
	}
	// No two ways merge, so at the latest this comes round to c.
	for b.portals.has(next) {
		next = b.Adjacent(b.links[next.Y][next.X].Exit, d)
	}
	return next
}
