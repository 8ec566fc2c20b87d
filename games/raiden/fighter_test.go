package raiden

import (
	"math"
	"testing"

	"recess/games/raiden/internal/fixed"
)

func TestMovementHasOneSpeedAndNoInertia(t *testing.T) {
	for name, c := range map[string]struct{ move, want Point }{
		"straight": {Point{FighterSpeed, 0}, Point{FighterSpeed, 0}},
		"diagonal": {Point{-FighterSpeed, -FighterSpeed}, Point{-814, -814}},
		"gentle":   {Point{10, -20}, Point{10, -20}},
		"absurd":   {Point{0, math.MinInt32}, Point{0, -FighterSpeed}},
	} {
		g := emptySky(1)
		g.Step(Input{Move: c.move})
		g.run(10, Input{})
		if got := Point(g.state.Fighters[0].Pos.Sub(fixed.Pixels(startX, startY))); got != c.want {
			t.Errorf("%s: moved %v, want %v", name, got, c.want)
		}
	}
}

func TestTheShieldTakesOneHitAndTheNextCostsALifeAndSomePower(t *testing.T) {
	g := emptySky(1)
	g.state.Fighters[0].Gun, g.state.Fighters[0].Missiles = 4, 1
	g.shootAt(0)
	g.shootAt(0)
	if events, f := g.run(1, Input{}), g.Fighter(0); events[ShieldLost] != 1 || f.Shield || f.Lives != 3 {
		t.Fatalf("two bullets at once gave %v and %+v, want one hit on the shield", events, f)
	}

	g.run(safeAfterShield, Input{})
	g.shootAt(0)
	g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(50, 50)})
	g.run(1, Input{})
	if f := g.Fighter(0); f.Lives != 2 || f.Flying || f.GunLevel != 3 || f.MissileLevel != 1 || len(g.state.Bullets) > 0 {
		t.Fatalf("after a death: %+v and %d bullets", f, len(g.state.Bullets))
	}

	g.run(awaySteps, Input{})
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

func TestBonuses(t *testing.T) {
	weak := fighter{Lives: 3, Gun: 1, Missiles: 1}
	full := fighter{Lives: maxLives, Gun: 5, Missiles: 4, Shield: true}
	fullAndPaid := full
	fullAndPaid.Score = 1000
	for _, c := range []struct {
		kind         BonusKind
		before, want fighter
	}{
		{GunBonus, weak, fighter{Lives: 3, Gun: 2, Missiles: 1}},
		{MissileBonus, weak, fighter{Lives: 3, Gun: 1, Missiles: 2}},
		{ShieldBonus, weak, fighter{Lives: 3, Gun: 1, Missiles: 1, Shield: true}},
		{LifeBonus, weak, fighter{Lives: 4, Gun: 1, Missiles: 1}},
		{Medal, weak, fighter{Lives: 3, Gun: 1, Missiles: 1, Score: 500}},
		{GunBonus, full, fullAndPaid},
		{MissileBonus, full, fullAndPaid},
		{ShieldBonus, full, fullAndPaid},
		{LifeBonus, full, fullAndPaid},
	} {
		g := emptySky(1)
		c.before.Pos, c.want.Pos = g.startingPlace(0), g.startingPlace(0)
		g.state.Fighters[0] = c.before
		g.dropBonus(c.kind, fixed.Pixels(startX+32, startY))
		if events := g.run(2, Input{}); events[BonusCollected] != 1 || g.state.Fighters[0] != c.want {
			t.Errorf("%s: %v and %+v, want %+v", bonusNames[c.kind], events, g.state.Fighters[0], c.want)
		}
	}
}
