package snake

// splitSnakes splits the snake of each player who has just reached the goal in
// Two Hands. Outside a match a countdown follows.
func (g *Game) splitSnakes() {
	if g.config.Mode != TwoHands {
		return
	}
	for i := range g.Players() {
		if p := &g.players[i]; p.split || p.whole < g.rules.levelGoal || p.lives == 0 {
			continue
		}
		g.players[i].split = true
		g.split(g.slot(i, RightHand), g.slot(i, LeftHand))
		if g.isMatch() {
			g.holdSnakes(1 << i)
		} else {
			g.startCountdown()
		}
	}
}

// split gives the rear half of a snake, turned round, to the left hand. The
// front half gets the middle dot of an odd length.
func (g *Game) split(front, rear *Snake) {
	whole := front.body()
	*rear = Snake{player: front.player, hand: LeftHand, length: front.length / 2}
	front.length -= rear.length
	for i := range rear.body() {
		from := len(whole) - 1 - i
		rear.dots[i] = Dot{whole[from].Cell, whole[from-1].Heading.Opposite()}
	}
	g.emit(Event{Kind: EventSplit, Player: front.Player(), Cell: whole[front.length-1].Cell})

	g.fillUp(front, rear)
	g.fillUp(rear, front)
	g.makeGhost(front)
	g.makeGhost(rear)
	g.aimAtRoom(rear, front)
}

// fillUp adds dots at the tail of a half that is too short. Where no cell is
// free of the two halves they lie across them, as ghosts may.
func (g *Game) fillUp(s, other *Snake) {
	for s.length < g.rules.minLength {
		tail := &s.dots[s.length-1]
		for turn := range directionCount {
			heading := (tail.Heading + turn) % directionCount
			cell := g.board.Neighbour(tail.Cell, heading.Opposite())
			facesOtherHalf := s.length == 1 && heading == tail.Heading.Opposite()
			if !facesOtherHalf && !g.board.obstacles.has(cell) && !covers(s.body(), cell) && !covers(other.body(), cell) {
				tail.Heading = heading
				break
			}
		}
		behind := g.board.Neighbour(tail.Cell, tail.Heading.Opposite())
		s.dots[s.length] = Dot{behind, tail.Heading}
		if g.board.obstacles.has(g.board.Neighbour(behind, tail.Heading.Opposite())) {
			s.dots[s.length].Heading = tail.Heading.Opposite() // a way back, should another dot follow
		}
		s.length++
	}
}

// aimAtRoom turns a snake away from whatever it happens to face,
// since the player had no say in its heading.
func (g *Game) aimAtRoom(s, other *Snake) {
	head := s.dots[0]
	blocked := g.board.obstacles
	blocked.addDots(s.body())
	blocked.addDots(other.body())
	longest := g.board.run(head, g.rules.safeRun, &blocked)
	for _, d := range [...]Direction{head.Heading.clockwise(), head.Heading.clockwise().Opposite()} {
		if run := g.board.run(Dot{head.Cell, d}, g.rules.safeRun, &blocked); run > longest {
			longest = run
			s.aim(d)
		}
	}
}
