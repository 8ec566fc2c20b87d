package snake

import "math"

// move is what a snake is about to do.
type move struct {
	snake *Snake
	head  Dot
	// kept counts the dots that are still there after the move. It leaves out
	// the tail, unless the snake grows.
	kept  int16
	cause Cause
}

func (m *move) covers(c Cell) bool { return covers(m.snake.dots[:m.kept], c) }

// play makes one move of every snake, and deals with what comes of it.
func (g *Game) play() {
	g.playedMillis += int64(g.moveMillis())
	crashed := g.moveSnakes()
	g.beatGates()
	g.levelMoves = min(g.levelMoves, math.MaxUint16-1) + 1
	if crashed != 0 {
		g.livesLost = min(g.livesLost, math.MaxUint8-1) + 1
	}
	for i := range g.Players() {
		if crashed.has(i) {
			g.players[i].lives--
		}
	}
	if g.isMatch() {
		g.judgeRound(crashed)
	} else {
		g.judgeLevel(crashed)
	}
	if g.phase != PhasePlaying {
		return
	}
	if g.isEndless() {
		g.tendEndless()
		return
	}
	g.restartCrashed()
	g.splitSnakes()
	g.holdSnakes(crashed)
	g.solidifyGhosts()
	g.ageFruits()
	g.growFruits()
}

// moveSnakes plans every move, then finds every collision, and only then changes
// the board, so the order of the players cannot matter. It returns who crashed.
func (g *Game) moveSnakes() (crashed playerSet) {
	moves := make([]move, 0, maxSnakes)
	for s := range g.Snakes() {
		if !g.standsStill(s) {
			moves = append(moves, g.plan(s))
		}
	}
	for i := range moves {
		moves[i].cause = g.collision(&moves[i], moves)
	}
	for _, m := range moves {
		s := m.snake
		if m.cause == noCrash {
			g.moveAndEat(m)
			continue
		}
		s.crashed = true
		crashed.add(s.Player())
		g.emit(Event{Kind: EventCrashed, Player: s.Player(), Hand: s.hand, Cell: m.head.Cell, Cause: m.cause})
	}
	return crashed
}

func (g *Game) plan(s *Snake) move {
	heading := s.NextHeading()
	m := move{snake: s, head: Dot{g.board.Neighbour(s.dots[0].Cell, heading), heading}, kept: s.length - 1}
	if i := g.fruitAt(m.head.Cell); i >= 0 && s.canEat() && (g.fruits[i].Kind == Green || g.isEndless()) && s.length < g.maxLength() {
		m.kept++
	}
	return m
}

func (g *Game) maxLength() int16 {
	if g.isEndless() {
		return mostDots
	}
	return g.rules.maxLength
}

func (g *Game) collision(m *move, all []move) Cause {
	target := m.head.Cell
	switch {
	case g.board.obstacles.has(target):
		return HitObstacle
	case g.shutGates().has(target):
		return HitGate
	case m.snake.ghost:
		return noCrash
	case m.covers(target):
		return HitSelf
	}
	cause := noCrash
	for i := range all {
		other := &all[i]
		if other == m || other.snake.ghost {
			continue
		}
		swapped := target == other.snake.dots[0].Cell && other.head.Cell == m.snake.dots[0].Cell
		if swapped || target == other.head.Cell {
			return HeadOn
		}
		if other.covers(target) {
			cause = HitSnake
		}
	}
	return cause
}

func (g *Game) moveAndEat(m move) {
	s, length := m.snake, m.kept+1
	if entered := g.board.Adjacent(s.dots[0].Cell, m.head.Heading); g.board.portals.has(entered) {
		g.emit(Event{Kind: EventPortal, Player: s.Player(), Hand: s.hand, Cell: entered})
	}
	if i := g.fruitAt(m.head.Cell); i >= 0 && s.canEat() {
		fruit := g.fruits[i]
		g.removeFruits(func(f Fruit) bool { return f == fruit })
		if fruit.Kind == Orange {
			length = max(length-1, g.rules.minLength)
		}
		g.score(s, fruit)
	}
	s.advance(m.head, length)
	s.ghostMillis = max(s.ghostMillis-g.moveMillis(), 0)
}

func (g *Game) score(s *Snake, fruit Fruit) {
	meal := Event{Kind: EventAte, Player: s.Player(), Hand: s.hand, Cell: fruit.Cell, Fruit: fruit.Kind}
	if g.isEndless() {
		g.scoreEndless(meal)
		return
	}
	g.emit(meal)
	owner, points := &g.players[s.player], g.rules.points[fruit.Kind]
	if !owner.split {
		owner.whole += points
		return
	}
	if owner.halves[s.hand] += points; owner.halves[s.hand] >= g.rules.halfGoal {
		s.done = true
		g.emit(Event{Kind: EventHalfDone, Player: s.Player(), Hand: s.hand, Cell: fruit.Cell})
	}
}

// restartCrashed puts each crashed snake back on its start, and takes away the
// snakes of a player with no life left.
func (g *Game) restartCrashed() {
	for s := range g.Snakes() {
		switch {
		case g.players[s.player].lives == 0:
			*s = Snake{}
		case s.crashed:
			g.putOnStart(s)
			g.makeGhost(s)
		}
	}
}

// makeGhost protects a snake that has just appeared. Outside a match the board
// stops instead, so it turns solid as soon as it is clear of its other half.
func (g *Game) makeGhost(s *Snake) {
	s.ghost, s.ghostMillis = true, 0
	if g.isMatch() {
		s.ghostMillis = g.rules.ghostMillis
	}
}

func (g *Game) solidifyGhosts() {
	for s := range g.Snakes() {
		if s.ghost && s.ghostMillis == 0 && !g.overlapsASnake(s) {
			s.ghost = false
			g.removeFruits(func(f Fruit) bool { return covers(s.body(), f.Cell) })
		}
	}
}

// overlapsASnake counts ghosts too. Otherwise, of two that lie across each
// other, the one listed first would turn solid.
func (g *Game) overlapsASnake(s *Snake) bool {
	var taken cellSet
	for other := range g.Snakes() {
		if other != s {
			taken.addDots(other.body())
		}
	}
	for _, dot := range s.body() {
		if taken.has(dot.Cell) {
			return true
		}
		taken.add(dot.Cell)
	}
	return false
}
