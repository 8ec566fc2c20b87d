package raiden

// Course is what a game is played through. Version 1 of the rules has only the campaign.
type Course uint8

// The courses.
const (
	Campaign    Course = iota // every mission, and then again, harder
	BossRush                  // every boss, one after another
	ScoreAttack               // a stage of its own against the clock, whose waves come as fast as they are cleared
)

// beginMission sets a mission up from its start.
func (g *Game) beginMission(index int32) {
	m := &g.state.Mission
	*m = mission{Index: index}
	if stage := g.stage(); len(stage.cues) > 0 {
		m.Ground = ground{Terrain: stage.cueAt(0).terrain, Pace: 1}
	}
	if g.state.Course == BossRush {
		g.skipToBoss()
	}
}

func (g *Game) skipToBoss() {
	m, stage := &g.state.Mission, g.stage()
	m.Phase, m.Points, m.Waves.Next = Alarm, stage.target, int32(len(stage.waves))
	if len(stage.cues) > 0 {
		m.Waves.Step, m.Ground.Terrain = stage.waves.length(), stage.terrain
	}
}

// beginCourse arms the fighters for a course that has no time to arm them in.
func (g *Game) beginCourse(course Course) {
	g.state.Course = course
	g.beginMission(0)
	for i := 0; course != Campaign && i < len(g.state.Fighters); i++ {
		g.state.Fighters[i].Arms = g.rules.armsOfPower(g.state.Fighters[i].Arms.Gun, g.rules.coursePower)
	}
}

// armsOfPower gives missiles to suit a level of the gun.
func (r *ruleset) armsOfPower(gun Gun, power int32) arms {
	power = min(max(power, 1), r.gunLevels)
	return arms{Gun: gun, GunLevel: power, Homing: min(max(power-1, 1), r.homing.topLevel()), Rockets: min(power-1, r.rocket.topLevel())}
}

// courseEnds reports whether no mission follows this one.
func (g *Game) courseEnds() bool {
	return g.state.Course == ScoreAttack || g.state.Course == BossRush && g.missionInLap() == g.rules.missions()-1
}

// attackStepsLeft is the time left in a Score Attack.
func (g *Game) attackStepsLeft() int64 {
	if g.state.Course != ScoreAttack {
		return 0
	}
	return max(g.rules.attackSteps-g.state.Steps, 0)
}

// timeIsUp lets a boss that has fallen in time be paid for.
func (g *Game) timeIsUp() bool {
	return g.state.Course == ScoreAttack && g.attackStepsLeft() == 0 && g.state.Mission.Phase <= BossFight
}

// hurryWaves brings a Score Attack's next enemy forward when there is nothing left to shoot.
func (g *Game) hurryWaves() {
	const breath = 6 // steps
	at, waves := &g.state.Mission.Waves, g.stage().waves
	if g.state.Course == ScoreAttack && at.Next > 0 && all(g.state.Enemies, func(e enemy) bool { return e.Kind.inert() }) {
		at.Step = max(at.Step, waves[at.Next].step-breath)
	}
}

// dropSpoils arms the fighters for the next boss of a rush.
func (g *Game) dropSpoils() {
	m := &g.state.Mission
	if g.state.Course == BossRush && !g.courseEnds() {
		g.dropBonus(VulcanBonus, m.Boss.Pos)
		g.dropBonus([...]BonusKind{HomingBonus, RocketBonus}[m.Index%2], m.Boss.Pos)
		g.dropBonus(ShieldBonus, m.Boss.Pos)
	}
}
