package snake

import "time"

// Tally is how a single player has done on the present level. It is final once that is cleared.
type Tally struct {
	// Time is that spent moving on this level, and Par the time to beat. Only the
	// built-in levels of rules 2 and later have a Par, and none has one in practice.
	Time, Par time.Duration
	LivesLost int
	// Stars counts one for clearing the level, one for losing no life, and one for keeping to Par.
	Stars int
	// The bonuses go to the Score as the level is cleared. They never count towards a goal.
	TimeBonus, LivesBonus int
}

// Tally returns how the present level has gone. Without a Par, it is empty.
func (g *Game) Tally() Tally {
	par := g.parMoves()
	if par == 0 {
		return Tally{}
	}
	moves, r := int(g.levelMoves), g.rules
	t := Tally{Time: time.Duration(moves) * g.Interval(), Par: (time.Duration(par) * g.Interval()).Round(time.Second), LivesLost: int(g.livesLost)}
	if g.phase != PhaseCleared && g.phase != PhaseEnding {
		return t
	}
	t.Stars = 1
	if t.LivesLost == 0 {
		t.Stars++
	}
	if t.Time <= t.Par {
		t.Stars++
	}
	// The bonus for par falls away evenly, to nothing at twice par.
	t.TimeBonus = int(r.parBonus) * max(2*par-moves, 0) / par
	t.LivesBonus = int(r.lifeBonus) * int(g.players[0].lives)
	return t
}

func (g *Game) parMoves() int {
	if c := &g.config; g.rules.pars == nil || g.isMatch() || g.isEndless() || c.Custom != nil || c.Practice {
		return 0
	}
	return int(g.rules.pars[g.config.Pack][g.config.Mode][g.level-1])
}

// clearLevel pays the bonuses.
func (g *Game) clearLevel() {
	g.enter(PhaseCleared)
	tally := g.Tally()
	g.players[0].earlier += int32(tally.TimeBonus + tally.LivesBonus)
}
