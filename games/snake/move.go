package snake

import "slices"

// ghostMillis is the least time for which a restarted snake is a ghost.
const ghostMillis = 2000

// move is what a snake is about to do.
type move struct {
	head Dot
	// body is the part of the snake that is still there after the move. It
	// lacks the tail, unless the snake grows.
	body  []Dot
	cause Cause
}

// play plans every move, then finds every collision, and only then changes the
// board, so the order of the players cannot matter.
func (g *Game) play() {
	g.playedMillis += int64(g.moveMillis())
	for _, s := range g.snakes {
		g.plan(s)
	}
	for _, s := range g.snakes {
		s.move.cause = g.collision(s)
	}
	crashed := false
	for _, s := range g.snakes {
		if s.move.cause == noCrash {
			g.moveAndEat(s)
			continue
		}
		crashed = true
		g.players[s.player].lives--
		g.emit(Event{Kind: EventCrashed, Player: int(s.player), Hand: s.hand, Cell: s.move.head.Cell, Cause: s.move.cause})
	}
	if crashed && (len(g.players) == 1 || !g.anyoneAlive()) {
		g.phase = PhaseCrashed
		return
	}
	g.restartCrashed()
	g.solidifyGhosts()
	g.ageFruits()
	g.growFruits()
	g.checkGoal()
}

func (g *Game) plan(s *Snake) {
	heading := s.NextHeading()
	head := Dot{g.Board().Neighbour(s.dots[0].Cell, heading), heading}
	s.move = move{head: head, body: s.dots[:len(s.dots)-1]}
	if i := g.fruitAt(head.Cell); i >= 0 && !s.ghost && g.fruits[i].Kind == Green {
		s.move.body = s.dots
	}
}

func (g *Game) collision(s *Snake) Cause {
	target := s.move.head.Cell
	switch {
	case g.Board().obstacles.has(target):
		return HitObstacle
	case s.ghost:
		return noCrash
	case covers(s.move.body, target):
		return HitSelf
	}
	cause := noCrash
	for _, other := range g.snakes {
		if other == s || other.ghost {
			continue
		}
		swapped := target == other.dots[0].Cell && other.move.head.Cell == s.dots[0].Cell
		if swapped || target == other.move.head.Cell {
			return HeadOn
		}
		if covers(other.move.body, target) {
			cause = HitSnake
		}
	}
	return cause
}

func (g *Game) moveAndEat(s *Snake) {
	length := len(s.move.body) + 1
	if i := g.fruitAt(s.move.head.Cell); i >= 0 && !s.ghost {
		fruit := g.fruits[i]
		g.fruits = slices.Delete(g.fruits, i, i+1)
		if fruit.Kind == Orange {
			length = max(length-1, minLength)
		}
		owner := &g.players[s.player]
		owner.score += int32(fruit.Kind.Points())
		owner.levelScore += int16(fruit.Kind.Points())
		g.emit(Event{Kind: EventAte, Player: int(s.player), Hand: s.hand, Cell: fruit.Cell, Fruit: fruit.Kind})
	}
	s.advance(s.move.head, length)
	s.ghostMillis = max(s.ghostMillis-g.moveMillis(), 0)
}

// restartCrashed deals with crashes that the board does not stop for: a snake
// goes back to its start as a ghost, or leaves if its player has no life left.
func (g *Game) restartCrashed() {
	g.snakes = slices.DeleteFunc(g.snakes, func(s *Snake) bool { return g.players[s.player].lives == 0 })
	for _, s := range g.snakes {
		if s.move.cause != noCrash {
			s.place(g.Board(), g.Board().starts[s.player])
			s.ghost, s.ghostMillis = true, ghostMillis
		}
	}
}

func (g *Game) solidifyGhosts() {
	for _, s := range g.snakes {
		if s.ghost && s.ghostMillis == 0 && !g.overlapsASnake(s) {
			s.ghost = false
			g.clearFruitsUnder(s)
		}
	}
}

// overlapsASnake counts ghosts too. Otherwise, of two that lie across each
// other, the one listed first would turn solid.
func (g *Game) overlapsASnake(s *Snake) bool {
	for i, dot := range s.dots {
		if covers(s.dots[i+1:], dot.Cell) {
			return true
		}
		for _, other := range g.snakes {
			if other != s && covers(other.dots, dot.Cell) {
				return true
			}
		}
	}
	return false
}

func (g *Game) checkGoal() {
	for i, p := range g.players {
		if p.levelScore >= LevelGoal {
			g.phase = PhaseCleared
			g.emit(Event{Kind: EventLevelCleared, Player: i})
		}
	}
}
