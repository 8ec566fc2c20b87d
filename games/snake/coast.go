package snake

// Coast is a guess at the next step that decides nothing, for a copy of a game
// that is shown ahead of the real one. A countdown goes on and the snakes move,
// but none eats or crashes: they pass over fruit and each other, and wait in
// front of an obstacle or a shut gate. The copy is then good only for showing, steering and coasting.
func (g *Game) Coast() {
	switch g.phase {
	case PhaseCountdown:
		g.Step()
	case PhasePlaying:
		for s := range g.Snakes() {
			if head := g.plan(s).head; !g.standsStill(s) && !g.board.obstacles.has(head.Cell) && !g.shutGates().has(head.Cell) {
				s.advance(head, s.length)
			}
		}
		g.eventCount = 0
		g.beatGates()
	default:
	}
}
