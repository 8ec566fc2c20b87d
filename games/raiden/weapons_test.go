package raiden

import (
	"slices"
	"testing"

	"recess/games/raiden/internal/fixed"
)

func TestEachLevelOfEachGunIsStrongerAndHitsStraightAhead(t *testing.T) {
	damageTo := func(gun Gun, level int32, kind EnemyKind, y int32) int32 {
		g := emptySky(1)
		g.state.Fighters[0].Arms = arms{Gun: gun, GunLevel: level, Homing: 1}
		g.state.Fighters[0].Reload.Homing = longestTimer
		target := g.place(kind, startX, y)
		target.Armour = mostArmour
		g.run(4*StepsPerSecond, firing)
		return mostArmour - target.Armour
	}
	var weaker [2]int32
	for level := int32(1); level <= GunLevels; level++ {
		for gun := Vulcan; gun <= Laser; gun++ {
			near, far := damageTo(gun, level, Gunship, 440), damageTo(gun, level, Seeker, 40)
			if near <= weaker[gun] || far == 0 {
				t.Errorf("gun %d, level %d: %d damage after %d, and %d to a small, far target", gun, level, near, weaker[gun], far)
			}
			weaker[gun] = near
		}
		if weaker[Laser] <= weaker[Vulcan] {
			t.Errorf("level %d: the laser is not the stronger: %v", level, weaker)
		}
	}
}

func TestTheLaserStopsAtTheFirstEnemyAhead(t *testing.T) {
	g := emptySky(1)
	g.state.Fighters[0].Arms.Gun, g.state.Fighters[0].Reload.Homing = Laser, longestTimer
	far, near, behind := g.place(Bomber, startX, 100), g.place(Bomber, startX+30, 300), g.place(Bomber, startX, 615)
	full := far.Armour
	if g.run(30, firing); near.Armour == full || far.Armour != full || behind.Armour != full || !g.Fighter(0).BeamBlocked {
		t.Errorf("armour %d, %d and %d of %d", far.Armour, near.Armour, behind.Armour, full)
	}
	if g.run(int(v1.beamSteps), Input{}); g.Fighter(0).BeamOn {
		t.Error("the beam is still on after the key was let go")
	}
}

func TestRocketsFlyStraightOnTopOfHomingMissiles(t *testing.T) {
	g := emptySky(1)
	g.state.Fighters[0].Arms.Rockets = 1
	g.place(Bomber, 60, 200)
	events := g.run(30, firing)
	for missile := range g.Missiles() {
		if missile.Rocket != (missile.Heading == 0) {
			t.Errorf("%+v", missile)
		}
	}
	if events[RocketLaunched] != 1 || events[MissileLaunched] != 1 || len(g.state.Missiles) != 4 {
		t.Errorf("%v, %d missiles", events, len(g.state.Missiles))
	}
}

func TestEnemiesThatLeaveSomethingBehind(t *testing.T) {
	g := emptySky(1)
	g.place(Turret, 100, 160)
	g.place(Turret, 300, 100)
	g.place(Scout, 100, 120)
	g.damage(g.place(FuelTank, 100, 100), 99, 0, fixed.Vec{})
	g.damage(g.place(Asteroid, 300, 300), 99, 0, fixed.Vec{})
	g.Step()
	var left []EnemyKind
	for e := range g.Enemies() {
		left = append(left, e.Kind)
	}
	if want := []EnemyKind{Turret, Scout, Shard, Shard, Shard, Shard}; !slices.Equal(left, want) {
		t.Errorf("kinds %v are left, want %v", left, want)
	}
}

func TestATapFiresOnceEvenWhileTheGunReloads(t *testing.T) {
	g := emptySky(1)
	if events := g.run(1, firing); events[VulcanFired] != 1 || events[MissileLaunched] != 1 {
		t.Fatalf("the first tap gave %v, want a shot and missiles", events)
	}
	g.Step()
	g.Step(firing)
	if shots := g.run(60, Input{})[VulcanFired]; shots != 1 {
		t.Errorf("the second tap gave %d shots", shots)
	}
}

func TestHeldFireRepeatsAndStopsOnRelease(t *testing.T) {
	g := emptySky(1)
	if held, released := g.run(10*int(v1.gunReload)-2, firing), g.run(60, Input{}); held[VulcanFired] != 10 || released[VulcanFired] != 0 {
		t.Errorf("held: %v; released: %v", held, released)
	}
}

func TestShotsHitOnlyWhatIsAheadAndInView(t *testing.T) {
	for place, hit := range map[[2]int32]bool{
		{startX, 100}: true, {startX + 40, 100}: false, {startX, startY + 50}: false, {startX, -5}: false,
	} {
		g := emptySky(1)
		g.state.Fighters[0].Reload.Homing = longestTimer
		g.place(Scout, place[0], place[1])
		if got := g.run(120, firing)[EnemyDestroyed] == 1; got != hit {
			t.Errorf("a scout at %v: destroyed = %v", place, got)
		}
	}
}

func TestAKillCountsOnceAndShotsPassThroughTheWreck(t *testing.T) {
	g := emptySky(1)
	e := g.place(Scout, 100, 100)
	e.Armour, e.Cargo = 1, cargo{Loaded: true, Bonus: BombBonus}
	near := shot{Level: 1, Pos: fixed.Pixels(100, 110)}
	g.state.Shots = []shot{near, near}
	events := g.run(1, Input{})
	if events[EnemyDestroyed] != 1 || g.Status().Score != 100 || len(g.state.Shots) != 1 {
		t.Errorf("%v, score %d, %d shots left", events, g.Status().Score, len(g.state.Shots))
	}
	if len(g.state.Bonuses) != 1 || g.state.Bonuses[0].Kind != BombBonus {
		t.Errorf("it dropped %v, want its cargo", g.state.Bonuses)
	}
}

func TestMissilesDestroyAnEnemyWhereverItIs(t *testing.T) {
	for x := int32(20); x < Width; x += 20 {
		for y := int32(100); y < Height-10; y += 20 {
			g := emptySky(1)
			g.state.Fighters[0].Safe = longestTimer
			g.place(Scout, x, y)
			g.launchHoming(0)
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
	g.launchHoming(0)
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
			g.launchHoming(0)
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
		{100, 100}: true, {100, -20}: false, {-20, 100}: false, {startX, startY - 90}: false,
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
