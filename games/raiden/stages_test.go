package raiden

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// watch returns a game on Normal at the start of a stage, with a fighter that cannot be hit.
func watch(index int) *Game {
	g := New(Config{Difficulty: Normal})
	g.state.Mission.Index, g.state.Fighters[0].Safe = int32(index), longestTimer
	return g
}

func TestEachStageHasMoreEnemiesThatShootFaster(t *testing.T) {
	var lastCount enemyID
	var last pressure
	for index := range 2 * len(campaign.stages) {
		g := watch(index)
		for !g.state.Mission.wavesOver() {
			g.Step()
		}
		count, now := g.state.LastID, g.pressure()
		t.Logf("stage %d: %d enemies, target %d, %+v", index+1, count, g.Status().StageTarget, now)
		if count <= lastCount || now.fireRate <= last.fireRate || now.bulletSpeed <= last.bulletSpeed {
			t.Errorf("stage %d is no harder than the one before", index+1)
		}
		lastCount, last = count, now
	}
}

func TestEachDifficultyIsHarder(t *testing.T) {
	for d := Normal; d <= Hard; d++ {
		if a, b := difficulties[d-1], difficulties[d]; b.fireRate <= a.fireRate || b.bulletSpeed <= a.bulletSpeed || b.armour <= a.armour {
			t.Errorf("%+v is no harder than %+v", b, a)
		}
	}
}

func TestEveryStageOffersEveryBonusAndIsReinforcedByAircraft(t *testing.T) {
	for i, stage := range campaign.stages {
		for kind, name := range bonusNames {
			if !slices.ContainsFunc(stage.waves, func(s spawn) bool { return s.cargo == cargo{true, BonusKind(kind)} }) {
				t.Errorf("stage %d has no %s bonus", i+1, name)
			}
		}
		if len(stage.reinforcements) == 0 || slices.ContainsFunc(stage.reinforcements, func(s spawn) bool { return s.kind.OnGround() }) {
			t.Errorf("stage %d: reinforcements must be aircraft", i+1)
		}
	}
}

func TestEveryEnemyComesIntoViewAndLeaves(t *testing.T) {
	for i, stage := range campaign.stages {
		for _, s := range slices.Concat(stage.waves, stage.reinforcements) {
			g := emptySky(1)
			g.state.Fighters[0].Safe = longestTimer
			g.addEnemy(&s)
			inView := 0
			for step := 0; step < 20*StepsPerSecond && len(g.state.Enemies) > 0; step++ {
				if g.state.Enemies[0].exposed() {
					inView++
				}
				g.Step()
			}
			if inView < StepsPerSecond || len(g.state.Enemies) > 0 {
				t.Errorf("stage %d, %s at %d: in view for %d steps, %d left", i+1, enemySpecs[s.kind].name, s.step, inView, len(g.state.Enemies))
			}
		}
	}
}

func TestGroundTargetsNeverRunIntoEachOther(t *testing.T) {
	for index := range campaign.stages {
		met := map[[2]enemyID]bool{}
		for g := watch(index); g.state.Mission.Clock < 140*StepsPerSecond; g.Step() {
			for i, a := range g.state.Enemies {
				for _, b := range g.state.Enemies[:i] {
					reach, pair := enemySpecs[a.Kind].half.Add(enemySpecs[b.Kind].half), [2]enemyID{a.ID, b.ID}
					if a.Kind.OnGround() && b.Kind.OnGround() && a.exposed() && a.Pos.Sub(b.Pos).Inside(reach) && !met[pair] {
						met[pair] = true
						t.Errorf("stage %d, step %d: a %s meets a %s at %d, %d", index+1, g.state.Mission.Clock,
							enemySpecs[a.Kind].name, enemySpecs[b.Kind].name, a.Pos.X/Pixel, a.Pos.Y/Pixel)
					}
				}
			}
		}
	}
}

func TestWavesPlayOutEvenWhenTheTargetIsMet(t *testing.T) {
	g := watch(0)
	g.award(0, int32(g.Status().StageTarget))
	if g.run(110*StepsPerSecond, Input{})[StageCleared] != 0 {
		t.Fatal("cleared before the waves were over")
	}
	events := g.run(20*StepsPerSecond, Input{})
	terrain, _ := g.Ground()
	if s := g.Status(); events[StageCleared] != 1 || events[StageStarted] != 1 || s.Stage != 2 || s.StagesCleared != 1 || s.StagePoints != 0 || terrain != Sea {
		t.Errorf("%v, %+v", events, s)
	}
}

func TestReinforcementsComeUntilTheTargetIsMet(t *testing.T) {
	g := watch(0)
	g.run(200*StepsPerSecond, Input{})
	before := g.state.LastID
	if events := g.run(20*StepsPerSecond, Input{}); events[StageCleared] != 0 || g.state.LastID == before {
		t.Fatalf("short of the target: %v, and %d new enemies", events, g.state.LastID-before)
	}
	g.award(0, int32(g.Status().StageTarget))
	if g.run(12*StepsPerSecond, Input{})[StageCleared] != 1 {
		t.Error("not cleared once the target was met")
	}
}

func TestLosingOnTheStepThatClearsAStageIsOneTransition(t *testing.T) {
	g := New(Config{})
	stage := g.state.Mission.stage()
	g.state.Mission.Waves.Next, g.state.Mission.Points = int32(len(stage.waves)), stage.target
	g.state.Fighters[0].Lives, g.state.Fighters[0].Shield = 1, false
	g.place(Scout, startX, startY)
	events := g.run(600, Input{})
	if events[EnemyDestroyed] != 1 || events[GameOver] != 1 || events[StageCleared]+events[StageStarted] != 0 {
		t.Errorf("events %v, want the kill and the end of the game alone", events)
	}
}

func TestAMistakeInStageDataIsNamed(t *testing.T) {
	const good = `{"terrain": "sea", "waves": [{"enemy": "scout", "path": "dive", "side": "left", "drop": "gun", "formation": "vee"}]}`
	for _, word := range []string{"sea", "scout", "dive", "left", "gun", "vee", "enemy"} {
		_, err := loadStages(fstest.MapFS{
			"v/paths.json":   {Data: []byte(`[{"name": "dive", "legs": [{"speed": 1}]}]`)},
			"v/stage-1.json": {Data: []byte(strings.Replace(good, word, "typo", 1))},
		}, "v")
		if err == nil || !strings.Contains(err.Error(), `"typo"`) || !strings.Contains(err.Error(), "stage-1.json") {
			t.Errorf("misspelling %q gave %v", word, err)
		}
	}
}
