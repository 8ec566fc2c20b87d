package raiden

import "recess/games/raiden/internal/fixed"

// EnemyKind is a type of enemy.
type EnemyKind uint8

// The kinds of enemy: first those that fly, then vehicles and guns, then buildings.
const (
	Scout       EnemyKind = iota // a light aircraft that flies in formation
	Dart                         // unarmed; takes aim and rams
	Interceptor                  // fast; fires pairs side by side
	Helicopter                   // hovers and fires bursts
	Bomber                       // slow and tough; fires a fan straight down
	Gunship                      // the heaviest aircraft; fires a spiral
	Carrier                      // lets out drones
	Drone                        // unarmed; circles after a fighter
	Seeker                       // a missile that can be shot down
	Mine                         // drifts and throws rings
	Satellite                    // fires bullets that curve
	Asteroid                     // breaks into shards
	Shard                        // a piece of an asteroid
	Courier                      // unarmed; carries a bonus
	Tank                         // drives along roads and fires single shots
	Turret                       // stands still and fires three ways
	Launcher                     // a lorry that fires seekers
	Railgun                      // shows its line, then fires along it very fast
	Gunboat                      // cuts across the water and fires pairs
	Cruiser                      // a large ship; fires rings
	Locomotive                   // unarmed and tough; pulls wagons
	Wagon                        // fires a line of bullets at several speeds
	Depot                        // an unarmed building
	FuelTank                     // its blast wrecks what stands around it
	Radar                        // a building that sweeps the sky with slow fire
	Hangar                       // a building that lets out drones

	// bossPart is the kind of a boss's parts, which Enemies leaves out.
	bossPart
)

// OnGround reports whether enemies of this kind stand on land or water. They
// move with the ground, and a fighter passes over them unharmed.
func (k EnemyKind) OnGround() bool { return int(k) < len(enemySpecs) && enemySpecs[k].onGround }

type enemySpec struct {
	name     string // in stage data; one that is launched flies the path of the same name
	onGround bool
	half     fixed.Vec // of the box that shots hit
	armour   int32
	points   int32
	weapon   weapon
	reload   int32 // steps after a burst
}

func fires(kind BulletKind, p pattern) weapon { return weapon{pattern: p, bullet: kind} }
func sends(kind EnemyKind, p pattern) weapon  { return weapon{pattern: p, launches: true, brood: kind} }

