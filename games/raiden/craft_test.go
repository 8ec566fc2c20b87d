package raiden

import (
	"slices"
	"testing"

	"recess/games/raiden/internal/fixed"
)

func TestEachCraftHasItsOwnSpeedGunsAndBombWithAStraightGunAndHomingMissiles(t *testing.T) {
	speeds, guns, bombs := map[int32]bool{}, map[[2]Gun]bool{}, map[BombKind]bool{}
	for craft := Kestrel; craft <= Ox; craft++ {
		g := calm(craft)
		g.Step(Input{Move: Point{X: 100 * Pixel}})
		speeds[g.Fighter(0).Pos.X], guns[craft.Guns()], bombs[g.Fighter(0).Bomb] = true, true, true
		ahead := g.place(Bomber, g.Fighter(0).Pos.X/Pixel, 60)
		ahead.Armour = mostArmour
		if events := g.run(60, firing); events[EnemyHit] < 4 || events[MissileLaunched] == 0 {
			t.Errorf("craft %d: %v", craft, events)
		}
	}
	if len(speeds) != 3 || len(guns) != 3 || len(bombs) != 3 {
		t.Errorf("speeds %v, guns %v, bombs %v", speeds, guns, bombs)
	}
}

func TestAGunBonusTurnsIntoWhatThePlayersCanCarry(t *testing.T) {
	for _, c := range []struct {
		crafts []Craft
		want   []BonusKind
	}{
		{[]Craft{Kestrel}, []BonusKind{VulcanBonus, LaserBonus, VulcanBonus}},
		{[]Craft{Swift}, []BonusKind{LaserBonus, ArcBonus, LaserBonus}},
		{[]Craft{Swift, Ox}, []BonusKind{VulcanBonus, LaserBonus, ArcBonus}},
	} {
		g := calm(c.crafts...)
		g.dropBonus(VulcanBonus, fixed.Pixels(240, 0))
		var got []BonusKind
		for range 3 {
			got = append(got, g.state.Bonuses[0].Kind)
			g.run(int(v2.turnSteps), Input{})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("for %v it was %v", c.crafts, got)
		}
	}
	g := calm(Swift)
	if g.take(&g.state.Fighters[0], VulcanBonus); g.Fighter(0).Gun != Laser || g.Fighter(0).GunLevel != 2 {
		t.Errorf("another craft's gun gave %+v", g.Fighter(0))
	}
}

func TestTheArcHoldsItsEnemyAndThenTakesTheNext(t *testing.T) {
	g := calm(Swift)
	g.state.Fighters[0].Arms.Gun, g.state.Fighters[0].Reload.Homing = Arc, longestTimer
	first := g.place(Bomber, 60, 300).Pos
	g.run(5, firing)
	second := g.place(Bomber, startX, 400).Pos
	var ends []Point
	for range 10 * StepsPerSecond {
		if g.Step(firing); g.Fighter(0).BeamBlocked {
			ends = append(ends, g.Fighter(0).ArcEnd)
		}
	}
	if ends = slices.Compact(ends); !slices.Equal(ends, []Point{Point(first), Point(second)}) || len(g.state.Enemies) > 0 {
		t.Errorf("it locked on %v, and left %d", ends, len(g.state.Enemies))
	}
}

func TestAChargedShotGoesThroughEnemiesAndBullets(t *testing.T) {
	for rest, want := range map[int]int{30: 0, 60: 3} {
		g := calm(Kestrel)
		g.state.Fighters[0].Reload.Homing = longestTimer
		g.run(rest, Input{})
		for i := range int32(3) {
			g.place(Helicopter, startX, 100+100*i)
		}
		g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(startX, 450)})
		g.Step(firing)
		if kills := g.run(40, Input{})[EnemyDestroyed]; kills != want || (len(g.state.Bullets) == 0) != (want > 0) {
			t.Errorf("after %d steps of rest: %d kills, %d bullets", rest, kills, len(g.state.Bullets))
		}
	}
}

func TestEachBombBurnsItsOwnShape(t *testing.T) {
	places := [...]Point{{startX, 60}, {startX - 120, startY}, {30, 60}}
	for craft, want := range map[Craft][3]bool{Kestrel: {true, true, true}, Swift: {true, false, false}, Ox: {false, true, false}} {
		g := calm(craft)
		for _, at := range places {
			g.place(Bomber, at.X, at.Y).Armour = mostArmour
		}
		g.state.Bullets = append(g.state.Bullets, bullet{Pos: fixed.Pixels(30, 30)})
		g.run(40, Input{Buttons: Bomb})
		var burnt [3]bool
		for i, e := range g.state.Enemies {
			burnt[i] = e.Armour < mostArmour
		}
		if burnt != want || len(g.state.Bullets) > 0 {
			t.Errorf("craft %d burnt %v, and left %d bullets", craft, burnt, len(g.state.Bullets))
		}
	}
}

func TestALostFighterLeavesItsLevelsBehindAndItsPlayerCanRejoin(t *testing.T) {
	g := calm(Kestrel, Ox)
	f := &g.state.Fighters[1]
	f.Lives, f.Shield, f.Arms = 1, false, v2.armsOfPower(Arc, 4)
	g.shootAt(1)
	if g.Step(Input{Buttons: Continue}); f.Lives != 0 || f.Craft != Ox || len(g.state.Bonuses) != 2 || g.state.Bonuses[0].Kind != ArcBonus {
		t.Fatalf("%+v left %+v", *f, g.state.Bonuses)
	}
	if g.Step(Input{Buttons: Continue}); g.Status().Continues != 0 {
		t.Error("the other player's button continued")
	}
	if g.Step(Input{}, Input{Buttons: Continue}); f.Lives != 3 || g.Status().Continues != 1 {
		t.Errorf("%d lives and %d continues", f.Lives, g.Status().Continues)
	}
}
