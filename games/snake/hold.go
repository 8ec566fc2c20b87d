package snake

// putOnStart lays a snake out on its start.
func (g *Game) putOnStart(s *Snake) {
	starts, hand := &g.board.starts[s.player], s.hand
	if g.rules.version == 1 {
		s.place(g.board, starts[hand], g.rules.startLength)
		return
	}
	if g.players[s.player].split && starts[LeftHand].Cell.X > starts[RightHand].Cell.X {
		hand = LeftHand - hand // so that the left hand's half is on the left
	}
	length := g.rules.startLength
	if g.isEndless() {
		length = g.rules.endless.startLength
	}
	s.place(g.board, starts[hand], length)
	g.aimAtRoom(s, s)
}

// holdSnakes stops all the snakes of some players in a match, where the board goes on, for them to find their way.
func (g *Game) holdSnakes(players playerSet) {
	if g.rules.holdMillis == 0 || !g.isMatch() {
		return
	}
	for s := range g.Snakes() {
		if players.has(s.Player()) {
			g.makeGhost(s)
			s.holdMillis, s.turnCount = g.rules.holdMillis, min(s.turnCount, 1)
			if s.turnCount == 0 {
				g.aimAtRoom(s, s)
			}
		}
	}
}

// standsStill counts a move off a snake's hold, and reports whether it had one.
func (g *Game) standsStill(s *Snake) bool {
	if s.holdMillis == 0 {
		return false
	}
	s.holdMillis, s.ghostMillis = max(s.holdMillis-g.moveMillis(), 0), max(s.ghostMillis-g.moveMillis(), 1)
	return true
}
