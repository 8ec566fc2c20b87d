package snake

const nobody = -1

// playerSet holds one bit for each player.
type playerSet uint8

func (s playerSet) has(player int) bool { return s>>player&1 != 0 }
func (s *playerSet) add(player int)     { *s |= 1 << player }
func (s playerSet) several() bool       { return s&(s-1) != 0 }

func (g *Game) isMatch() bool { return g.config.Rounds > 0 }

// Round returns the present round of a match, from 1.
func (g *Game) Round() int { return int(g.round) }

// Winner returns who won the round in PhaseRoundOver, and who won the match in
// PhaseMatchOver. There is none after a draw, or in any other phase.
//
// A match goes to the most rounds won, and then to the most points in all.
func (g *Game) Winner() (player int, ok bool) {
	player = int(g.winner)
	if g.phase == PhaseMatchOver && (g.Players() > 1 || g.players[0].wins > 0) {
		const aboveAnyScore = 1 << 16
		player = g.best(1<<g.Players()-1, func(s Standing) int { return s.Wins*aboveAnyScore + s.Score })
	}
	return player, player != nobody
}

// best returns the one of the players with the highest measure, or nobody if that is shared.
func (g *Game) best(among playerSet, measure func(Standing) int) int {
	leader, highest := nobody, -1
	for i := range g.Players() {
		switch value := measure(g.Standing(i)); {
		case !among.has(i):
		case value > highest:
			leader, highest = i, value
		case value == highest:
			leader = nobody
		}
	}
	return leader
}

// judgeRound ends the round if the move has decided it.
func (g *Game) judgeRound(crashed playerSet) {
	var alive, cleared playerSet
	for i := range g.Players() {
		if g.players[i].lives > 0 {
			alive.add(i)
		} else if crashed.has(i) {
			g.emit(Event{Kind: EventOut, Player: i})
		}
		if g.hasCleared(i) {
			cleared.add(i)
		}
	}
	switch {
	case cleared != 0:
		g.endRound(cleared)
	case alive == 0 && g.Players() == 1:
		g.endRound(0)
	case alive == 0: // the last ones went out together
		g.endRound(crashed)
	case !alive.several() && g.Players() > 1, g.Played() >= g.rules.roundTime:
		g.endRound(alive)
	}
}

func (g *Game) endRound(contenders playerSet) {
	winner := g.best(contenders, func(s Standing) int { return s.LevelScore })
	if winner != nobody {
		g.players[winner].wins++
	}
	g.winner = int8(winner)
	g.enter(PhaseRoundOver)
	g.emit(Event{Kind: EventRoundOver})
}

func (g *Game) levelOfRound() int8 {
	if !g.config.Tour {
		return int8(g.config.Level)
	}
	return int8((g.config.Level-1+g.Round()-1)%len(g.levels()) + 1)
}

func (g *Game) nextRound() {
	g.winner = nobody
	if g.Round() == g.config.Rounds {
		g.enter(PhaseMatchOver)
		g.emit(Event{Kind: EventMatchOver})
		return
	}
	g.round++
	g.level = g.levelOfRound()
	g.playedMillis = 0
	g.refillLives()
	g.setUpLevel()
}
