package raiden

import "iter"

// TallyKind is what a line of the tally rewards.
type TallyKind uint8

// The kinds of line. Version 1 of the rules pays for medals where later ones pay for speed.
const (
	BossTally     TallyKind = iota // the boss, unless it withdrew
	MedalTally                     // the medals collected in this mission
	BombTally                      // the bombs still aboard
	FlawlessTally                  // a mission in which no life was lost
	SpeedTally                     // the seconds that the boss had left
)

const tallyLines = 4

type tallyEntry struct{ Count, Points int32 }

// TallyLine is one line of the tally, for all players together.
type TallyLine struct {
	Kind          TallyKind
	Count, Points int
}

// Tally yields the lines that have been counted so far, while the phase is Tallying.
func (g *Game) Tally() iter.Seq[TallyLine] {
	return func(yield func(TallyLine) bool) {
		m := &g.state.Mission
		for i, entry := range m.Tally {
			if m.Phase != Tallying || int32(i+1)*g.rules.tallyPace > m.PhaseSteps ||
				!yield(TallyLine{Kind: g.rules.tally[i], Count: int(entry.Count), Points: int(entry.Points)}) {
				return
			}
		}
	}
}

// TallyKinds returns the lines that a tally has under the game's rules, in order.
func (g *Game) TallyKinds() [4]TallyKind { return g.rules.tally }

func (g *Game) countTally() {
	m := &g.state.Mission
	if m.PhaseSteps%g.rules.tallyPace != 0 || m.PhaseSteps > tallyLines*g.rules.tallyPace {
		return
	}
	line := m.PhaseSteps/g.rules.tallyPace - 1
	kind, entry := g.rules.tally[line], &m.Tally[line]
	pay := func(player int, points int32) {
		entry.Points += points
		g.award(player, points)
	}
	for player := range g.state.Fighters {
		f, players := &g.state.Fighters[player], int32(len(g.state.Fighters))
		switch {
		case kind == BossTally && m.BossBeaten:
			entry.Count = 1
			pay(player, (g.rules.bossTallyPoints+g.rules.bossTallyStep*g.missionInLap())/players)
		case kind == SpeedTally && m.BossBeaten:
			entry.Count = m.Spare / StepsPerSecond
			pay(player, g.speedPoints()/players)
		case kind == MedalTally:
			entry.Count += f.Medals
			pay(player, f.Medals*g.rules.medalTallyPoints)
			f.Medals = 0
		case kind == BombTally && f.Lives > 0:
			entry.Count += f.Bombs
			pay(player, f.Bombs*g.rules.bombTallyPoints)
		case kind == FlawlessTally && !m.LifeLost:
			entry.Count = 1
			pay(player, g.rules.flawlessTallyPoints/players)
		}
	}
	g.emit(Event{Kind: TallyCounted, Points: int(entry.Points)})
}
