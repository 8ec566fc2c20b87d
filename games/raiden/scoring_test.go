package raiden

import (
	"slices"
	"testing"

	"recess/games/raiden/internal/fixed"
)

var v2 = rulesetOf(2)

// calm is emptySky under version 2.
func calm(crafts ...Craft) *Game {
	config := Config{Rules: 2, Difficulty: Normal, Fighters: len(crafts)}
	copy(config.Crafts[:], crafts)
	g := New(config)
	g.state.Mission.Waves.Step = -1 << 20
	return g
}

// paid plays some steps, and returns the points of each event of one kind.
func (g *Game) paid(kind EventKind, steps int, input Input) (points []int) {
	for range steps {
		for _, event := range g.Step(input) {
			if event.Kind == kind {
				points = append(points, event.Points)
			}
		}
	}
	return points
}

func (g *Game) takeMedal() int {
	g.dropBonus(Medal, g.state.Fighters[0].Pos)
	return g.paid(BonusCollected, 1, Input{})[0]
}

func TestAChainOfMedalsGrowsUntilOneIsMissed(t *testing.T) {
	g := calm()
	var worth []int
	for range 25 {
		worth = append(worth, g.takeMedal())
	}
	if !slices.IsSorted(worth) || worth[0] != 200 || worth[18] == worth[19] || worth[24] != 10_000 || g.Status().Chain != 20 {
		t.Fatalf("medals gave %v", worth)
	}
	g.dropBonus(BombBonus, fixed.Pixels(30, 600))
	if g.run(200, Input{})[ChainBroken] != 0 {
		t.Error("another bonus broke the chain")
	}
	g.dropBonus(Medal, fixed.Pixels(30, 600))
	if broken := g.run(200, Input{})[ChainBroken]; broken != 1 || g.takeMedal() != 200 {
		t.Errorf("a missed medal broke the chain %d times", broken)
	}
}

func TestABulletIsGrazedOnceAndOnlyAtRisk(t *testing.T) {
	for safe, want := range map[int32]int{0: 3, 100: 0} {
		g := calm()
		g.state.Fighters[0].Safe = safe
		for _, aside := range []int32{-20, 12, 24, 40} {
			g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(startX+aside, startY)})
		}
		if got := g.paid(Grazed, 60, Input{}); len(got) != want || g.Status().Score != int64(50*want) {
			t.Errorf("safe for %d steps: %v", safe, got)
		}
	}
}

func TestALargeEnemyPaysDoubleForThreeSeconds(t *testing.T) {
	for _, c := range []struct {
		kind  EnemyKind
		after int
		want  int64
	}{{Bomber, 170, 2000}, {Bomber, 190, 1000}, {Scout, 1, 100}} {
		g := calm()
		e := g.place(c.kind, 100, 100)
		g.run(c.after, Input{})
		if g.damage(e, mostArmour, 0, e.Pos); g.Status().Score != c.want {
			t.Errorf("%+v gave %d", c, g.Status().Score)
		}
	}
}

func (g *Game) send(t *testing.T, w wave) {
	t.Helper()
	s, err := g.rules.compile([]wave{w}, g.rules.leastSquad)
	if err != nil {
		t.Fatal(err)
	}
	for i := range s {
		g.addEnemy(&s[i])
	}
}

func TestOnlyAWholeFormationPays(t *testing.T) {
	for kills, want := range map[int]int64{5: 500, 6: 600 + 600} {
		g := calm()
		g.send(t, wave{Enemy: "scout", Path: "dive", Place: 60, Count: 3, Side: bothSides})
		for i := range kills {
			g.damage(&g.state.Enemies[i], mostArmour, 0, fixed.Vec{})
		}
		if g.Status().Score != want || len(g.state.Bonuses) != kills-5 {
			t.Errorf("%d kills gave %d and %d medals", kills, g.Status().Score, len(g.state.Bonuses))
		}
	}
}

func TestASecretOpensUnderAFighterAndNotToShots(t *testing.T) {
	g := calm()
	g.place(Secret, startX, startY-200)
	if events := g.run(150, firing); events[SecretFound]+events[EnemyHit] != 0 {
		t.Fatalf("from afar: %v", events)
	}
	if found := g.paid(SecretFound, 45, Input{}); !slices.Equal(found, []int{5000}) || len(g.state.Bonuses)+g.Status().Chain != 3 {
		t.Errorf("found %v, with %d medals", found, len(g.state.Bonuses))
	}
}

