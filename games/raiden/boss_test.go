package raiden

import (
	"slices"
	"testing"

	"recess/games/raiden/internal/fixed"
)

func TestEveryBossHasPartsPhasesAndPatternsOfItsOwn(t *testing.T) {
	owners := map[weapon]BossKind{}
	var bosses []*bossSpec
	for i := range v2.stages {
		bosses = append(bosses, &v1.stages[i].boss, &v2.stages[i].boss, &v2.stages[i].midBoss.bossSpec)
	}
	for _, boss := range bosses {
		name := bossNames[boss.kind]
		if len(boss.parts) < 4 && boss.kind < Reaper || len(boss.parts) < 3 || len(boss.phases) < 2 || boss.phases[len(boss.phases)-1].until != 0 {
			t.Errorf("%s has %d parts and %d phases", name, len(boss.parts), len(boss.phases))
		}
		for i, phase := range boss.phases {
			if !slices.ContainsFunc(phase.attacks, func(a attack) bool { return a.guns[0] != nil }) {
				t.Errorf("%s is harmless in phase %d once its parts are gone", name, i+1)
			}
			for _, a := range phase.attacks {
				for _, w := range a.guns {
					if w == nil {
						continue
					}
					if owner, seen := owners[*w]; seen && owner != boss.kind {
						t.Errorf("%s and %s share %+v", name, bossNames[owner], *w)
					}
					owners[*w] = boss.kind
					// The lines of a warning are those of the first volley, so the rest must keep to them.
					if (&Game{rules: v1}).warning(w) > 0 && (w.Tracks || w.Spin != 0 || w.Scatter != 0 || w.Curve != 0) {
						t.Errorf("%s strays from its warning with %+v", name, *w)
					}
				}
			}
		}
	}
}

func TestNoBossFiresUnfairly(t *testing.T) {
	for mission := 1; mission <= Missions; mission++ {
		for phase := range int32(len(v1.stages[mission-1].boss.phases)) {
			g, warnedAt, fast := duel(mission), map[Angle]int{}, 0
			g.state.Mission.Boss.Phase = phase
			for step := range 25 * StepsPerSecond {
				g.state.Bullets = g.state.Bullets[:0]
				g.Step(Input{Move: Point(fixed.Angle(step * 300).Times(FighterSpeed / 2).Add(fixed.Vec{Y: -Pixel / 6}))})
				for warning := range g.Warnings() {
					if warning.StepsLeft == int(v1.warningSteps) {
						warnedAt[warning.Heading] = step
					}
				}
				for _, b := range g.state.Bullets {
					if !g.mayFireFrom(b.Pos.Sub(b.Velocity)) {
						t.Fatalf("mission %d: a bullet starts at %v", mission, b.Pos)
					}
					if b.Speed*100/g.pressure().bulletSpeed < perStep(v1.fastSpeed) {
						continue
					}
					fast++
					if at, warned := warnedAt[Angle(b.Heading)]; !warned || step-at < int(v1.warningSteps) {
						t.Fatalf("mission %d, step %d: no warning of %+v", mission, step, b)
					}
				}
			}
			t.Logf("mission %d, phase %d: %d fast bullets", mission, phase+1, fast)
		}
	}
}

func TestAPartThatIsShotOffFallsSilentAndWoundsTheCore(t *testing.T) {
	g := duel(1)
	before, _ := g.Boss()
	for i := range g.bossParts()[1:] {
		g.damage(&g.bossParts()[1+i], mostArmour, 0, fixed.Vec{})
	}
	volleys := 0
	for range 10 * StepsPerSecond {
		for _, event := range g.Step() {
			if event.Kind == BossFired && event.Part != 0 {
				t.Fatalf("part %d still fires", event.Part)
			} else if event.Kind == BossFired {
				volleys++
			}
		}
	}
	parts := slices.Collect(g.BossParts())
	if after, _ := g.Boss(); volleys == 0 || after.Health >= before.Health || parts[0].Destroyed || !parts[1].Destroyed {
		t.Errorf("%d volleys; %+v; %+v", volleys, after, parts)
	}
}

