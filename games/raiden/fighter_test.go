package raiden

import (
	"math"
	"testing"

	"recess/games/raiden/internal/fixed"
)

func TestMovementHasOneSpeedAndNoInertia(t *testing.T) {
	far := Point{0, math.MinInt32}
	for name, c := range map[string]struct {
		input Input
		want  Point
	}{
		"straight":    {Input{Move: Point{FighterSpeed, 0}}, Point{FighterSpeed, 0}},
		"diagonal":    {Input{Move: Point{-FighterSpeed, -FighterSpeed}}, Point{-814, -814}},
		"gentle":      {Input{Move: Point{10, -20}}, Point{10, -20}},
		"absurd":      {Input{Move: far}, Point{0, -FighterSpeed}},
		"slow":        {Input{Move: far, Buttons: Slow}, Point{0, -SlowSpeed}},
		"by a finger": {Input{Move: far, Buttons: Drag}, Point{0, -3 * FighterSpeed}},
	} {
		g := emptySky(1)
		g.Step(c.input)
		g.run(10, Input{})
		if got := Point(g.state.Fighters[0].Pos.Sub(fixed.Pixels(startX, startY))); got != c.want {
			t.Errorf("%s: moved %v, want %v", name, got, c.want)
		}
	}
}

func TestTheShieldTakesOneHitAndTheNextCostsALifeAndSomePower(t *testing.T) {
	g := emptySky(1)
	g.state.Fighters[0].Arms, g.state.Fighters[0].Bombs = arms{Gun: Laser, GunLevel: 4, Homing: 1, Rockets: 2}, 0
	g.shootAt(0)
	g.shootAt(0)
	if events, f := g.run(1, Input{}), g.Fighter(0); events[ShieldLost] != 1 || f.Shield || f.Lives != 3 {
		t.Fatalf("two bullets at once gave %v and %+v, want one hit on the shield", events, f)
	}

	g.run(int(v1.safeAfterShield), Input{})
	g.shootAt(0)
	g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(50, 50)})
	g.run(1, Input{})
	if f := g.Fighter(0); f.Lives != 2 || f.Flying || f.Bombs != 3 ||
		g.state.Fighters[0].Arms != (arms{Gun: Laser, GunLevel: 3, Homing: 1, Rockets: 1}) || len(g.state.Bullets) > 0 {
		t.Fatalf("after a death: %+v and %d bullets", f, len(g.state.Bullets))
	}

	g.run(int(v1.awaySteps), Input{})
	g.shootAt(0)
	if events := g.run(3*StepsPerSecond-1, Input{}); len(events) > 0 || !g.Fighter(0).Flying {
		t.Errorf("in the three safe seconds: %v", events)
	}
	if events := g.run(1, Input{}); events[ShieldLost] != 1 {
		t.Errorf("after them: %v, want a hit on a new shield", events)
	}
}

func TestWhatHurtsAFighter(t *testing.T) {
	bulletAt := func(x int32) func(*Game) {
		return func(g *Game) { g.state.Bullets = []bullet{{Pos: fixed.Pixels(x, startY)}} }
	}
	for name, c := range map[string]struct {
		arrange func(*Game)
		hurts   bool
	}{
		"a bullet at the cockpit": {bulletAt(startX + 5), true},
		"a bullet over the wing":  {bulletAt(startX + 8), false},
		"an aircraft":             {func(g *Game) { g.place(Scout, startX, startY) }, true},
		"a tank below":            {func(g *Game) { g.place(Tank, startX, startY) }, false},
		"a ship below":            {func(g *Game) { g.place(Cruiser, startX, startY) }, false},
	} {
		g := emptySky(1)
		c.arrange(g)
		if hurt := g.run(1, Input{})[ShieldLost] == 1; hurt != c.hurts {
			t.Errorf("%s: hurt = %v", name, hurt)
		}
	}
}

func TestTheGameEndsOnceWithTheLastFighterAndItsResultStands(t *testing.T) {
	g := emptySky(2)
	for player := range 2 {
		g.state.Fighters[player].Lives, g.state.Fighters[player].Shield = 1, false
		g.shootAt(player)
		if got := g.run(1, firing)[GameOver]; got != player {
			t.Fatalf("%d GameOver events after fighter %d was lost", got, player)
		}
	}
	result := g.Status()
	g.place(Scout, 160, 300)
	if events := g.run(300, firing); len(events) > 0 || g.Status() != result || !result.Over {
		t.Errorf("after the end: %v, and %+v became %+v", events, result, g.Status())
	}
}

