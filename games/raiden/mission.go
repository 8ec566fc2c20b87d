package raiden

// Phase is a part of a mission.
type Phase uint8

// The phases, in the order that they come.
const (
	Waves       Phase = iota // the waves, then reinforcements until the target is met
	Alarm                    // the boss is announced
	BossFight                // until the boss is destroyed or loses patience
	BossFalling              // it burns
	BossLeaving              // it withdraws, in the place of BossFalling
	Tallying                 // the mission's bonuses are counted
	Ending                   // after the last mission of a lap
)

// mission is the progress through the mission that is being flown.
type mission struct {
	Index          int32 // missions before this one, over all laps
	Clock          int64 // steps since its ground began
	Phase          Phase
	PhaseSteps     int32
	Points         int64
	Waves          cursor
	Reinforcements cursor
	Boss           boss
	BossBeaten     bool
	LifeLost       bool
	Tally          [tallyLines]tallyEntry
}

// cursor is a place in a script.
type cursor struct {
	Step int32
	Next int32 // index of the next spawn
}

// missionInLap counts from 0.
func (g *Game) missionInLap() int32 { return g.state.Mission.Index % g.rules.missions() }

// lap counts how often the missions have started over.
func (g *Game) lap() int32 { return g.state.Mission.Index / g.rules.missions() }

func (g *Game) stage() *stage { return &g.rules.stages[g.missionInLap()] }

func (g *Game) wavesOver() bool { return g.stage().waves.endsAt(g.state.Mission.Waves) }

func (g *Game) targetMet() bool { return g.state.Mission.Points >= g.stage().target }

// beginPractice gives the fighters about the weapons that a player has who gets this far.
func (g *Game) beginPractice(p Practice) {
	m := &g.state.Mission
	g.state.Practice, m.Index = true, int32(min(p.Mission, len(g.rules.stages))-1)
	flown := m.Index
	if p.BossOnly {
		m.Phase, m.Points, m.Waves.Next = Alarm, g.stage().target, int32(len(g.stage().waves))
		flown++
	}
	for i := range g.state.Fighters {
		g.state.Fighters[i].Arms = arms{
			GunLevel: min(1+2*flown, g.rules.gunLevels()),
			Homing:   min(1+(flown+1)/2, g.rules.homing.topLevel()), Rockets: min(flown/2, g.rules.rocket.topLevel()),
		}
	}
}

// sendWaves plays the mission's waves out, then repeats its reinforcements until
// the target is met. On later laps the reinforcements also fly with the waves.
// Waves come even after the game is over, so that they keep their place on the ground for a continue.
func (g *Game) sendWaves() {
	m := &g.state.Mission
	if m.Phase != Waves {
		return
	}
	stage := g.stage()
	reinforce := !g.targetMet()
	if !g.wavesOver() {
		g.play(stage.waves, &m.Waves)
		reinforce = g.lap() > 0
	}
	if reinforce {
		if stage.reinforcements.endsAt(m.Reinforcements) {
			m.Reinforcements = cursor{}
		}
		g.play(stage.reinforcements, &m.Reinforcements)
	}
}

func (g *Game) play(s script, at *cursor) {
	for ; !s.endsAt(*at) && s[at.Next].step <= at.Step; at.Next++ {
		g.addEnemy(&s[at.Next])
	}
	at.Step++
}

func (g *Game) enter(next Phase) { g.state.Mission.Phase, g.state.Mission.PhaseSteps = next, 0 }

func (g *Game) advanceMission() {
	m := &g.state.Mission
	m.PhaseSteps = min(m.PhaseSteps+1, longestTimer)
	switch {
	case m.Phase == Waves:
		if g.wavesOver() && g.targetMet() && len(g.state.Enemies)+len(g.launches) == 0 {
			g.clearBullets()
			g.enter(Alarm)
			g.emit(Event{Kind: BossAnnounced})
		}
	case m.Phase == BossFight:
		g.judgeBoss()
	case m.PhaseSteps >= g.rules.phaseSteps[m.Phase]:
		g.finishPhase()
	case m.Phase == Tallying:
		g.countTally()
	}
}

func (g *Game) finishPhase() {
	m := &g.state.Mission
	switch {
	case m.Phase == Alarm:
		g.enter(BossFight)
		g.bringBoss()
	case m.Phase == BossFalling || m.Phase == BossLeaving:
		if m.BossBeaten {
			g.emit(Event{Kind: BossExploded, Pos: Point(m.Boss.Pos)})
		}
		g.enter(Tallying)
		g.emit(Event{Kind: MissionCleared})
	case g.state.Practice:
		g.end(PracticeFinished)
	case m.Phase == Tallying && g.missionInLap() == g.rules.missions()-1:
		m.Clock = 0
		g.enter(Ending)
		g.emit(Event{Kind: EndingStarted})
	default:
		*m = mission{Index: m.Index + 1}
		g.emit(Event{Kind: MissionStarted})
	}
}
