package raiden

import "recess/games/raiden/internal/fixed"

// BulletKind is the shape of an enemy's bullet.
type BulletKind uint8

// The kinds of bullet.
const (
	Pellet BulletKind = iota // small and round
	Needle                   // long and fast
	Orb                      // large and slow
)

var bulletRadius = [...]int32{Pellet: 3 * Pixel, Needle: 2 * Pixel, Orb: 5 * Pixel}

const (
	pointBlank     = 120 * Pixel // no enemy fires from nearer than this to a fighter
	firingInset    = 12          // pixels that an enemy must be inside the field to fire
	firstShotDelay = 20          // steps in view before an enemy may fire
	aimSpeed       = 4           // degrees a step
)

type bullet struct {
	Kind     BulletKind
	Pos      fixed.Vec
	Velocity fixed.Vec
}

func (g *Game) workEnemyWeapon(e *enemy) {
	w := &enemySpecs[e.Kind].weapon
	_, way, found := g.nearestFighter(e.Pos)
	if w.volleys == 0 || !found {
		return
	}
	// A burst keeps the aim that it began with, so one sidestep dodges all of it.
	if w.aimed && e.Volley == 0 {
		e.Aim = e.Aim.Toward(way.Direction(), fixed.Degrees(aimSpeed))
	}
	if !onField(e.Pos, -firingInset) {
		return
	}
	if e.Reload = max(e.Reload-1, 0); e.Reload > 0 {
		return
	}
	if way.Within(pointBlank) {
		e.Volley = 0
		return
	}
	g.fireVolley(e, w)
}

func (g *Game) fireVolley(e *enemy, w *weapon) {
	pressure := g.pressure()
	speed := perStep(w.speed) * pressure.bulletSpeed / 100
	for i := range w.fan {
		heading := e.Aim.Turn(fixed.Degrees((i-w.fan/2)*w.spread + e.Volley*w.spin))
		g.state.Bullets = append(g.state.Bullets, bullet{
			Kind: w.bullet, Pos: e.Pos.Add(heading.Times(firingInset * Pixel)), Velocity: heading.Times(speed),
		})
	}
	g.emit(Event{Kind: EnemyFired, Enemy: e.Kind, Pos: Point(e.Pos)})
	e.Volley, e.Reload = e.Volley+1, w.gap
	if e.Volley >= w.volleys {
		e.Volley, e.Reload = 0, w.reload*100/pressure.fireRate
	}
}

func (g *Game) moveBullets() {
	g.state.Bullets = keep(g.state.Bullets, func(b *bullet) bool {
		b.Pos = b.Pos.Add(b.Velocity)
		return onField(b.Pos, 12)
	})
}

// perStep converts pixels a second to length units a step.
func perStep(pixelsPerSecond int32) int32 { return pixelsPerSecond * Pixel / StepsPerSecond }
