package raiden

// Phase is a part of a mission.
type Phase uint8

// The phases, in the order that they come. A mid-boss has those from Alarm to BossLeaving too, and the waves
// then go on.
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

	Ground  ground
	MidBoss bool  // the phases of a boss are the mid-boss's
	Passed  bool  // the mid-boss is behind
	Spare   int32 // steps that the last boss had left when it fell
	Squads  [mostSquads]squad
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

func (g *Game) stage() *stage {
	if g.state.Course == ScoreAttack {
		return g.rules.attack
	}
	return &g.rules.stages[g.missionInLap()]
}

// midBossDue holds the waves from the mid-boss's step until it is behind.
func (g *Game) midBossDue() bool {
	m, mid := &g.state.Mission, g.stage().midBoss
	return mid != nil && !m.Passed && m.Waves.Step >= mid.at
}

func (g *Game) phaseSteps(phase Phase) int32 {
	if steps := g.rules.phaseSteps[phase]; steps == 0 || !g.state.Mission.MidBoss {
		return steps
	}
	return g.rules.midBossPhaseSteps
}

func (g *Game) wavesOver() bool { return g.stage().waves.endsAt(g.state.Mission.Waves) }

func (g *Game) targetMet() bool { return g.state.Mission.Points >= g.stage().target }

// sendWaves plays the mission's waves out, then repeats its reinforcements until
// the target is met. On later laps the reinforcements also fly with the waves.
// Waves come even after the game is over, so that they keep their place on the ground for a continue.
func (g *Game) sendWaves() {
	m := &g.state.Mission
	if m.Phase != Waves || g.midBossDue() {
		return
	}
	stage := g.stage()
	reinforce := !g.targetMet()
	if !g.wavesOver() {
		g.hurryWaves()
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
		m.MidBoss = g.midBossDue()
		if m.MidBoss || g.wavesOver() && g.targetMet() && len(g.state.Enemies)+len(g.launches) == 0 {
			g.clearBullets()
			g.enter(Alarm)
			g.emit(Event{Kind: BossAnnounced})
		}
	case m.Phase == BossFight:
		g.judgeBoss()
	case m.PhaseSteps >= g.phaseSteps(m.Phase):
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
		if m.MidBoss {
			m.Phase, m.PhaseSteps, m.Boss, m.BossBeaten, m.MidBoss, m.Passed = Waves, m.Waves.Step, boss{}, false, false, true
			return
		}
		g.enter(Tallying)
		g.emit(Event{Kind: MissionCleared})
	case g.state.Practice:
		g.end(PracticeFinished)
	case g.courseEnds():
		g.end(CourseFinished)
	case m.Phase == Tallying && g.missionInLap() == g.rules.missions()-1:
		m.Clock = 0
		g.enter(Ending)
		g.emit(Event{Kind: EndingStarted})
	default:
		g.beginMission(m.Index + 1)
		if g.emit(Event{Kind: MissionStarted}); m.Phase == Alarm {
			g.emit(Event{Kind: BossAnnounced})
		}
	}
}
