package raiden

const restAfterStage = 3 * StepsPerSecond

// mission is the progress through the stage that is being flown.
type mission struct {
	Index          int32 // stages before this one, over all laps
	Clock          int64 // steps since it began
	Points         int64
	Waves          cursor
	Reinforcements cursor
	Rest           int32 // steps until the next stage; above 0 once this one is cleared
}

// cursor is a place in a script.
type cursor struct {
	Step int32
	Next int32 // index of the next spawn
}

func (m *mission) stage() *stage { return &campaign.stages[int(m.Index)%len(campaign.stages)] }

// lap counts how often the stages have started over.
func (m *mission) lap() int32 { return m.Index / int32(len(campaign.stages)) }

func (m *mission) wavesOver() bool { return m.stage().waves.endsAt(m.Waves) }

func (m *mission) targetMet() bool { return m.Points >= m.stage().target }

// sendWaves plays the stage's waves out, then repeats its reinforcements until
// the target is met. On later laps the reinforcements also fly with the waves.
func (g *Game) sendWaves() {
	m := &g.state.Mission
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

func (g *Game) advanceMission() {
	m := &g.state.Mission
	switch {
	case m.Rest > 1:
		m.Rest--
	case m.Rest == 1:
		*m = mission{Index: m.Index + 1}
		g.emit(Event{Kind: StageStarted})
	case m.wavesOver() && m.targetMet() && len(g.state.Enemies) == 0:
		m.Rest = restAfterStage
		g.state.Bullets = g.state.Bullets[:0]
		g.emit(Event{Kind: StageCleared})
	}
}
