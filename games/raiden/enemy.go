package raiden

import "recess/games/raiden/internal/fixed"

const (
	scrollSpeed  = Pixel      // of the ground, a step
	acceleration = Pixel / 10 // of an enemy toward its path's speed, a step
	exposedDepth = 25         // pixels of an enemy that must be in view before it can be hit
	struckSteps  = 3
	medalOdds    = 12 // one in so many enemies with nothing aboard drops a medal anyway
)

// enemyID numbers the enemies of a game from 1.
type enemyID uint32

type enemy struct {
	ID      enemyID
	Kind    EnemyKind
	Pos     fixed.Vec
	Heading fixed.Angle
	Speed   int32
	Armour  int32
	Struck  int32 // steps for which the last hit still shows
	Cargo   cargo

	Path     int32 // index in the campaign's paths
	Mirrored bool
	Leg      int32
	LegSteps int32 // flown of this leg

	Aim    fixed.Angle
	Reload int32
	Volley int32 // fired of this burst
}

// exposed reports whether the enemy can be hit: it is no wreck, and it is in view.
func (e *enemy) exposed() bool {
	return e.Armour > 0 && onField(e.Pos, enemySpecs[e.Kind].half.Y/Pixel-exposedDepth)
}

func (g *Game) addEnemy(s *spawn) {
	spec, route, pressure := &enemySpecs[s.kind], &campaign.paths[s.path], g.pressure()
	g.state.LastID++
	e := enemy{
		ID: g.state.LastID, Kind: s.kind, Cargo: s.cargo, Path: s.path, Mirrored: s.mirrored,
		Pos: fixed.Pixels(s.place, -spec.offstage()), Heading: route.heading, Speed: route.legs[0].speed,
		Armour: fullArmour(s.kind, pressure), Aim: fixed.Down,
		// A formation that fired as one would make a wall of bullets.
		Reload: firstShotDelay + g.roll(spec.weapon.reload*50/pressure.fireRate+1),
	}
	if route.fromSide {
		e.Pos = fixed.Pixels(-spec.offstage(), s.place)
	}
	if s.mirrored {
		e.Pos.X, e.Heading = Width*Pixel-e.Pos.X, -e.Heading
	}
	g.state.Enemies = append(g.state.Enemies, e)
}

func fullArmour(kind EnemyKind, p pressure) int32 {
	return max(enemySpecs[kind].armour*p.armour/100, 1)
}

func (g *Game) moveEnemies() {
	g.state.Enemies = keep(g.state.Enemies, func(e *enemy) bool {
		e.Struck = max(e.Struck-1, 0)
		g.followPath(e)
		g.workEnemyWeapon(e)
		return onField(e.Pos, enemySpecs[e.Kind].offstage())
	})
}

func (g *Game) followPath(e *enemy) {
	legs := campaign.paths[e.Path].legs
	leg := &legs[e.Leg]
	if e.Mirrored {
		e.Heading = e.Heading.Turn(-leg.turn)
	} else {
		e.Heading = e.Heading.Turn(leg.turn)
	}
	if leg.chase > 0 {
		if _, way, found := g.nearestFighter(e.Pos); found {
			e.Heading = e.Heading.Toward(way.Direction(), leg.chase)
		}
	}
	e.Speed += min(max(leg.speed-e.Speed, -acceleration), acceleration)
	e.Pos = e.Pos.Add(e.Heading.Times(e.Speed))
	if e.Kind.OnGround() {
		e.Pos.Y += scrollSpeed
	}
	if int(e.Leg) < len(legs)-1 {
		if e.LegSteps++; e.LegSteps >= leg.steps {
			e.Leg, e.LegSteps = e.Leg+1, 0
		}
	}
}

// damage hits a live enemy at the place impact, and gives a kill to player.
func (g *Game) damage(e *enemy, amount int32, player int, impact fixed.Vec) {
	e.Armour -= amount
	if e.Armour > 0 {
		e.Struck = struckSteps
		g.emit(Event{Kind: EnemyHit, Player: player, Enemy: e.Kind, Pos: Point(impact)})
		return
	}
	points := enemySpecs[e.Kind].points
	g.award(player, points)
	g.emit(Event{Kind: EnemyDestroyed, Player: player, Enemy: e.Kind, Pos: Point(e.Pos), Points: int(points)})
	switch {
	case e.Cargo.Loaded:
		g.dropBonus(e.Cargo.Bonus, e.Pos)
	case g.roll(medalOdds) == 0:
		g.dropBonus(Medal, e.Pos)
	}
}

func (g *Game) removeWrecks() {
	g.state.Enemies = keep(g.state.Enemies, func(e *enemy) bool { return e.Armour > 0 })
}
