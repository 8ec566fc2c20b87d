package raiden

import "recess/games/raiden/internal/fixed"

// enemyID numbers the enemies of a game from 1.
type enemyID uint32

type enemy struct {
	ID       enemyID
	Kind     EnemyKind
	Part     uint8 // of a bossPart: its index in the boss's parts
	Pos      fixed.Vec
	Heading  fixed.Angle
	Speed    int32
	Armour   int32
	Struck   int32 // steps for which the last hit still shows
	Cargo    cargo
	Mirrored bool

	Path     int32 // index in the ruleset's paths
	Leg      int32
	LegSteps int32 // flown of this leg

	Aim    fixed.Angle
	Reload int32
	Burst  int32 // the step of its burst that comes next, from 1; 0 between bursts
}

// launch is an enemy that another lets out. It joins the rest when the step is over.
type launch struct {
	kind    EnemyKind
	pos     fixed.Vec
	heading fixed.Angle
}

// handed mirrors a turn or a sideways distance for an enemy that is mirrored.
func (e *enemy) handed(amount int32) int32 {
	if e.Mirrored {
		return -amount
	}
	return amount
}

func (g *Game) velocity(e *enemy) fixed.Vec {
	v := e.Heading.Times(e.Speed)
	if e.Kind.OnGround() {
		v.Y += g.rules.scrollSpeed
	}
	return v
}

func (g *Game) spec(e *enemy) *enemySpec {
	if e.Kind == bossPart {
		return &g.stage().boss.parts[e.Part].enemySpec
	}
	return &g.rules.enemySpecs[e.Kind]
}

// exposed reports whether the enemy can be hit: it is no wreck, and it is in view.
func (g *Game) exposed(e *enemy) bool {
	return e.Armour > 0 && onField(e.Pos, g.spec(e).half.Y/Pixel-g.rules.exposedDepth)
}

func (g *Game) fullArmour(e *enemy) int32 {
	armour := g.spec(e).armour * g.pressure().armour / 100
	switch {
	case e.Kind != bossPart:
		return max(armour*g.stage().armour/100, 1)
	case len(g.state.Fighters) > 1:
		return armour * 3 / 2
	default:
		return armour
	}
}

// enlist numbers and arms an enemy, and puts it on the field.
func (g *Game) enlist(e enemy) {
	g.state.LastID++
	e.ID, e.Armour, e.Aim = g.state.LastID, g.fullArmour(&e), fixed.Down
	// A formation that fired as one would make a wall of bullets.
	e.Reload = g.rules.firstShotDelay + g.roll(g.spec(&e).reload*50/g.pressure().fireRate+1)
	g.state.Enemies = append(g.state.Enemies, e)
}

func (g *Game) addEnemy(s *spawn) {
	offstage, route := g.rules.enemySpecs[s.kind].offstage(), &g.rules.paths[s.path]
	e := enemy{
		Kind: s.kind, Cargo: s.cargo, Path: s.path, Mirrored: s.mirrored,
		Pos: fixed.Pixels(s.place, -offstage), Heading: route.heading, Speed: route.legs[0].speed,
	}
	if route.fromSide {
		e.Pos = fixed.Pixels(-offstage, s.place)
	}
	if s.mirrored {
		e.Pos.X, e.Heading = Width*Pixel-e.Pos.X, -e.Heading
	}
	g.enlist(e)
}

func (g *Game) releaseLaunches() {
	for _, l := range g.launches {
		route := pathIndex(g.rules.paths, g.rules.enemySpecs[l.kind].name)
		g.enlist(enemy{Kind: l.kind, Path: route, Pos: l.pos, Heading: l.heading, Speed: g.rules.paths[route].legs[0].speed})
	}
	g.launches = g.launches[:0]
}

func (g *Game) moveEnemies() {
	g.state.Enemies = keep(g.state.Enemies, func(e *enemy) bool {
		e.Struck = max(e.Struck-1, 0)
		if e.Kind == bossPart {
			return true
		}
		g.followPath(e)
		g.workEnemyWeapon(e)
		return onField(e.Pos, g.rules.enemySpecs[e.Kind].offstage())
	})
}

func (g *Game) followPath(e *enemy) {
	legs := g.rules.paths[e.Path].legs
	leg := &legs[e.Leg]
	e.Heading = e.Heading.Turn(e.handed(leg.turn))
	if leg.chase > 0 {
		if _, way, found := g.nearestFighter(e.Pos); found {
			e.Heading = e.Heading.Toward(way.Direction(), leg.chase)
		}
	}
	e.Speed += min(max(leg.speed-e.Speed, -g.rules.acceleration), g.rules.acceleration)
	e.Pos = e.Pos.Add(g.velocity(e))
	if int(e.Leg) < len(legs)-1 {
		if e.LegSteps++; e.LegSteps >= leg.steps {
			e.Leg, e.LegSteps = e.Leg+1, 0
		}
	}
}

// damage hits a live enemy at the place impact, and gives a kill to player.
func (g *Game) damage(e *enemy, amount int32, player int, impact fixed.Vec) {
	e.Armour, e.Struck = e.Armour-amount, g.rules.struckSteps
	switch {
	case e.Kind == bossPart && e.Armour > 0:
		g.emit(Event{Kind: BossHit, Player: player, Part: int(e.Part), Pos: Point(impact)})
	case e.Kind == bossPart:
		g.breakPart(e, player)
	case e.Armour > 0:
		g.emit(Event{Kind: EnemyHit, Player: player, Enemy: e.Kind, Pos: Point(impact)})
	default:
		g.destroy(e, player)
	}
}

func (g *Game) destroy(e *enemy, player int) {
	points := g.rules.enemySpecs[e.Kind].points
	g.award(player, points)
	g.emit(Event{Kind: EnemyDestroyed, Player: player, Enemy: e.Kind, Pos: Point(e.Pos), Points: int(points)})
	switch {
	case e.Cargo.Loaded:
		g.dropBonus(e.Cargo.Bonus, e.Pos)
	case g.roll(g.rules.medalOdds) == 0:
		g.dropBonus(Medal, e.Pos)
	}
	switch e.Kind {
	case FuelTank:
		for i := range g.state.Enemies {
			if near := &g.state.Enemies[i]; near.Kind.OnGround() && g.exposed(near) && near.Pos.Sub(e.Pos).Within(g.rules.fuelBlastRadius) {
				g.damage(near, g.rules.fuelBlastDamage, player, near.Pos)
			}
		}
	case Asteroid:
		for _, degrees := range g.rules.shardDegrees {
			g.launches = append(g.launches, launch{kind: Shard, pos: e.Pos, heading: fixed.Down.Turn(fixed.Degrees(degrees))})
		}
	default:
	}
}

func (g *Game) removeWrecks() {
	g.state.Enemies = keep(g.state.Enemies, func(e *enemy) bool { return e.Armour > 0 })
}
