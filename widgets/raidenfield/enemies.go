package raidenfield

import (
	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// facing is what turns an enemy's body.
type facing uint8

const (
	ahead    facing = iota // it points where it travels
	rooted                 // a building, which never turns
	hovering               // a helicopter, which faces where it aims
	tumbling
)

// model is how a kind of enemy is drawn.
type model struct {
	body, gun art.Picture
	// craft stands in for a body with propellers, where there is no air.
	craft  art.Picture
	facing facing
	// afloat bodies have foam around them, and so no shadow.
	afloat bool
	// bulk is the half width and half height that its explosion fills.
	bulk spot
	// ruin is what a building leaves. A vehicle leaves a crater or a slick.
	ruin art.Picture
}

var models = [...]model{
	raiden.Scout:       {body: art.Scout, craft: art.ScoutCraft},
	raiden.Dart:        {body: art.Dart},
	raiden.Interceptor: {body: art.Interceptor},
	raiden.Helicopter:  {body: art.Helicopter, facing: hovering, bulk: spot{12, 14}},
	raiden.Bomber:      {body: art.Bomber, bulk: spot{46, 22}},
	raiden.Gunship:     {body: art.Gunship, bulk: spot{72, 36}},
	raiden.Carrier:     {body: art.Carrier, bulk: spot{38, 56}},
	raiden.Drone:       {body: art.Drone},
	raiden.Seeker:      {body: art.Seeker},
	raiden.Mine:        {body: art.Mine, facing: tumbling, bulk: spot{8, 8}},
	raiden.Satellite:   {body: art.Satellite, facing: tumbling, bulk: spot{22, 16}},
	raiden.Asteroid:    {body: art.Asteroid, facing: tumbling, bulk: spot{16, 16}},
	raiden.Shard:       {body: art.Shard, facing: tumbling},
	raiden.Courier:     {body: art.Courier, craft: art.CourierCraft, bulk: spot{20, 10}},
	raiden.Tank:        {body: art.Tank, gun: art.TankGun, bulk: spot{10, 12}},
	raiden.Turret:      {body: art.Turret, gun: art.TurretGun, facing: rooted, bulk: spot{15, 15}, ruin: art.TurretRuin},
	raiden.Launcher:    {body: art.Launcher, gun: art.LauncherGun, bulk: spot{10, 20}},
	raiden.Railgun:     {body: art.Railgun, gun: art.RailgunGun, facing: rooted, bulk: spot{20, 20}, ruin: art.TurretRuin},
	raiden.Gunboat:     {body: art.Gunboat, gun: art.BoatGun, afloat: true, bulk: spot{8, 24}},
	raiden.Cruiser:     {body: art.Cruiser, gun: art.TurretGun, afloat: true, bulk: spot{22, 76}},
	raiden.Locomotive:  {body: art.Locomotive, bulk: spot{14, 28}},
	raiden.Wagon:       {body: art.Wagon, gun: art.BoatGun, bulk: spot{12, 24}},
	raiden.Depot:       {body: art.Depot, facing: rooted, bulk: spot{24, 20}, ruin: art.DepotRuin},
	raiden.FuelTank:    {body: art.FuelTank, facing: rooted, bulk: spot{20, 20}, ruin: art.TankRuin},
	raiden.Radar:       {body: art.Radar, gun: art.RadarGun, facing: rooted, bulk: spot{20, 20}, ruin: art.TankRuin},
	raiden.Hangar:      {body: art.Hangar, facing: rooted, bulk: spot{34, 30}, ruin: art.HangarRuin},
	raiden.Boulder:     {body: art.Boulder, facing: tumbling, bulk: spot{36, 36}},
	raiden.Lorry:       {body: art.Lorry, bulk: spot{10, 22}},
	raiden.Skimmer:     {body: art.Skimmer, bulk: spot{14, 18}},
	raiden.Flatcar:     {body: art.Flatcar, gun: art.TurretGun, bulk: spot{12, 38}},
	raiden.Silo:        {body: art.Silo, facing: rooted, bulk: spot{24, 24}, ruin: art.TankRuin},
	raiden.Tower:       {body: art.Tower, facing: rooted, bulk: spot{40, 36}, ruin: art.HangarRuin},
	raiden.Bow:         {body: art.Bow, facing: rooted, afloat: true},
	raiden.Deck:        {body: art.Deck, facing: rooted, afloat: true},
	raiden.Stern:       {body: art.Stern, facing: rooted, afloat: true},
	raiden.Secret:      {body: art.Secret, facing: rooted},
}

func isHull(kind raiden.EnemyKind) bool { return raiden.Bow <= kind && kind <= raiden.Stern }

func (m *model) large() bool { return m.bulk.x+m.bulk.y > 60 }

func (s *scene) body(enemy raiden.Enemy) *sprite.Sprite {
	const ticksATumble = 240
	m, turns := &models[enemy.Kind], 0.0
	switch m.facing {
	case ahead:
		turns = turnsOf(enemy.Heading)
	case hovering:
		turns = turnsOf(enemy.Aim)
	case tumbling:
		// Its place gives each its own start.
		turns = (float64(s.ticks) + spotOf(enemy.Pos).x) / ticksATumble
	case rooted:
	}
	if s.airless && m.craft != art.None {
		return s.atlas.Sprite(m.craft.Turned(turns))
	}
	return s.atlas.Sprite(m.body.Turned(turns))
}

func (s *scene) drawGroundTarget(enemy raiden.Enemy) {
	m, body, at := &models[enemy.Kind], s.body(enemy), s.grounded(spotOf(enemy.Pos))
	switch {
	case enemy.Kind == raiden.Secret:
		s.drawSecret(enemy, at)
		return
	case enemy.Rising > 0: // a hatch opens, and it comes up out of the dark
		depth := float64(enemy.Rising) / 100
		s.drawRing(at, 0, (m.bulk.x+9)*min(4*(1-depth), 1), s.ink(look.Black, 0.85))
		s.fade(s.atlas.Sprite(m.body.Upright().Sized(100-10*int(6*depth))), at, 1.3*(1-depth))
		return
	case !m.afloat:
		s.shadow(body, at, vehicleHeight)
	}
	s.drawStruck(body, at, enemy.Struck, m.bulk)
	if enemy.Kind == raiden.Flatcar && enemy.Sheltered {
		s.tint(body, at, s.look.Either(chargeInk, look.Black), 0.35+0.15*s.pulse(40))
	}
	if m.gun == art.None {
		return
	}
	aim := turnsOf(enemy.Aim)
	if enemy.Kind == raiden.Radar {
		aim = float64(s.ticks) / 144
	}
	gun := s.atlas.Sprite(m.gun.Turned(aim))
	s.shadow(gun, at, vehicleHeight)
	s.drawStruck(gun, at, enemy.Struck, m.bulk)
}

func (s *scene) drawAircraftShadow(enemy raiden.Enemy) {
	s.shadow(s.body(enemy), spotOf(enemy.Pos), flyingHeight)
}

func (s *scene) drawAircraft(enemy raiden.Enemy) {
	m := &models[enemy.Kind]
	s.drawStruck(s.body(enemy), spotOf(enemy.Pos), enemy.Struck, m.bulk)
	if m.facing == hovering {
		s.put(s.rotor(), spotOf(enemy.Pos))
	}
}

func (s *scene) rotor() art.Pose {
	const blades, frames = 4, 6
	return art.Rotor.Turned(float64(s.ticks%frames) / frames / blades)
}

// drawStruck flashes something larger more faintly: it is hit many times a second, and would strobe.
func (s *scene) drawStruck(part *sprite.Sprite, at spot, struck bool, bulk spot) {
	s.draw(part, at)
	if struck && s.flashes {
		s.tint(part, at, look.White, max(0.6-(bulk.x+bulk.y)/120, 0.2))
	}
}

// drawWarning shows the lane of a fast attack. It narrows and brightens as the attack nears.
func (s *scene) drawWarning(warning raiden.Warning) {
	const spacing = 96
	from, turns := spotOf(warning.From), turnsOf(warning.Heading)
	near := max(1-float64(warning.StepsLeft)/raiden.StepsPerSecond, 0)
	s.drawRay(from, turns, 13-7*near, s.ink(s.look.Either(look.Red, look.Mist), 0.12+0.22*near))
	s.drawRay(from, turns, 0.7, s.ink(s.look.Either(look.RGB(0xff9c94), look.White), 0.4+0.5*near))
	for distance := float64(s.ticks * 4 % spacing); distance < raiden.Height; distance += spacing {
		s.put(art.Chevron.Turned(turns), from.toward(turns, distance))
	}
	s.put(art.Charge.Upright().Sized(30+10*int(6*near)), from)
}
