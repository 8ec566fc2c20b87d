package raiden

import "recess/games/raiden/internal/fixed"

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
func (g *Game) warning(w *weapon) int32 {
	if w.Speed+max(w.Thrust, 0) >= g.rules.fastSpeed {
		return g.rules.warningSteps
	}
	return 0
}

// duration is the steps of a whole burst, its warning included.
func (g *Game) duration(w *weapon) int32 { return g.warning(w) + (w.Volleys-1)*w.Gap + 1 }

// line returns where bullet i of a volley starts and where it heads, before any scatter.
func (g *Game) line(w *weapon, e *enemy, volley, i int32) (from fixed.Vec, heading fixed.Angle) {
	if w.Swing > 0 {
		volley = w.Swing - max(volley%(2*w.Swing)-w.Swing, w.Swing-volley%(2*w.Swing))
	}
	halves := 2*i - (w.Fan - 1)
	heading = e.Aim.Turn(e.handed(fixed.Degrees(w.Heading+volley*w.Spin) + fixed.Degrees(halves*w.Spread)/2))
	beside := (e.Aim + fixed.Right).Times(e.handed(halves * w.Row * Pixel / 2))
	return e.Pos.Add(beside).Add(heading.Times(g.rules.muzzleLength)), heading
}

// mayFireFrom holds the two promises of fair fire: never from off the field, and never at point-blank range.
func (g *Game) mayFireFrom(pos fixed.Vec) bool {
	_, way, found := g.nearestFighter(pos)
	return found && !way.Within(g.rules.pointBlank) && onField(pos, -g.rules.firingInset) && pos.Y < g.rules.lowestGun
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
	spec := &g.rules.enemySpecs[e.Kind]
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
		g.takeAim(e, w.Aimed, g.rules.aimSpeed)
		if onField(e.Pos, -g.rules.firingInset) {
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
	if e.Burst == 1 && g.warning(w) > 0 {
		g.emit(Event{Kind: AttackWarned, Pos: Point(e.Pos)})
	}
	if w.Tracks {
		g.takeAim(e, true, g.rules.aimSpeed)
	}
	if step, gap := e.Burst-1-g.warning(w), max(w.Gap, 1); step >= 0 && step%gap == 0 {
		fired = g.fireVolley(e, w, step/gap)
	}
	if e.Burst++; e.Burst > g.duration(w) {
		e.Burst = 0
	}
	return fired
}

func (g *Game) fireVolley(e *enemy, w *weapon, volley int32) (fired bool) {
	scale := g.pressure().bulletSpeed
	var hole int32
	if w.Hole > 0 {
		hole = 1 + g.roll(w.Fan-w.Hole-1)
	}
	for i := range w.Fan {
		from, heading := g.line(w, e, volley, i)
		if (hole <= i && i < hole+w.Hole) || !g.mayFireFrom(from) {
			continue
		}
		fired = true
		if w.Scatter > 0 {
			heading = heading.Turn(g.roll(fixed.Degrees(2*w.Scatter)) - fixed.Degrees(w.Scatter))
		}
		if w.launches {
			g.launches = append(g.launches, launch{kind: w.brood, pos: from, heading: heading, unpaid: g.rules.unpaidBroods})
			continue
		}
		for layer := range max(w.Stack, 1) {
			speed := perStep(w.Speed) * scale / 100 * (100 - layer*g.rules.stackSlowing) / 100
			b := bullet{Kind: w.bullet, Pos: from, Heading: heading, Speed: speed, Velocity: heading.Times(speed)}
			if w.Curve != 0 || w.Thrust != 0 {
				b.Steer, b.Turn = g.rules.steerSteps, e.handed(fixed.Degrees(w.Curve)/g.rules.steerSteps)
				b.Thrust = perStep(w.Thrust) * scale / 100 / g.rules.steerSteps
			}
			g.state.Bullets = append(g.state.Bullets, b)
		}
	}
	return fired
}
