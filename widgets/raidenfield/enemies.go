package raidenfield

import (
	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// model is how a kind of enemy is drawn.
type model struct {
	body, gun art.Picture
	// fixed bodies are buildings, which are lit from one side and never turned.
	fixed bool
	// afloat bodies have foam around them, and so no shadow.
	afloat bool
	// rotor marks a helicopter, which faces where it aims and not where it flies.
	rotor bool
	// bulk is the half width and half height that its explosion fills.
	bulk spot
}

var models = [...]model{
	raiden.Interceptor: {body: art.Dart},
	raiden.Carrier:     {body: art.Bomber},
	raiden.Drone:       {body: art.Dart},
	raiden.Seeker:      {body: art.Missile},
	raiden.Mine:        {body: art.Turret},
	raiden.Satellite:   {body: art.Courier},
	raiden.Asteroid:    {body: art.Turret},
	raiden.Shard:       {body: art.Rock},
	raiden.Launcher:    {body: art.Tank},
	raiden.Railgun:     {body: art.Turret},
	raiden.Locomotive:  {body: art.Tank},
	raiden.Wagon:       {body: art.Tank},
	raiden.FuelTank:    {body: art.Depot},
	raiden.Radar:       {body: art.Turret},
	raiden.Hangar:      {body: art.Depot},
	raiden.Scout:       {body: art.Scout},
	raiden.Dart:        {body: art.Dart},
	raiden.Helicopter:  {body: art.Helicopter, rotor: true, bulk: spot{12, 14}},
	raiden.Bomber:      {body: art.Bomber, bulk: spot{46, 22}},
	raiden.Gunship:     {body: art.Gunship, bulk: spot{72, 36}},
	raiden.Courier:     {body: art.Courier, bulk: spot{20, 10}},
	raiden.Tank:        {body: art.Tank, gun: art.TankGun, bulk: spot{10, 12}},
	raiden.Turret:      {body: art.Turret, gun: art.TurretGun, fixed: true, bulk: spot{15, 15}},
	raiden.Depot:       {body: art.Depot, fixed: true, bulk: spot{24, 20}},
	raiden.Gunboat:     {body: art.Gunboat, gun: art.BoatGun, afloat: true, bulk: spot{8, 24}},
	raiden.Cruiser:     {body: art.Cruiser, gun: art.TurretGun, afloat: true, bulk: spot{22, 76}},
}

func (m *model) large() bool { return m.bulk.x+m.bulk.y > 60 }

// slowSprites are the large enemies, in the directions that they travel.
var slowSprites = [...]struct {
	picture art.Picture
	turns   float64
}{{art.Bomber, 0.5}, {art.Gunship, 0.5}, {art.Cruiser, 0}, {art.Cruiser, 0.5}}

// prepareFrames is the frames between starting one slow sprite and the next. Waiting leaves a core for
// the game, and wastes no work on a window that is still being resized.
const prepareFrames = 30

// prepareAhead, called once a frame, gets the slow sprites made before their enemies come.
func (s *scene) prepareAhead() {
	s.painted++
	if next := s.painted/prepareFrames - 1; s.painted%prepareFrames == 0 && next < len(slowSprites) {
		s.atlas.Prepare(slowSprites[next].picture, slowSprites[next].turns)
	}
}

func (s *scene) body(enemy raiden.Enemy) *sprite.Sprite {
	switch m := &models[enemy.Kind]; {
	case m.fixed:
		return s.atlas.Upright(m.body)
	case m.rotor:
		return s.atlas.Turned(m.body, turnsOf(enemy.Aim))
	default:
		return s.atlas.Turned(m.body, turnsOf(enemy.Heading))
	}
}

func (s *scene) drawGroundTarget(enemy raiden.Enemy) {
	m, body, at := &models[enemy.Kind], s.body(enemy), s.grounded(spotOf(enemy.Pos))
	if !m.afloat {
		s.shadow(body, at, vehicleHeight)
	}
	s.drawPart(enemy, body, at)
	if m.gun != art.None {
		gun := s.atlas.Turned(m.gun, turnsOf(enemy.Aim))
		s.shadow(gun, at, vehicleHeight)
		s.drawPart(enemy, gun, at)
	}
}

func (s *scene) drawAircraftShadow(enemy raiden.Enemy) {
	s.shadow(s.body(enemy), spotOf(enemy.Pos), flyingHeight)
}

func (s *scene) drawAircraft(enemy raiden.Enemy) {
	s.drawPart(enemy, s.body(enemy), spotOf(enemy.Pos))
	if models[enemy.Kind].rotor {
		const blades, frames = 4, 6
		s.draw(s.atlas.Turned(art.Rotor, float64(s.ticks%frames)/frames/blades), spotOf(enemy.Pos))
	}
}

// drawPart flashes a large enemy only faintly: it is hit many times a second, and would strobe.
func (s *scene) drawPart(enemy raiden.Enemy, part *sprite.Sprite, at spot) {
	s.draw(part, at)
	switch {
	case enemy.Struck && models[enemy.Kind].large():
		s.tint(part, at, look.White, 0.22)
	case enemy.Struck:
		s.tint(part, at, look.White, 0.7)
	}
}

func (s *scene) drawBullet(bullet raiden.Bullet) {
	at := spotOf(bullet.Pos)
	switch bullet.Kind {
	case raiden.Pellet, raiden.Star:
		s.draw(s.atlas.Upright(art.Pellet), at)
	case raiden.Needle, raiden.Lance:
		s.draw(s.atlas.Turned(art.Needle, spotOf(bullet.Velocity).turns()), at)
	case raiden.Orb:
		s.draw(s.atlas.Upright(art.Orb), at)
	}
}
