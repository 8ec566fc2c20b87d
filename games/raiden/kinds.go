package raiden

import "recess/games/raiden/internal/fixed"

// EnemyKind is a type of enemy.
type EnemyKind uint8

// The kinds of enemy.
const (
	Scout      EnemyKind = iota // a light aircraft that flies in formation
	Dart                        // unarmed; takes aim and rams
	Helicopter                  // hovers and fires bursts
	Bomber                      // slow and tough; fires a fan straight down
	Gunship                     // the heaviest aircraft; fires a spiral
	Courier                     // unarmed; carries a bonus
	Tank                        // drives along roads and fires single shots
	Turret                      // stands still and fires three ways
	Depot                       // an unarmed building
	Gunboat                     // cuts across the water and fires pairs
	Cruiser                     // a large ship; fires rings
)

// OnGround reports whether enemies of this kind stand on land or water. They
// move with the ground, and a fighter passes over them unharmed.
func (k EnemyKind) OnGround() bool { return int(k) < len(enemySpecs) && enemySpecs[k].onGround }

type enemySpec struct {
	name     string // in stage data
	onGround bool
	half     fixed.Vec // of the box that shots hit
	armour   int32
	points   int32
	weapon   weapon
}

// weapon is a pattern of fire: a burst of volleys, each a fan of bullets, then a reload.
type weapon struct {
	bullet  BulletKind
	speed   int32 // pixels a second
	reload  int32 // steps after a burst
	volleys int32 // in a burst; 0 for an unarmed enemy
	gap     int32 // steps between volleys
	fan     int32 // bullets in a volley
	spread  int32 // degrees between the bullets of a fan
	spin    int32 // degrees between one volley and the next
	aimed   bool  // at the nearest fighter, or else straight down
}

var enemySpecs = [...]enemySpec{
	Scout: {
		name: "scout", half: fixed.Pixels(17, 15), armour: 3, points: 100,
		weapon: weapon{bullet: Pellet, speed: 165, reload: 200, volleys: 1, fan: 1, aimed: true},
	},
	Dart: {name: "dart", half: fixed.Pixels(14, 17), armour: 6, points: 150},
	Helicopter: {
		name: "helicopter", half: fixed.Pixels(18, 20), armour: 22, points: 300,
		weapon: weapon{bullet: Needle, speed: 215, reload: 110, volleys: 3, gap: 8, fan: 1, aimed: true},
	},
	Bomber: {
		name: "bomber", half: fixed.Pixels(48, 24), armour: 110, points: 1000,
		weapon: weapon{bullet: Orb, speed: 130, reload: 95, volleys: 2, gap: 22, fan: 5, spread: 22},
	},
	Gunship: {
		name: "gunship", half: fixed.Pixels(68, 32), armour: 440, points: 3000,
		weapon: weapon{bullet: Orb, speed: 125, reload: 70, volleys: 9, gap: 9, fan: 6, spread: 60, spin: 11, aimed: true},
	},
	Courier: {name: "courier", half: fixed.Pixels(26, 20), armour: 8, points: 200},
	Tank: {
		name: "tank", onGround: true, half: fixed.Pixels(15, 19), armour: 12, points: 200,
		weapon: weapon{bullet: Pellet, speed: 150, reload: 130, volleys: 1, fan: 1, aimed: true},
	},
	Turret: {
		name: "turret", onGround: true, half: fixed.Pixels(20, 20), armour: 32, points: 400,
		weapon: weapon{bullet: Pellet, speed: 140, reload: 125, volleys: 1, fan: 3, spread: 16, aimed: true},
	},
	Depot: {name: "depot", onGround: true, half: fixed.Pixels(25, 20), armour: 16, points: 300},
	Gunboat: {
		name: "gunboat", onGround: true, half: fixed.Pixels(16, 27), armour: 26, points: 300,
		weapon: weapon{bullet: Needle, speed: 190, reload: 140, volleys: 2, gap: 12, fan: 1, aimed: true},
	},
	Cruiser: {
		name: "cruiser", onGround: true, half: fixed.Pixels(24, 76), armour: 280, points: 2000,
		weapon: weapon{bullet: Pellet, speed: 120, reload: 130, volleys: 2, gap: 24, fan: 12, spread: 30, spin: 15, aimed: true},
	},
}

// offstage is how many pixels beyond the field the enemy comes and goes: far
// enough that neither it nor its shadow is seen to appear.
func (s *enemySpec) offstage() int32 { return max(s.half.X, s.half.Y)/Pixel + 30 }
