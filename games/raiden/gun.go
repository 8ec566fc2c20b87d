package raiden

import "recess/games/raiden/internal/fixed"

// ShotKind is the weight of a fighter's shot.
type ShotKind uint8

// The kinds of shot, from the weakest.
const (
	LightShot ShotKind = iota
	HeavyShot
)

const (
	gunReload  = 7
	shotSpeed  = 14 * Pixel
	shotRadius = 4 * Pixel
	noseLength = 20 // pixels from a fighter's centre to its gun
)

var shotDamage = [...]int32{LightShot: 1, HeavyShot: 2}

// barrel fires one shot, from offset pixels right of the nose, at degrees right of straight ahead.
type barrel struct {
	kind            ShotKind
	offset, degrees int32
}

// gunLevels lists the barrels of each level. The first always points straight ahead.
var gunLevels = [...][]barrel{
	{{HeavyShot, 0, 0}},
	{{HeavyShot, 0, 0}, {LightShot, -12, 0}, {LightShot, 12, 0}},
	{{HeavyShot, 0, 0}, {LightShot, -11, 0}, {LightShot, 11, 0}, {LightShot, -18, -6}, {LightShot, 18, 6}},
	{{HeavyShot, 0, 0}, {HeavyShot, -12, -1}, {HeavyShot, 12, 1}, {LightShot, -20, -9}, {LightShot, 20, 9}},
	{
		{HeavyShot, 0, 0},
		{HeavyShot, -12, -1},
		{HeavyShot, 12, 1},
		{LightShot, -19, -7},
		{LightShot, 19, 7},
		{LightShot, -24, -15},
		{LightShot, 24, 15},
	},
}

type shot struct {
	Kind    ShotKind
	Player  uint8
	Pos     fixed.Vec
	Heading fixed.Angle
}

// workWeapons remembers a tap that comes while the gun reloads, so that none is lost.
func (g *Game) workWeapons(player int, fire bool) {
	f := &g.state.Fighters[player]
	f.GunReload, f.MissileReload = max(f.GunReload-1, 0), max(f.MissileReload-1, 0)
	f.FireOwed = f.FireOwed || (fire && !f.FireHeld)
	f.FireHeld = fire
	if f.GunReload > 0 || (!fire && !f.FireOwed) {
		return
	}
	f.GunReload, f.FireOwed = gunReload, false
	for _, b := range gunLevels[f.Gun-1] {
		sweptBack := max(b.offset, -b.offset) / 2
		g.state.Shots = append(g.state.Shots, shot{
			Kind: b.kind, Player: uint8(player),
			Pos:     f.Pos.Add(fixed.Pixels(b.offset, sweptBack-noseLength)),
			Heading: fixed.Up.Turn(fixed.Degrees(b.degrees)),
		})
	}
	g.emit(Event{Kind: GunFired, Player: player, Pos: Point(f.Pos)})
	if f.MissileReload == 0 {
		g.launchMissiles(player)
	}
}

func (g *Game) moveShots() {
	g.state.Shots = keep(g.state.Shots, func(s *shot) bool {
		s.Pos = s.Pos.Add(s.Heading.Times(shotSpeed))
		return onField(s.Pos, 16)
	})
}

// hitEnemies spends each shot and missile on the first enemy that it touches.
func (g *Game) hitEnemies() {
	g.state.Shots = keep(g.state.Shots, func(s *shot) bool {
		e := g.enemyAt(s.Pos, shotRadius)
		if e != nil {
			g.damage(e, shotDamage[s.Kind], int(s.Player), s.Pos)
		}
		return e == nil
	})
	g.state.Missiles = keep(g.state.Missiles, func(m *missile) bool {
		e := g.enemyAt(m.Pos, missileRadius)
		if e != nil {
			g.emit(Event{Kind: MissileExploded, Player: int(m.Player), Pos: Point(m.Pos)})
			g.damage(e, missileDamage, int(m.Player), m.Pos)
		}
		return e == nil
	})
}

func (g *Game) enemyAt(pos fixed.Vec, radius int32) *enemy {
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		if pos.Sub(e.Pos).Inside(enemySpecs[e.Kind].half.Add(fixed.Vec{X: radius, Y: radius})) && e.exposed() {
			return e
		}
	}
	return nil
}
