package raiden

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func eachRuleset(t *testing.T, test func(*testing.T, *ruleset)) {
	t.Helper()
	for version := 1; version <= LatestRules; version++ {
		t.Run(fmt.Sprint("rules ", version), func(t *testing.T) { test(t, rulesetOf(version)) })
	}
}

// watch returns a game on Normal at the start of a stage, with a fighter that cannot be hit.
func watch(index int) *Game {
	g := New(Config{Difficulty: Normal})
	g.state.Mission.Index, g.state.Fighters[0].Safe = int32(index), longestTimer
	return g
}

func TestEachMissionHasItsOwnGroundAndMoreEnemiesThatShootFaster(t *testing.T) {
	eachRuleset(t, func(t *testing.T, r *ruleset) {
		if len(r.stages) != Missions {
			t.Fatalf("%d missions", len(r.stages))
		}
		var last stage
		for i, s := range r.stages {
			t.Logf("mission %d: %d enemies, target %d of %d, fire at %d%%", i+1, len(s.waves), s.target, r.offer(s.waves), s.fireRate)
			if len(s.waves) <= len(last.waves) || s.fireRate <= last.fireRate || s.bulletSpeed <= last.bulletSpeed {
				t.Errorf("mission %d is no harder than the one before", i+1)
			}
			if s.terrain != Terrain(i) || s.boss.kind != BossKind(i) {
				t.Errorf("mission %d has terrain %d and boss %d", i+1, s.terrain, s.boss.kind)
			}
			last = s
		}
	})
}

func TestTheSecondLapIsHarderThanTheFirst(t *testing.T) {
	flown := func(index int) (enemyID, pressure) {
		g := watch(index)
		for !g.wavesOver() {
			g.Step()
		}
		return g.state.LastID, g.pressure()
	}
	first, _ := flown(0)
	_, eighth := flown(Missions - 1)
	if count, ninth := flown(Missions); count <= first || ninth.fireRate <= eighth.fireRate || ninth.bulletSpeed <= eighth.bulletSpeed {
		t.Errorf("%d enemies after %d, and %+v after %+v", count, first, ninth, eighth)
	}
}

func TestEveryKindOfEnemyIsMet(t *testing.T) {
	eachRuleset(t, func(t *testing.T, r *ruleset) {
		met := map[EnemyKind]bool{Shard: true, bossPart: true}
		for _, stage := range r.stages {
			for _, s := range stage.waves {
				met[s.kind] = true
				if w := r.enemySpecs[s.kind].weapon; w.launches {
					met[w.brood] = true
				}
			}
		}
		for kind, spec := range r.enemySpecs {
			if !met[EnemyKind(kind)] {
				t.Errorf("no %s ever comes", spec.name)
			}
		}
	})
}

func TestEachDifficultyIsHarder(t *testing.T) {
	eachRuleset(t, func(t *testing.T, r *ruleset) {
		for d := Normal; d <= Hard; d++ {
			if a, b := r.difficulties[d-1], r.difficulties[d]; b.fireRate <= a.fireRate || b.bulletSpeed <= a.bulletSpeed || b.armour <= a.armour {
				t.Errorf("%+v is no harder than %+v", b, a)
			}
		}
	})
}

func TestEveryStageOffersEveryBonusButALifeAndIsReinforcedByAircraft(t *testing.T) {
	eachRuleset(t, func(t *testing.T, r *ruleset) {
		for i, stage := range r.stages {
			for kind, name := range bonusNames[:Medal+1] {
				offers := func(s spawn) bool { return s.cargo == cargo{true, BonusKind(kind)} }
				fromMidBoss := stage.midBoss != nil && stage.midBoss.drop == BonusKind(kind)
				if BonusKind(kind) != LifeBonus && !fromMidBoss && !slices.ContainsFunc(stage.waves, offers) {
					t.Errorf("stage %d has no %s bonus", i+1, name)
				}
			}
			if len(stage.reinforcements) == 0 || slices.ContainsFunc(stage.reinforcements, func(s spawn) bool { return s.kind.OnGround() }) {
				t.Errorf("stage %d: reinforcements must be aircraft", i+1)
			}
		}
	})
}

