package raiden

import "recess/games/raiden/internal/fixed"

// Gun is a fighter's main weapon.
type Gun uint8

// The guns.
const (
	Vulcan Gun = iota // a spread of shots
	Laser             // one strong beam, straight ahead
	Arc               // a beam that locks on an enemy, and bends to follow it
)

// GunLevels is the highest level of both guns, in version 1 of the rules.
const GunLevels = 5

// barrel fires one shot, from offset pixels right of the nose, at degrees right of straight ahead.
type barrel struct {
	heavy           bool
	offset, degrees int32
}

// laser is one level of the laser. Its width is in pixels.
type laser struct{ damage, halfWidth int32 }

type shot struct {
	Player, Level uint8
	Heavy         bool
	Charged       bool
	Pos           fixed.Vec
	Heading       fixed.Angle
}

// beam is a fighter's laser or arc while it is on.
type beam struct {
	Steps   int32   // left
	Length  int32   // from the nose
	Blocked bool    // it ends on an enemy
	Target  enemyID // of the arc
}

// workWeapons remembers a tap that comes while the gun reloads, so that none is lost.
func (g *Game) workWeapons(player int, tapped bool) {
	f := &g.state.Fighters[player]
	reload := &f.Reload
	reload.Gun, reload.Homing, reload.Rockets = max(reload.Gun-1, 0), max(reload.Homing-1, 0), max(reload.Rockets-1, 0)
	if f.Beam.Steps--; f.Beam.Steps <= 0 {
		f.Beam = beam{}
	}
	f.FireOwed = f.FireOwed || tapped
	if f.Held&Fire == 0 && !f.FireOwed {
		g.buildCharge(player)
		return
	}
	if reload.Gun > 0 {
		return
	}
	reload.Gun, f.FireOwed = g.rules.gunReload, false
	g.releaseCharge(player)
	if f.Arms.Gun == Vulcan {
		g.fireBarrels(player, g.craft(f).vulcanLevels[f.Arms.GunLevel-1], false)
	} else {
		f.Beam.Steps = g.rules.beamSteps
	}
	g.emit(Event{Kind: [...]EventKind{Vulcan: VulcanFired, Laser: LaserFired, Arc: ArcFired}[f.Arms.Gun], Player: player, Pos: Point(f.Pos)})
	if reload.Homing == 0 {
		g.launchHoming(player)
	}
	if reload.Rockets == 0 && f.Arms.Rockets > 0 {
		g.launchRockets(player)
	}
}

// fireBarrels fires the middle barrel, and each of some others with its twin.
func (g *Game) fireBarrels(player int, barrels []barrel, charged bool) {
	f := &g.state.Fighters[player]
	fire := func(b barrel, side int32) {
		g.state.Shots = append(g.state.Shots, shot{
			Player: uint8(player), Level: uint8(f.Arms.GunLevel), Heavy: b.heavy, Charged: charged,
			Pos:     f.Pos.Add(fixed.Pixels(side*b.offset, b.offset/2-g.rules.noseLength)),
			Heading: fixed.Up.Turn(side * fixed.Degrees(b.degrees)),
		})
	}
	fire(barrel{heavy: true}, 0)
	for _, b := range barrels {
		fire(b, -1)
		fire(b, 1)
	}
}

func (g *Game) moveShots() {
	g.state.Shots = keep(g.state.Shots, func(s *shot) bool {
		s.Pos = s.Pos.Add(s.Heading.Times(g.rules.shotSpeed))
		return onField(s.Pos, 16)
	})
}

// hitEnemies spends each shot and missile on the first enemy that it touches, and works beams and bombs.
func (g *Game) hitEnemies() {
	g.indexTargets()
	g.state.Shots = keep(g.state.Shots, func(s *shot) bool {
		if s.Charged {
			g.pierce(s)
			return true
		}
		e := g.enemyAt(s.Pos)
		switch {
		case e == nil:
		case s.Heavy:
			g.damage(e, g.rules.heavyDamage, int(s.Player), s.Pos)
		default:
			g.damage(e, g.rules.lightDamage, int(s.Player), s.Pos)
		}
		return e == nil
	})
	g.state.Missiles = keep(g.state.Missiles, func(m *missile) bool {
		e := g.enemyAt(m.Pos)
		if e != nil {
			g.emit(Event{Kind: MissileExploded, Player: int(m.Player), Pos: Point(m.Pos)})
			g.damage(e, g.rules.missileSpec(m).damage, int(m.Player), m.Pos)
		}
		return e == nil
	})
	for player := range g.state.Fighters {
		g.burnWithBeam(player)
		g.spreadBlast(player)
	}
}

// burnWithBeam stretches a beam as far as the nearest enemy ahead.
func (g *Game) burnWithBeam(player int) {
	f := &g.state.Fighters[player]
	if f.Beam.Steps == 0 || f.Arms.Gun == Vulcan {
		return
	}
	if f.Arms.Gun == Arc {
		g.burnWithArc(player)
		return
	}
	level, nose := g.craft(f).laserLevels[f.Arms.GunLevel-1], f.Pos.Y-g.rules.noseLength*Pixel
	length := min(f.Beam.Length+g.rules.beamGrowth, Height*Pixel)
	var target *enemy
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		half, aside := g.spec(e).half, e.Pos.X-f.Pos.X
		distance := max(nose-e.Pos.Y-half.Y+g.rules.beamBite, 0)
		if max(aside, -aside) <= half.X+level.halfWidth*Pixel && e.Pos.Y-half.Y < nose && distance < length && g.exposed(e) {
			target, length = e, distance
		}
	}
	f.Beam.Length, f.Beam.Blocked = length, target != nil
	if target != nil && g.state.Steps%g.rules.beamPulse == 0 {
		g.damage(target, level.damage, player, fixed.Vec{X: f.Pos.X, Y: nose - length})
	}
}