var enemySpecs = [bossPart]enemySpec{
	Scout: {
		name: "scout", half: fixed.Pixels(17, 15), armour: 3, points: 100, reload: 200,
		weapon: fires(Pellet, pattern{Speed: 165, Volleys: 1, Fan: 1, Aimed: true}),
	},
	Dart: {name: "dart", half: fixed.Pixels(14, 17), armour: 6, points: 150},
	Interceptor: {
		name: "interceptor", half: fixed.Pixels(18, 19), armour: 7, points: 200, reload: 130,
		weapon: fires(Needle, pattern{Speed: 205, Volleys: 1, Fan: 2, Row: 16, Aimed: true}),
	},
	Helicopter: {
		name: "helicopter", half: fixed.Pixels(18, 20), armour: 22, points: 300, reload: 110,
		weapon: fires(Needle, pattern{Speed: 205, Volleys: 3, Gap: 8, Fan: 1, Aimed: true}),
	},
	Bomber: {
		name: "bomber", half: fixed.Pixels(48, 24), armour: 130, points: 1000, reload: 95,
		weapon: fires(Orb, pattern{Speed: 130, Volleys: 2, Gap: 22, Fan: 5, Spread: 22}),
	},
	Gunship: {
		name: "gunship", half: fixed.Pixels(68, 32), armour: 440, points: 3000, reload: 80,
		weapon: fires(Orb, pattern{Speed: 120, Volleys: 9, Gap: 9, Fan: 6, Spread: 60, Spin: 11, Aimed: true}),
	},
	Carrier: {
		name: "carrier", half: fixed.Pixels(34, 54), armour: 300, points: 2000, reload: 130,
		weapon: sends(Drone, pattern{Volleys: 2, Gap: 24, Fan: 2, Spread: 150}),
	},
	Drone:  {name: "drone", half: fixed.Pixels(12, 12), armour: 3, points: 50},
	Seeker: {name: "seeker", half: fixed.Pixels(9, 13), armour: 3, points: 50},
	Mine: {
		name: "mine", half: fixed.Pixels(15, 15), armour: 18, points: 200, reload: 210,
		weapon: fires(Pellet, pattern{Speed: 95, Volleys: 1, Fan: 8, Spread: 45}),
	},
	Satellite: {
		name: "satellite", half: fixed.Pixels(30, 16), armour: 60, points: 600, reload: 140,
		weapon: fires(Star, pattern{Speed: 120, Volleys: 3, Gap: 12, Fan: 4, Spread: 90, Spin: 14, Curve: 55}),
	},
	Asteroid: {name: "asteroid", half: fixed.Pixels(25, 25), armour: 45, points: 300},
	Shard:    {name: "shard", half: fixed.Pixels(11, 11), armour: 4, points: 50},
	Courier:  {name: "courier", half: fixed.Pixels(26, 20), armour: 8, points: 200},
	Tank: {
		name: "tank", onGround: true, half: fixed.Pixels(15, 19), armour: 12, points: 200, reload: 130,
		weapon: fires(Pellet, pattern{Speed: 150, Volleys: 1, Fan: 1, Aimed: true}),
	},
	Turret: {
		name: "turret", onGround: true, half: fixed.Pixels(20, 20), armour: 36, points: 400, reload: 125,
		weapon: fires(Pellet, pattern{Speed: 140, Volleys: 1, Fan: 3, Spread: 16, Aimed: true}),
	},
	Launcher: {
		name: "launcher", onGround: true, half: fixed.Pixels(15, 24), armour: 34, points: 400, reload: 190,
		weapon: sends(Seeker, pattern{Volleys: 1, Fan: 2, Spread: 70, Aimed: true}),
	},
	Railgun: {
		name: "railgun", onGround: true, half: fixed.Pixels(22, 22), armour: 85, points: 800, reload: 120,
		weapon: fires(Lance, pattern{Speed: 480, Volleys: 4, Gap: 3, Fan: 1, Aimed: true}),
	},
	Gunboat: {
		name: "gunboat", onGround: true, half: fixed.Pixels(16, 27), armour: 26, points: 300, reload: 140,
		weapon: fires(Needle, pattern{Speed: 190, Volleys: 2, Gap: 12, Fan: 1, Aimed: true}),
	},
	Cruiser: {
		name: "cruiser", onGround: true, half: fixed.Pixels(24, 76), armour: 320, points: 2000, reload: 130,
		weapon: fires(Pellet, pattern{Speed: 120, Volleys: 2, Gap: 24, Fan: 12, Spread: 30, Spin: 15, Aimed: true}),
	},
	Locomotive: {name: "locomotive", onGround: true, half: fixed.Pixels(16, 29), armour: 70, points: 800},
	Wagon: {
		name: "wagon", onGround: true, half: fixed.Pixels(16, 29), armour: 36, points: 400, reload: 170,
		weapon: fires(Pellet, pattern{Speed: 175, Volleys: 1, Fan: 1, Stack: 3, Aimed: true}),
	},
	Depot:    {name: "depot", onGround: true, half: fixed.Pixels(25, 20), armour: 16, points: 300},
	FuelTank: {name: "fuel-tank", onGround: true, half: fixed.Pixels(20, 20), armour: 14, points: 300},
	Radar: {
		name: "radar", onGround: true, half: fixed.Pixels(22, 22), armour: 50, points: 500, reload: 170,
		weapon: fires(Pellet, pattern{Speed: 105, Volleys: 7, Gap: 7, Fan: 1, Heading: -45, Spin: 15}),
	},
	Hangar: {
		name: "hangar", onGround: true, half: fixed.Pixels(32, 28), armour: 110, points: 1000, reload: 150,
		weapon: sends(Drone, pattern{Volleys: 3, Gap: 16, Fan: 1}),
	},
}

// offstage is how many pixels beyond the field the enemy comes and goes: far
// enough that neither it nor its shadow is seen to appear.
func (s *enemySpec) offstage() int32 { return max(s.half.X, s.half.Y)/Pixel + 30 }