func TestEveryEnemyComesIntoViewAndLeaves(t *testing.T) {
	eachRuleset(t, func(t *testing.T, r *ruleset) {
		for i, stage := range r.stages {
			tried := map[spawn]bool{}
			for _, s := range slices.Concat(stage.waves, stage.reinforcements) {
				alike := spawn{kind: s.kind, path: s.path, place: s.place, risesAt: s.risesAt, step: stage.cueAt(s.step).pace}
				if tried[alike] {
					continue
				}
				tried[alike] = true
				g := r.start(Config{Difficulty: Normal})
				g.state.Mission.Waves.Step = -1 << 20
				g.state.Mission.Ground.Pace = max(stage.cueAt(s.step).pace, 1)
				s.squad = 0
				g.state.Fighters[0].Safe = longestTimer
				g.addEnemy(&s)
				inView := 0
				for step := 0; step < 24*StepsPerSecond && len(g.state.Enemies) > 0; step++ {
					if onField(g.state.Enemies[0].Pos, 0) {
						inView++
					}
					g.state.Mission.Ground.Easing = 0 // which holds the pace
					g.Step()
				}
				if inView < StepsPerSecond || len(g.state.Enemies) > 0 {
					t.Errorf("stage %d, %s at %d: in view for %d steps, %d left", i+1, r.enemySpecs[s.kind].name, s.step, inView, len(g.state.Enemies))
				}
			}
		}
	})
}

func TestGroundTargetsNeverRunIntoEachOther(t *testing.T) {
	eachRuleset(t, func(t *testing.T, r *ruleset) {
		for index := range r.stages {
			met := map[[2]enemyID]bool{}
			g := r.start(Config{Practice: Practice{Mission: index + 1}})
			g.state.Fighters[0].Safe = longestTimer
			for ; g.state.Mission.Clock < int64(g.stage().waves.length())+45*StepsPerSecond; g.Step() {
				for i, a := range g.state.Enemies {
					for _, b := range g.state.Enemies[:i] {
						if !a.Kind.OnGround() || !b.Kind.OnGround() || Bow <= b.Kind && b.Kind <= Stern || Bow <= a.Kind && a.Kind <= Stern {
							continue
						}
						reach, pair := r.enemySpecs[a.Kind].half.Add(r.enemySpecs[b.Kind].half), [2]enemyID{a.ID, b.ID}
						if onField(a.Pos, 0) && a.Pos.Sub(b.Pos).Inside(reach) && !met[pair] {
							met[pair] = true
							t.Errorf("stage %d, step %d: a %s meets a %s at %d, %d", index+1, g.state.Mission.Waves.Step,
								r.enemySpecs[a.Kind].name, r.enemySpecs[b.Kind].name, a.Pos.X/Pixel, a.Pos.Y/Pixel)
						}
					}
				}
			}
		}
	})
}

func TestWavesPlayOutEvenWhenTheTargetIsMet(t *testing.T) {
	g := watch(0)
	g.award(0, int32(g.Status().Target))
	if g.run(95*StepsPerSecond, Input{})[BossAnnounced] != 0 {
		t.Fatal("the boss came before the waves were over")
	}
	if events := g.run(20*StepsPerSecond, Input{}); events[BossAnnounced] != 1 || g.Status().Phase != BossFight {
		t.Errorf("%v, %+v", events, g.Status())
	}
}

func TestReinforcementsComeUntilBothPlayersTogetherMeetTheTarget(t *testing.T) {
	g := New(Config{Fighters: 2})
	for player := range 2 {
		g.state.Fighters[player].Safe = longestTimer
	}
	g.award(0, int32(g.Status().Target/2))
	g.run(150*StepsPerSecond, Input{})
	g.state.Mission.Points = g.Status().Target / 2 // less what drifted into the fighters
	before := g.state.LastID
	if events := g.run(20*StepsPerSecond, Input{}); events[BossAnnounced] != 0 || g.state.LastID == before {
		t.Fatalf("short of the target: %v, and %d new enemies", events, g.state.LastID-before)
	}
	g.award(1, int32(g.Status().Target/2))
	if g.run(12*StepsPerSecond, Input{})[BossAnnounced] != 1 {
		t.Error("no boss once the target was met")
	}
}

func TestAMistakeInStageDataIsNamed(t *testing.T) {
	const good = `{"terrain": "sea",
		"waves": [{"enemy": "scout", "path": "dive", "side": "left", "drop": "bomb", "formation": "vee"}],
		"boss": {"name": "condor", "phases": [{"attacks": [{"guns": [
			{"part": "core", "bullet": "orb"}, {"part": "core", "launch": "drone"}]}]}], "parts": [{"name": "core"}]}}`
	for _, word := range []string{"sea", "scout", "dive", "left", "bomb", "vee", "enemy", "condor", "core", "orb", "drone"} {
		err := rules1().loadStages(fstest.MapFS{
			"v/paths.json":     {Data: []byte(`[{"name": "dive", "legs": [{"speed": 1}]}]`)},
			"v/mission-1.json": {Data: []byte(strings.Replace(good, word, "typo", 1))},
		}, "v")
		if err == nil || !strings.Contains(err.Error(), `"typo"`) || !strings.Contains(err.Error(), "mission-1.json") {
			t.Errorf("misspelling %q gave %v", word, err)
		}
	}
}
