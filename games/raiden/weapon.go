package raiden

import "recess/games/raiden/internal/fixed"

const (
	pointBlank     = 100 * Pixel // nothing is fired from nearer than this to a fighter
	firingInset    = 12          // pixels that a gun must be inside the field
	lowestGun      = (Height - 110) * Pixel
	firstShotDelay = 20 // steps in view before an enemy may fire
	aimSpeed       = 4  // degrees a step
	muzzleLength   = 12 * Pixel

	fastSpeed    = 240 // pixels a second, from which an attack is announced
	warningSteps = 54
	steerSteps   = 80 // for which a bullet curves or changes speed
)

// weapon is an enemy's way to fire: bullets, or other enemies, in a pattern.
type weapon struct {
	pattern
	bullet   BulletKind
	launches bool // it sends out brood, not bullets
	brood    EnemyKind
}

// pattern is a burst of volleys, each a fan. stages/README.md describes the fields.
type pattern struct {
	Speed   int32 `json:"speed"`
	Volleys int32 `json:"volleys"` // 0 for an unarmed enemy
	Gap     int32 `json:"gap"`
	Aimed   bool  `json:"aimed"`
	Tracks  bool  `json:"tracks"`
	Heading int32 `json:"heading"`
	Fan     int32 `json:"fan"`
	Spread  int32 `json:"spread"`
	Row     int32 `json:"row"`
	Hole    int32 `json:"hole"`
	Stack   int32 `json:"stack"`
	Spin    int32 `json:"spin"`
	Swing   int32 `json:"swing"`
	Scatter int32 `json:"scatter"`
	Curve   int32 `json:"curve"`
	Thrust  int32 `json:"thrust"`
}

// warning is the steps between taking aim and the first volley.
func (p *pattern) warning() int32 {
	if p.Speed+max(p.Thrust, 0) >= fastSpeed {
		return warningSteps
	}
	return 0
}

// duration is the steps of a whole burst, its warning included.
func (p *pattern) duration() int32 { return p.warning() + (p.Volleys-1)*p.Gap + 1 }

// line returns where bullet i of a volley starts and where it heads, before any scatter.
func (p *pattern) line(e *enemy, volley, i int32) (from fixed.Vec, heading fixed.Angle) {
	if p.Swing > 0 {
		volley = p.Swing - max(volley%(2*p.Swing)-p.Swing, p.Swing-volley%(2*p.Swing))
	}
	halves := 2*i - (p.Fan - 1)
	heading = e.Aim.Turn(e.handed(fixed.Degrees(p.Heading+volley*p.Spin) + fixed.Degrees(halves*p.Spread)/2))
	beside := (e.Aim + fixed.Right).Times(e.handed(halves * p.Row * Pixel / 2))
	return e.Pos.Add(beside).Add(heading.Times(muzzleLength)), heading
}

// mayFireFrom holds the two promises of fair fire: never from off the field, and never at point-blank range.
func (g *Game) mayFireFrom(pos fixed.Vec) bool {
	_, way, found := g.nearestFighter(pos)
	return found && !way.Within(pointBlank) && onField(pos, -firingInset) && pos.Y < lowestGun
}

// takeAim turns a gun toward the nearest fighter, or else straight down.
func (g *Game) takeAim(e *enemy, aimed bool, degrees int32) {
	goal := fixed.Down
	if _, way, found := g.nearestFighter(e.Pos); found && aimed {
		goal = way.Direction()
	}
	e.Aim = e.Aim.Toward(goal, fixed.Degrees(degrees))
}

// workEnemyWeapon plays an ordinary enemy's bursts, one after another.
func (g *Game) workEnemyWeapon(e *enemy) {
	spec := &enemySpecs[e.Kind]
	switch w := &spec.weapon; {
	case w.Volleys == 0:
	case e.Burst > 0:
		if g.playBurst(e, w) {
			g.emit(Event{Kind: EnemyFired, Enemy: e.Kind, Pos: Point(e.Pos)})
		}
		if e.Burst == 0 {
			e.Reload = spec.reload * 100 / g.pressure().fireRate
		}
	default:
		g.takeAim(e, w.Aimed, aimSpeed)
		if onField(e.Pos, -firingInset) {
			e.Reload = max(e.Reload-1, 0)
		}
		if e.Reload == 0 && g.mayFireFrom(e.Pos) {
			e.Burst = 1
		}
	}
}

// playBurst plays one step of a burst, and reports whether anything was fired. Unless it tracks, a burst
// keeps the aim that it began with, so one sidestep dodges all of it.
func (g *Game) playBurst(e *enemy, w *weapon) (fired bool) {
	if e.Burst == 1 && w.warning() > 0 {
		g.emit(Event{Kind: AttackWarned, Pos: Point(e.Pos)})
	}
	if w.Tracks {
		g.takeAim(e, true, aimSpeed)
	}
	if step, gap := e.Burst-1-w.warning(), max(w.Gap, 1); step >= 0 && step%gap == 0 {
		fired = g.fireVolley(e, w, step/gap)
	}
	if e.Burst++; e.Burst > w.duration() {
		e.Burst = 0
	}
	return fired
}

func (g *Game) fireVolley(e *enemy, w *weapon, volley int32) (fired bool) {
	const stackSlowing = 13 // percent, from one bullet of a stack to the next
	scale := g.pressure().bulletSpeed
	var hole int32
	if w.Hole > 0 {
		hole = 1 + g.roll(w.Fan-w.Hole-1)
	}
	for i := range w.Fan {
		from, heading := w.line(e, volley, i)
		if (hole <= i && i < hole+w.Hole) || !g.mayFireFrom(from) {
			continue
		}
		fired = true
		if w.Scatter > 0 {
			heading = heading.Turn(g.roll(fixed.Degrees(2*w.Scatter)) - fixed.Degrees(w.Scatter))
		}
		if w.launches {
			g.launches = append(g.launches, launch{kind: w.brood, pos: from, heading: heading})
			continue
		}
		for layer := range max(w.Stack, 1) {
			speed := perStep(w.Speed) * scale / 100 * (100 - layer*stackSlowing) / 100
			b := bullet{Kind: w.bullet, Pos: from, Heading: heading, Speed: speed, Velocity: heading.Times(speed)}
			if w.Curve != 0 || w.Thrust != 0 {
				b.Steer, b.Turn = steerSteps, e.handed(fixed.Degrees(w.Curve)/steerSteps)
				b.Thrust = perStep(w.Thrust) * scale / 100 / steerSteps
			}
			g.state.Bullets = append(g.state.Bullets, b)
		}
	}
	return fired
}
