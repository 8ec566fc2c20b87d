package raiden

import "iter"

// Practice makes a game of a single mission, with weapons to suit it. Version 1 of the rules heeds only
// Mission and BossOnly.
type Practice struct {
	// Mission is from 1 to Missions, or 0 for no practice.
	Mission int
	// BossOnly leaves out the waves. The boss then begins in BossPhase, counted from 1.
	BossOnly  bool
	BossPhase int
	// MidBoss leaves out the waves before the mid-boss.
	MidBoss bool
	// Power is the gun's level, with missiles to match, or 0 for what suits the place.
	Power int
	// SecondGun fits each craft's other gun.
	SecondGun bool
	// NoDeaths counts hits, and takes nothing for them.
	NoDeaths bool
}

// beginPractice gives the fighters about the weapons that a player has who gets this far.
func (g *Game) beginPractice(p Practice) {
	if !g.rules.trains {
		p = Practice{Mission: p.Mission, BossOnly: p.BossOnly}
	}
	g.beginMission(int32(min(p.Mission, len(g.rules.stages)) - 1))
	g.Train(p.NoDeaths)
	m := &g.state.Mission
	flown, halfway := m.Index, int32(0)
	switch {
	case p.BossOnly:
		g.skipToBoss()
		m.Boss.Phase = int32(min(max(p.BossPhase, 1), len(g.stage().boss.phases)) - 1)
		flown++
	case p.MidBoss && g.stage().midBoss != nil:
		g.skipToMidBoss()
		halfway = 1
	}
	for i := range g.state.Fighters {
		f := &g.state.Fighters[i]
		if p.SecondGun {
			f.Arms.Gun = g.craft(f).guns[1]
		}
		f.Arms = arms{
			Gun: f.Arms.Gun, GunLevel: min(1+2*flown+halfway, g.rules.gunLevels),
			Homing: min(1+(flown+1)/2, g.rules.homing.topLevel()), Rockets: min(flown/2, g.rules.rocket.topLevel()),
		}
		if p.Power > 0 {
			f.Arms = g.rules.armsOfPower(f.Arms.Gun, int32(min(p.Power, GunLevels)))
		}
	}
}

// skipToMidBoss scrolls the ground as play would have, so that what follows stands where it should.
func (g *Game) skipToMidBoss() {
	m, stage := &g.state.Mission, g.stage()
	for ; m.Waves.Step < stage.midBoss.at; m.Waves.Step++ {
		g.scroll()
	}
	for !stage.waves.endsAt(m.Waves) && stage.waves[m.Waves.Next].step < m.Waves.Step {
		m.Waves.Next++
	}
	m.Points = stage.target * int64(m.Waves.Step) / int64(stage.waves.length())
}

// Train makes a practice of a game under way: it ends with its mission. noDeaths is as in [Practice].
// A recording of the game must start anew afterwards.
func (g *Game) Train(noDeaths bool) {
	g.state.Practice, g.state.NoDeaths = true, noDeaths && g.rules.trains
}

// BossPhases returns the number of phases of a mission's boss, counted from 1, under the latest rules.
func BossPhases(mission int) int {
	stages := rulesetOf(LatestRules).stages
	return len(stages[min(max(mission, 1), len(stages))-1].boss.phases)
}

// keptLosses is how many of the last lost lives a game remembers.
const keptLosses = 12

type (
	loss struct {
		Step, Clock int64
		Mission     int32
	}
	missionScore struct{ Points int64 }
)

func (g *Game) noteLoss() {
	s := &g.state
	s.Losses[s.LivesLost%keptLosses] = loss{Step: s.Steps, Clock: s.Mission.Clock, Mission: s.Mission.Index}
	s.LivesLost = min(s.LivesLost+1, longestTimer)
}

// Loss is where a life was lost.
type Loss struct {
	// Step is the Steps of the game's Status then, and Mission its Mission.
	Step    int64
	Mission int
	// MissionSteps is how long that mission had been flown.
	MissionSteps int64
}

// Losses yields the last dozen lives that were lost, in order. Version 1 of the rules keeps none.
func (g *Game) Losses() iter.Seq[Loss] {
	return func(yield func(Loss) bool) {
		for i := max(g.state.LivesLost-keptLosses, 0); g.rules.trains && i < g.state.LivesLost; i++ {
			if l := g.state.Losses[i%keptLosses]; !yield(Loss{Step: l.Step, Mission: int(l.Mission) + 1, MissionSteps: l.Clock}) {
				return
			}
		}
	}
}

// MissionScores returns the points made in each mission of the first lap. Version 1 of the rules keeps none.
func (g *Game) MissionScores() (scores [Missions]int64) {
	for i := 0; g.rules.trains && i < len(scores); i++ {
		scores[i] = g.state.Scores[i].Points
	}
	return scores
}