func (g *Game) runUntil(t *testing.T, kind EventKind) (seen []EventKind) {
	t.Helper()
	for range 2 * v1.bossPatience {
		for _, event := range g.Step() {
			if event.Kind >= BossEnraged {
				seen = append(seen, event.Kind)
			}
		}
		if slices.Contains(seen, kind) {
			return seen
		}
	}
	t.Fatalf("no event %d among %v", kind, seen)
	return nil
}

func TestTheTallyPaysForABossThatFellAndNotForOneThatWithdrew(t *testing.T) {
	for _, beaten := range []bool{true, false} {
		g := duel(2)
		g.state.Fighters[0].Medals = 4
		want := []TallyLine{{BossTally, 0, 0}, {MedalTally, 4, 4000}, {BombTally, 3, 3000}, {FlawlessTally, 1, 10_000}}
		wantEvents := []EventKind{BossWithdrew, MissionCleared}
		if beaten {
			g.damage(g.core(), mostArmour, 0, fixed.Vec{})
			want[0], wantEvents = TallyLine{BossTally, 1, 20_000}, []EventKind{BossDestroyed, BossExploded, MissionCleared}
		}
		events, score := g.runUntil(t, MissionCleared), g.Status().Score
		g.run(tallyLines*int(v1.tallyPace), Input{})
		got := slices.Collect(g.Tally())
		if !slices.Equal(events, wantEvents) || !slices.Equal(got, want) || g.Status().Score-score != int64(17_000+want[0].Points) {
			t.Errorf("beaten = %v: events %v, tally %v, %d points", beaten, events, got, g.Status().Score-score)
		}
		if g.runUntil(t, MissionStarted); g.Status().Mission != 3 || g.Status().MissionPoints != 0 || g.Fighter(0).Medals != 0 {
			t.Errorf("then %+v", g.Status())
		}
	}
}

func TestTheEighthBossLeadsToTheEndingAndAPracticeToItsEnd(t *testing.T) {
	for _, practice := range []bool{false, true} {
		g := duel(Missions)
		g.state.Practice = practice
		g.damage(g.core(), mostArmour, 0, fixed.Vec{})
		last := MissionStarted
		if practice {
			last = PracticeFinished
		}
		events, s := g.runUntil(t, last), g.Status()
		if slices.Contains(events, EndingStarted) == practice || s.Over != practice || s.Lost || s.MissionsCleared != Missions {
			t.Errorf("practice = %v: %v, %+v", practice, events, s)
		}
	}
}

func TestThePlayerAndTheBossDyingOnOneStepIsOneTransitionAtATime(t *testing.T) {
	for lives, want := range map[int32]EventKind{1: GameOver, 2: BossDestroyed} {
		g := duel(1)
		f := &g.state.Fighters[0]
		f.Lives, f.Shield, f.Safe, g.core().Armour = lives, false, 0, 1
		g.shootAt(0)
		g.state.Shots = append(g.state.Shots, shot{Level: 1, Pos: g.core().Pos})
		if events := g.run(1, Input{}); events[FighterLost] != 1 || events[want] != 1 || events[GameOver]+events[BossDestroyed] != 1 {
			t.Fatalf("%d lives: %v", lives, events)
		}
		g.run(600*int(2-lives), Input{})
		g.Step(Input{Buttons: Continue})
		if events := g.runUntil(t, MissionStarted); !slices.Contains(events, BossExploded) {
			t.Errorf("%d lives: then %v", lives, events)
		}
	}
}

func TestARetryAfterDyingInAPhaseChangeMeetsAFreshBoss(t *testing.T) {
	g := duel(1)
	fresh := g.Checksum()
	g.damage(&g.bossParts()[1], mostArmour, 0, fixed.Vec{})
	g.damage(g.core(), g.core().Armour-1, 0, fixed.Vec{})
	g.runUntil(t, BossEnraged)
	f := &g.state.Fighters[0]
	f.Lives, f.Shield, f.Safe = 1, false, 0
	g.shootAt(0)
	g.runUntil(t, GameOver)

	retry := duel(1)
	if boss, _ := retry.Boss(); boss.Phase != 1 || boss.Health != boss.FullHealth || retry.Checksum() != fresh {
		t.Errorf("the retry meets %+v", boss)
	}
}
