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

	// bossPart is the kind of a boss's parts, which Enemies leaves out. Saved games hold its number,
	// so further kinds come after it.
	bossPart

	Boulder // breaks into asteroids
	Lorry   // unarmed; drives in a convoy
	Skimmer // races over the ground
	Flatcar // a wagon that cannot be hit until the one behind it is gone
	Silo    // counts down, and then sends up seekers
	Tower   // a warship's; it takes the guns around it down with it
	Bow     // of a warship; like Deck and Stern it cannot be hit
	Deck
	Stern
	Secret // cannot be hit; it opens under a fighter that hovers over it
)

// OnGround reports whether enemies of this kind stand on land or water. They
// move with the ground, and a fighter passes over them unharmed.
func (k EnemyKind) OnGround() bool { return Tank <= k && k <= Hangar || k >= Lorry }

func (k EnemyKind) inert() bool { return Bow <= k && k <= Secret }

type enemySpec struct {
	name   string    // in stage data; one that is launched flies the path of the same name
	half   fixed.Vec // of the box that shots hit
	armour int32
	points int32
	weapon weapon
	reload int32 // steps after a burst
	fuse   int32 // steps in view before its first burst, if that is fixed
	// pieces is what it breaks into. Nothing breaks into scouts, so zero is none.
	pieces EnemyKind
	// blastRadius is how far its end hurts others on the ground.
	blastRadius int32
}

func fires(kind BulletKind, p pattern) weapon { return weapon{pattern: p, bullet: kind} }
func sends(kind EnemyKind, p pattern) weapon  { return weapon{pattern: p, launches: true, brood: kind} }

// offstage is how many pixels beyond the field the enemy comes and goes: far
// enough that neither it nor its shadow is seen to appear.
func (s *enemySpec) offstage() int32 { return max(s.half.X, s.half.Y)/Pixel + 30 }
