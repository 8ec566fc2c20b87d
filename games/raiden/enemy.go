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

	Age     int32   // steps in view
	Rise    int32   // steps until it is out of the ground
	Pierced int32   // steps until a charged shot can hurt it again
	Squad   uint8   // its formation's place in the mission's Squads, from 1; 0 for none
	Guard   enemyID // it cannot be hit until that one is gone
	Unpaid  bool
}

// launch is an enemy that another lets out. It joins the rest when the step is over.
type launch struct {
	kind    EnemyKind
	pos     fixed.Vec
	heading fixed.Angle
	unpaid  bool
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
		v.Y += g.scrollSpeed()
	}
	return v
}

func (g *Game) spec(e *enemy) *enemySpec {
	if e.Kind == bossPart {
		return &g.bossSpec().parts[e.Part].enemySpec
	}
	return &g.rules.enemySpecs[e.Kind]
}

// exposed reports whether the enemy can be hit: it is no wreck, it is in view, and nothing shelters it.
func (g *Game) exposed(e *enemy) bool {
	return e.Armour > 0 && onField(e.Pos, g.spec(e).half.Y/Pixel-g.rules.exposedDepth) && !g.sheltered(e)
}

func (g *Game) sheltered(e *enemy) bool {
	return e.Kind.inert() || e.Rise > 0 || e.Guard != 0 && g.enemyNumbered(e.Guard) != nil
}

func (g *Game) fullArmour(e *enemy) int32 {
	armour := g.spec(e).armour * g.pressure().armour / 100
	switch {
	case e.Kind.inert():
		return g.spec(e).armour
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
	if fuse := g.spec(&e).fuse; fuse > 0 {
		e.Reload = fuse
	}
	g.state.Enemies = append(g.state.Enemies, e)
}

func (g *Game) addEnemy(s *spawn) {
	offstage, route := g.rules.enemySpecs[s.kind].offstage(), &g.rules.paths[s.path]
	e := enemy{
		Kind: s.kind, Cargo: s.cargo, Path: s.path, Mirrored: s.mirrored,
		Pos: fixed.Pixels(s.place, -offstage), Heading: route.heading, Speed: route.legs[0].speed,
	}
	switch {
	case s.risesAt > 0:
		e.Pos.Y, e.Rise = s.risesAt*Pixel, g.rules.riseSteps
	case route.fromSide:
		e.Pos = fixed.Pixels(-offstage, s.place)
	case route.fromBehind:
		e.Pos.Y = (Height + offstage) * Pixel
	}
	if s.mirrored {
		e.Pos.X, e.Heading = Width*Pixel-e.Pos.X, -e.Heading
	}
	if route.fromBehind {
		g.emit(Event{Kind: AmbushWarned, Pos: Point(e.Pos)})
	}
	if e.Squad = s.squad; s.squad > 0 {
		squad := &g.state.Mission.Squads[s.squad-1]
		if s.leads > 0 {
			squad.Left, squad.Size, squad.Last = s.leads, s.leads, 0
		}
		if s.kind == Flatcar {
			e.Guard = squad.Last
		}
		squad.Last = g.state.LastID + 1
	}
	g.enlist(e)
}

func (g *Game) releaseLaunches() {
	for _, l := range g.launches {
		route := pathIndex(g.rules.paths, g.rules.enemySpecs[l.kind].name)
		g.enlist(enemy{Kind: l.kind, Path: route, Pos: l.pos, Heading: l.heading, Speed: g.rules.paths[route].legs[0].speed, Unpaid: l.unpaid})
	}
	g.launches = g.launches[:0]
}

func (g *Game) moveEnemies() {
	g.state.Enemies = keep(g.state.Enemies, func(e *enemy) bool {
		e.Struck, e.Pierced = max(e.Struck-1, 0), max(e.Pierced-1, 0)
		if e.Kind == bossPart {
			return true
		}
		g.followPath(e)
		if e.Rise = max(e.Rise-1, 0); e.Rise == 0 {
			g.workEnemyWeapon(e)
		}
		if g.rules.quickSteps > 0 && (e.Age > 0 || g.exposed(e)) {
			e.Age = min(e.Age+1, longestTimer)
		}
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
	g.payForKill(e, player)
	switch {
	case e.Cargo.Loaded:
		g.dropBonus(e.Cargo.Bonus, e.Pos)
	case g.rules.medalOdds > 0 && g.roll(g.rules.medalOdds) == 0:
		g.dropBonus(Medal, e.Pos)
	}
	spec := &g.rules.enemySpecs[e.Kind]
	for i := 0; spec.blastRadius > 0 && i < len(g.state.Enemies); i++ {
		if near := &g.state.Enemies[i]; near.Kind.OnGround() && g.exposed(near) && near.Pos.Sub(e.Pos).Within(spec.blastRadius) {
			g.damage(near, g.rules.blastDamage, player, near.Pos)
		}
	}
	for i, degrees := range g.rules.shardDegrees {
		if spec.pieces == Shard || spec.pieces != 0 && i%3 == 0 { // large pieces fly only to the sides
			g.launches = append(g.launches, launch{kind: spec.pieces, pos: e.Pos, heading: fixed.Down.Turn(fixed.Degrees(degrees))})
		}
	}
}

func (g *Game) removeWrecks() {
	g.state.Enemies = keep(g.state.Enemies, func(e *enemy) bool { return e.Armour > 0 })
}