func TestOneFightersDeathDoesNotSaveTheOther(t *testing.T) {
	g := emptySky(2)
	for player := range 2 {
		g.state.Fighters[player].Shield = false
		g.shootAt(player)
	}
	if lost := g.run(1, Input{})[FighterLost]; lost != 2 {
		t.Errorf("%d fighters lost, want both", lost)
	}
}

func TestContinueRevivesAllPlayersOnlyOnceTheGameIsLost(t *testing.T) {
	g, resume := emptySky(2), Input{Buttons: Continue}
	for player := range 2 {
		if g.run(1, resume)[Continued] != 0 {
			t.Fatal("continued a game that was not lost")
		}
		g.state.Fighters[player].Lives, g.state.Fighters[player].Shield = 1, false
		g.shootAt(player)
		g.Step()
	}
	events, status := g.run(int(v1.awaySteps), resume), g.Status()
	if events[Continued] != 1 || events[FighterReturned] != 2 || status.Over || status.Continues != 1 || g.Fighter(1).Lives != 3 {
		t.Errorf("%v, %+v", events, status)
	}
}

func TestBonuses(t *testing.T) {
	weak := fighter{Lives: 3, Arms: arms{GunLevel: 1, Homing: 1}}
	full := fighter{Lives: v1.maxLives, Bombs: v1.maxBombs, Shield: true, Arms: arms{GunLevel: 5, Homing: 4, Rockets: 4}}
	collect := func(f fighter, kind BonusKind) fighter {
		g := emptySky(1)
		f.Pos = g.startingPlace(0)
		g.state.Fighters[0] = f
		g.dropBonus(kind, fixed.Pixels(startX+32, startY))
		g.run(2, Input{})
		g.state.Fighters[0].Pos = fixed.Vec{}
		return g.state.Fighters[0]
	}
	for kind, improve := range map[BonusKind]func(*fighter){
		VulcanBonus: func(f *fighter) { f.Arms.GunLevel = 2 },
		LaserBonus:  func(f *fighter) { f.Arms.Gun, f.Arms.GunLevel = Laser, 2 },
		HomingBonus: func(f *fighter) { f.Arms.Homing = 2 },
		RocketBonus: func(f *fighter) { f.Arms.Rockets = 1 },
		BombBonus:   func(f *fighter) { f.Bombs = 1 },
		ShieldBonus: func(f *fighter) { f.Shield = true },
		LifeBonus:   func(f *fighter) { f.Lives = 4 },
		Medal:       func(f *fighter) { f.Medals, f.Score = 1, 500 },
	} {
		want := weak
		improve(&want)
		if got := collect(weak, kind); got != want {
			t.Errorf("%s gave %+v, want %+v", bonusNames[kind], got, want)
		}
		if got := collect(full, kind); kind != Medal && got.Score != int64(v1.sparePoints) {
			t.Errorf("a spare %s gave %+v", bonusNames[kind], got)
		}
	}
}

func TestWeaponBonusesTurnIntoTheOtherWeapon(t *testing.T) {
	for before, after := range map[BonusKind]BonusKind{VulcanBonus: LaserBonus, RocketBonus: HomingBonus, BombBonus: BombBonus} {
		g := emptySky(1)
		g.dropBonus(before, fixed.Pixels(100, 0))
		if g.run(int(v1.turnSteps), Input{}); g.state.Bonuses[0].Kind != after {
			t.Errorf("%s became %s", bonusNames[before], bonusNames[g.state.Bonuses[0].Kind])
		}
	}
}

func TestABombClearsBulletsHurtsEnemiesAndGoesOnePerPress(t *testing.T) {
	g := emptySky(1)
	g.place(Turret, 40, 40)
	g.shootAt(0)
	g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(20, 20)})
	events := g.run(3*BlastSteps, Input{Buttons: Bomb})
	if f := g.Fighter(0); events[BombDropped] != 1 || events[BulletCleared] != 2 || events[EnemyDestroyed] != 1 || f.Bombs != 2 || !f.Shield {
		t.Fatalf("%v, %+v", events, f)
	}
	dropped := 0
	for range 5 {
		g.Step()
		dropped += g.run(BlastSteps, Input{Buttons: Bomb})[BombDropped]
	}
	if dropped != 2 {
		t.Errorf("%d more bombs, want the two that were left", dropped)
	}
}

func TestAGuessSparesOneFighterForOneStep(t *testing.T) {
	g := emptySky(2)
	for player := range g.state.Fighters {
		g.state.Fighters[player].Safe = 0
		g.state.Bullets = append(g.state.Bullets, bullet{Pos: g.state.Fighters[player].Pos})
	}
	if g.Guess(1); g.Fighter(0).Shield || !g.Fighter(1).Shield {
		t.Error("want only the first fighter hit")
	}
	if g.Step(); g.Fighter(1).Shield {
		t.Error("the second is still spared")
	}
}
