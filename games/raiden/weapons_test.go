package raiden

import (
	"testing"

	"recess/games/raiden/internal/fixed"
)

func TestEachGunLevelIsStrongerAndFiresOneShotStraightAhead(t *testing.T) {
	var weaker int32
	for level := int32(1); level <= 5; level++ {
		g := emptySky(1)
		g.state.Fighters[0].Gun = level
		g.Step(firing)
		g.run(20, Input{})
		var power, ahead int32
		for shot := range g.Shots() {
			power += shotDamage[shot.Kind]
			if shot.Pos.X == startX*Pixel {
				ahead++
			}
		}
		if power <= weaker || ahead != 1 {
			t.Errorf("level %d: power %d after %d, and %d shots straight ahead", level, power, weaker, ahead)
		}
		weaker = power
	}
}

func TestATapFiresOnceEvenWhileTheGunReloads(t *testing.T) {
	g := emptySky(1)
	if events := g.run(1, firing); events[GunFired] != 1 || events[MissileLaunched] != 1 {
		t.Fatalf("the first tap gave %v, want a shot and missiles", events)
	}
	g.Step()
	g.Step(firing)
	if shots := g.run(60, Input{})[GunFired]; shots != 1 {
		t.Errorf("the second tap gave %d shots", shots)
	}
}

func TestHeldFireRepeatsAndStopsOnRelease(t *testing.T) {
	g := emptySky(1)
	if held, released := g.run(10*gunReload-2, firing), g.run(60, Input{}); held[GunFired] != 10 || released[GunFired] != 0 {
		t.Errorf("held: %v; released: %v", held, released)
	}
}

func TestShotsHitOnlyWhatIsAheadAndInView(t *testing.T) {
	for place, hit := range map[[2]int32]bool{
		{startX, 100}: true, {startX + 40, 100}: false, {startX, startY + 50}: false, {startX, -5}: false,
	} {
		g := emptySky(1)
		g.state.Fighters[0].MissileReload = longestTimer
		g.place(Scout, place[0], place[1])
		if got := g.run(120, firing)[EnemyDestroyed] == 1; got != hit {
			t.Errorf("a scout at %v: destroyed = %v", place, got)
		}
	}
}

func TestAKillCountsOnceAndShotsPassThroughTheWreck(t *testing.T) {
	g := emptySky(1)
	e := g.place(Scout, 100, 100)
	e.Armour, e.Cargo = 1, cargo{Loaded: true, Bonus: GunBonus}
	near := shot{Pos: fixed.Pixels(100, 110)}
	g.state.Shots = []shot{near, near}
	events := g.run(1, Input{})
	if events[EnemyDestroyed] != 1 || g.Status().Score != 100 || len(g.state.Shots) != 1 {
		t.Errorf("%v, score %d, %d shots left", events, g.Status().Score, len(g.state.Shots))
	}
	if len(g.state.Bonuses) != 1 || g.state.Bonuses[0].Kind != GunBonus {
		t.Errorf("it dropped %v, want its cargo", g.state.Bonuses)
	}
}

func TestMissilesDestroyAnEnemyWhereverItIs(t *testing.T) {
	for x := int32(20); x < Width; x += 20 {
		for y := int32(100); y < Height-10; y += 20 {
			g := emptySky(1)
			g.state.Fighters[0].Safe = longestTimer
			g.place(Scout, x, y)
			g.launchMissiles(0)
			if g.run(3*StepsPerSecond, Input{})[EnemyDestroyed] != 1 {
				t.Errorf("a scout at %d, %d survived", x, y)
			}
		}
	}
}

func TestASalvoSharesOutItsTargets(t *testing.T) {
	g := emptySky(1)
	g.place(Scout, 60, 300)
	g.place(Scout, 400, 120)
	g.launchMissiles(0)
	g.Step()
	if first, second := g.state.Missiles[0].Target, g.state.Missiles[1].Target; first+second != 3 {
		t.Errorf("targets %d and %d, want one each", first, second)
	}
}

func TestAMissileWhoseTargetIsGoneTakesAnotherOrFliesOn(t *testing.T) {
	for name, remove := range map[string]func(*enemy){
		"dies":   func(e *enemy) { e.Armour = 0 },
		"leaves": func(e *enemy) { e.Pos.X = -40 * Pixel },
	} {
		for others := range 2 {
			g := emptySky(1)
			target := g.place(Bomber, 100, 200)
			g.launchMissiles(0)
			g.run(15, Input{})
			remove(target)
			for range others {
				g.place(Scout, 420, 150)
			}
			if kills := g.run(5*StepsPerSecond, Input{})[EnemyDestroyed]; kills != others || len(g.state.Missiles) > 0 {
				t.Errorf("the target %s, with %d others: %d kills, %d missiles left", name, others, kills, len(g.state.Missiles))
			}
		}
	}
}

func TestEnemiesFireOnlyInViewAndFromADistance(t *testing.T) {
	for place, fires := range map[[2]int32]bool{
		{100, 100}: true, {100, -20}: false, {-20, 100}: false, {startX, startY - 100}: false,
	} {
		g := emptySky(1)
		g.place(Helicopter, place[0], place[1]).Reload = 0
		if got := g.run(200, Input{})[EnemyFired] > 0; got != fires {
			t.Errorf("a helicopter at %v: fired = %v", place, got)
		}
	}
}

func TestGroundTargetsMoveWithTheGround(t *testing.T) {
	g := emptySky(1)
	turret := g.place(Turret, 100, 100)
	g.run(50, Input{})
	if _, scrolled := g.Ground(); scrolled == 0 || turret.Pos != fixed.Pixels(100, 100+int32(scrolled)) {
		t.Errorf("the ground scrolled %d and the turret is at %v", scrolled, turret.Pos)
	}
}
