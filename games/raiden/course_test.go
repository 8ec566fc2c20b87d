package raiden

import (
	"slices"
	"testing"
)

// rout destroys all that can be hit, and plays a step with fighters that cannot be.
func (g *Game) rout() {
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; g.exposed(e) {
			g.damage(e, mostArmour, 0, e.Pos)
		}
	}
	g.state.Fighters[0].Safe = longestTimer
	g.Step()
}

func TestEachMissionHasAMidBossARestAndASetPieceOfItsOwn(t *testing.T) {
	own := [Missions]func(*stage, spawn) bool{
		func(_ *stage, s spawn) bool { return s.kind == Lorry },
		func(_ *stage, s spawn) bool { return s.kind == Deck },
		func(_ *stage, s spawn) bool { return v2.paths[s.path].fromBehind },
		func(st *stage, s spawn) bool { return s.kind == Skimmer && st.cueAt(s.step).pace >= 6 },
		func(_ *stage, s spawn) bool { return s.kind == Flatcar },
		func(_ *stage, s spawn) bool { return s.kind == Silo && s.risesAt == 0 },
		func(_ *stage, s spawn) bool { return s.kind == Boulder },
		func(st *stage, s spawn) bool { return s.risesAt > 0 && st.cueAt(s.step).pace == 0 },
	}
	for i := range v2.stages {
		stage := &v2.stages[i]
		if stage.midBoss.kind != Reaper+BossKind(i) || !slices.ContainsFunc(stage.cues, func(c cue) bool { return c.scene == Rest }) {
			t.Errorf("mission %d has mid-boss %d and cues %v", i+1, stage.midBoss.kind, stage.cues)
		}
		for piece, shows := range own {
			if has := slices.ContainsFunc(stage.waves, func(s spawn) bool { return shows(stage, s) && stage.cueAt(s.step).scene == SetPiece }); has != (piece == i) {
				t.Errorf("mission %d, the set piece of mission %d: %v", i+1, piece+1, has)
			}
		}
		if last := stage.cues[len(stage.cues)-1]; last.step > stage.waves.length() || last.pace != 1 || last.terrain != stage.terrain {
			t.Errorf("mission %d does not come to its boss at the usual pace: %+v", i+1, last)
		}
	}
}

func TestAMidBossHoldsTheWavesAndAHaltOfAnyLengthLeavesTheGroundAlike(t *testing.T) {
	after := func(practice Practice, fight int) (scrolled int64) {
		practice.Mission, practice.NoDeaths = 1, true
		g := New(Config{Rules: 2, Practice: practice})
		for s := g.Status(); g.Route().Flown < g.Route().MidBossAt+100; s = g.Status() {
			if s.Phase == BossFight && s.PhaseSteps == fight {
				g.rout()
			}
			if g.Step(); s.MidBoss && s.Phase != BossFalling && s.Phase != BossLeaving && g.Route().Flown != g.Route().MidBossAt {
				t.Fatalf("the waves went on: %+v", g.Route())
			}
		}
		_, scrolled = g.Ground()
		return scrolled
	}
	if a, b, c := after(Practice{}, 200), after(Practice{}, -1), after(Practice{MidBoss: true}, 500); a != b || a != c {
		t.Errorf("the ground is at %d after a short fight, %d after a retreat and %d in practice", a, b, c)
	}
}

func TestATrainIsTakenWagonByWagon(t *testing.T) {
	g := calm()
	g.send(t, wave{Enemy: "flatcar", Path: "stand", Place: 120, Count: 5})
	g.run(200, Input{})
	for left := 5; left > 0; left-- {
		if open := slices.DeleteFunc(slices.Clone(g.state.Enemies), func(e enemy) bool { return !g.exposed(&e) }); len(open) != 1 || len(g.state.Enemies) != left {
			t.Fatalf("%d of %d wagons can be hit", len(open), len(g.state.Enemies))
		}
		g.rout()
	}
}

func TestABossRushIsEveryBossAndNoWave(t *testing.T) {
	g := New(Config{Rules: 2, Course: BossRush})
	var met []BossKind
	for !g.Status().Over {
		if boss, present := g.Boss(); present {
			met = append(met, boss.Kind)
		}
		if g.rout(); g.Status().Phase == Waves {
			t.Fatalf("waves in %+v", g.Status())
		}
	}
	if met = slices.Compact(met); len(met) != Missions || !slices.IsSorted(met) || g.Status().Lost {
		t.Errorf("it met %v, and ended in %+v", met, g.Status())
	}
}

func TestAScoreAttackLastsTwoMinutesAndHurriesForTheQuick(t *testing.T) {
	idle, quick := New(Config{Rules: 2, Course: ScoreAttack}), New(Config{Rules: 2, Course: ScoreAttack})
	idle.state.Fighters[0].Safe = longestTimer
	if events := idle.run(125*StepsPerSecond, Input{}); events[CourseFinished] != 1 || events[BossAnnounced] != 0 || idle.Status().Steps != 120*StepsPerSecond {
		t.Errorf("%+v", idle.Status())
	}
	for !quick.Status().Over {
		quick.rout()
	}
	if s := quick.Status(); s.Phase != Tallying || s.StepsLeft == 0 {
		t.Errorf("the quick end in %+v", s)
	}
}

func TestAPracticeStartsWhereAndHowItIsAsked(t *testing.T) {
	for mission := 1; mission <= Missions; mission++ {
		for phase := 1; phase <= BossPhases(mission); phase++ {
			g := New(Config{Rules: 2, Crafts: [2]Craft{Ox}, Practice: Practice{Mission: mission, BossOnly: true, BossPhase: phase, Power: 2, SecondGun: true, NoDeaths: true}})
			g.run(6*StepsPerSecond, Input{})
			boss, _ := g.Boss()
			if f := g.Fighter(0); boss.Phase != phase || (boss.Health < boss.FullHealth) != (phase > 1) || f.Gun != Arc || f.GunLevel != 2 {
				t.Errorf("mission %d, phase %d: %+v against %+v", mission, phase, f, boss)
			}
		}
		g := New(Config{Rules: 2, Practice: Practice{Mission: mission, MidBoss: true}})
		if g.Step(); !g.Status().MidBoss {
			t.Errorf("mission %d: no mid-boss in %+v", mission, g.Status())
		}
	}
}

func TestHitsAreCountedInPracticeAndLossesRememberedOtherwise(t *testing.T) {
	for _, noDeaths := range []bool{true, false} {
		g := calm()
		g.Train(noDeaths)
		for range 4 {
			g.shootAt(0)
			g.run(5*StepsPerSecond, Input{})
		}
		f, losses := g.Fighter(0), slices.Collect(g.Losses())
		want := []Loss{{Step: 301, Mission: 1, MissionSteps: 301}, {Step: 901, Mission: 1, MissionSteps: 901}}
		if noDeaths && (f.Hits != 4 || f.Lives != 3 || !f.Shield || losses != nil) || !noDeaths && (f.Hits != 0 || !slices.Equal(losses, want)) {
			t.Errorf("no deaths = %v: %+v, with losses %+v", noDeaths, f, losses)
		}
	}
}
