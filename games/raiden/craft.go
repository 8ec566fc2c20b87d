package raiden

import "slices"

// Craft is a type of fighter. Version 1 of the rules has only the first.
type Craft uint8

// The crafts.
const (
	Kestrel Craft = iota // even in all things: vulcan or laser, and the firestorm
	Swift                // fast and narrow: laser or arc, and the sunlance
	Ox                   // slow and wide: vulcan or arc, and the bulwark
)

type craftSpec struct {
	speed, slowSpeed, dragSpeed int32
	// reach is how much further than others it picks bonuses up.
	reach int32
	// guns are those that it can carry. It starts with the first.
	guns [2]Gun
	// vulcanLevels lists the barrels to the right of the middle one, which always fires a heavy shot
	// straight ahead. Each has a twin on the left.
	vulcanLevels [][]barrel
	laserLevels  []laser
	arcLevels    []int32 // the damage of a pulse
	// chargeBarrels fire beside the middle one in a charged shot.
	chargeBarrels []barrel
	chargeDamage  int32 // at the gun's first level; each further level adds half of it
	bomb          bombSpec
}

func (c *craftSpec) carries(gun Gun) bool { return slices.Contains(c.guns[:], gun) }

func (g *Game) craft(f *fighter) *craftSpec { return &g.rules.crafts[f.Craft] }

// Guns returns the two guns that a craft can carry. It starts with the first.
func (c Craft) Guns() [2]Gun {
	crafts := rulesetOf(LatestRules).crafts
	return crafts[min(int(c), len(crafts)-1)].guns
}

// gunBonuses has the bonus that fits each Gun.
var gunBonuses = [...]BonusKind{Vulcan: VulcanBonus, Laser: LaserBonus, Arc: ArcBonus}

// gun returns the gun that a bonus fits, if it is of that sort.
func (k BonusKind) gun() (Gun, bool) {
	i := slices.Index(gunBonuses[:], k)
	return Gun(i), i >= 0
}

func (g *Game) anyoneCarries(gun Gun) bool {
	for i := range g.state.Fighters {
		if g.craft(&g.state.Fighters[i]).carries(gun) {
			return true
		}
	}
	return false
}

// gunBonusFrom returns the bonus of the first gun, counting on from one, that a player can carry.
func (g *Game) gunBonusFrom(gun Gun) BonusKind {
	const guns = Gun(len(gunBonuses))
	for !g.anyoneCarries(gun % guns) {
		gun++
	}
	return gunBonuses[gun%guns]
}