func TestExtraLivesComeByEachPlayersScore(t *testing.T) {
	g := calm(Kestrel, Ox)
	var at []int64
	for range 160 {
		before := g.Fighter(1).Lives
		if g.award(1, 10_000); g.Fighter(1).Lives > before {
			at = append(at, g.Fighter(1).Score)
		}
	}
	if !slices.Equal(at, []int64{200_000, 600_000, 1_200_000}) || g.Fighter(0).Lives != 3 {
		t.Errorf("lives came at %v, and the other player has %d", at, g.Fighter(0).Lives)
	}
}

// Stalling can earn only by grazing, and by what is let out or sent meanwhile.
func TestStallingNeverPays(t *testing.T) {
	if v2.grazePoints >= v2.grazeRest*v2.speedPointsAStep {
		t.Error("grazing pays as well as speed")
	}
	for i, stage := range v2.stages {
		if slices.ContainsFunc(stage.reinforcements, func(s spawn) bool { return s.squad > 0 || s.cargo.Loaded }) {
			t.Errorf("mission %d: reinforcements bring more than their own points", i+1)
		}
		for _, midBoss := range []bool{true, false} {
			practice := Practice{Mission: i + 1, MidBoss: midBoss, BossOnly: !midBoss}
			if prompt, late := stall(practice, 5), stall(practice, 20); late >= prompt {
				t.Errorf("%+v: %d points after 5 s, and %d after 20 s", practice, prompt, late)
			}
		}
	}
}

// stall returns the score of a perfect staller: it grazes at every chance and downs all that is let out,
// and destroys the boss after some seconds.
func stall(practice Practice, seconds int) int64 {
	practice.NoDeaths = true
	g := New(Config{Rules: 2, Difficulty: Hard, Practice: practice})
	for s := g.Status(); !s.Over && !g.state.Mission.Passed; s = g.Status() {
		for i := range g.state.Enemies {
			if e := &g.state.Enemies[i]; e.Kind != bossPart || e.Part == 0 && s.PhaseSteps == seconds*StepsPerSecond {
				g.damage(e, mostArmour, 0, e.Pos)
			}
		}
		g.state.Fighters[0].Safe, g.state.Bullets = 0, g.state.Bullets[:0]
		if s.Phase == BossFight {
			g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(startX+20, startY)})
		}
		g.Step()
	}
	return g.Status().Score
}

func TestReinforcementsGiveNoMoreThanTheTargetLacks(t *testing.T) {
	for mission := 1; mission <= Missions; mission++ {
		g := New(Config{Rules: 2, Practice: Practice{Mission: mission, NoDeaths: true, BossOnly: true}})
		g.state.Mission.Phase, g.state.Mission.Points, g.state.Mission.Passed = Waves, 0, true
		for g.Status().Phase == Waves {
			for i := range g.state.Enemies {
				if e := &g.state.Enemies[i]; g.exposed(e) {
					g.damage(e, mostArmour, 0, e.Pos)
				}
			}
			g.Step()
		}
		if s := g.Status(); s.Score > s.Target*11/10 || s.Score >= v2.offer(g.stage().waves) {
			t.Errorf("mission %d: reinforcements gave %d for a target of %d", mission, s.Score, s.Target)
		}
	}
}

func TestABossBarAnswersEveryHitOnEveryPart(t *testing.T) {
	for mission := 1; mission <= Missions; mission++ {
		g := New(Config{Rules: 2, Practice: Practice{Mission: mission, BossOnly: true, NoDeaths: true}})
		g.run(5*StepsPerSecond, Input{})
		for i := len(g.state.Enemies) - 1; i > 0; i-- {
			for e := &g.state.Enemies[i]; e.Kind == bossPart && e.Armour > 0; {
				before, _ := g.Boss()
				g.damage(e, 1, 0, e.Pos)
				g.removeWrecks()
				if after, _ := g.Boss(); after.Health >= before.Health {
					t.Fatalf("mission %d, part %d with %d left: from %d to %d", mission, e.Part, e.Armour, before.Health, after.Health)
				}
			}
		}
	}
}
