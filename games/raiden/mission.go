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
	Ending                   // after every eighth mission
)

// phaseSteps is the length of each phase that has a fixed one.
var phaseSteps = [...]int32{
	Alarm: 3 * StepsPerSecond, BossFalling: 3 * StepsPerSecond, BossLeaving: 2 * StepsPerSecond,
	Tallying: 5 * StepsPerSecond, Ending: 16 * StepsPerSecond,
}

// mission is the progress through the stage that is being flown.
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

func (m *mission) stage() *stage { return &campaign().stages[m.Index%Missions] }

// lap counts how often the missions have started over.
func (m *mission) lap() int32 { return m.Index / Missions }

func (m *mission) wavesOver() bool { return m.stage().waves.endsAt(m.Waves) }

func (m *mission) targetMet() bool { return m.Points >= m.stage().target }

// beginPractice gives the fighters about the weapons that a player has who gets this far.
func (g *Game) beginPractice(p Practice) {
	m := &g.state.Mission
	g.state.Practice, m.Index = true, int32(min(p.Mission, Missions)-1)
	flown := m.Index
	if p.BossOnly {
		m.Phase, m.Points, m.Waves.Next = Alarm, m.stage().target, int32(len(m.stage().waves))
		flown++
	}
	for i := range g.state.Fighters {
		g.state.Fighters[i].Arms = arms{
			GunLevel: min(1+2*flown, GunLevels), Homing: min(1+(flown+1)/2, MissileLevels), Rockets: min(flown/2, MissileLevels),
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
	stage := m.stage()
	reinforce := !m.targetMet()
	if !m.wavesOver() {
		g.play(stage.waves, &m.Waves)
		reinforce = m.lap() > 0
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
		if m.wavesOver() && m.targetMet() && len(g.state.Enemies)+len(g.launches) == 0 {
			g.clearBullets()
			g.enter(Alarm)
			g.emit(Event{Kind: BossAnnounced})
		}
	case m.Phase == BossFight:
		g.judgeBoss()
	case m.PhaseSteps >= phaseSteps[m.Phase]:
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
	case m.Phase == Tallying && m.Index%Missions == Missions-1:
		m.Clock = 0
		g.enter(Ending)
		g.emit(Event{Kind: EndingStarted})
	default:
		*m = mission{Index: m.Index + 1}
		g.emit(Event{Kind: MissionStarted})
	}
}
