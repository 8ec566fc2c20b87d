package raiden

import "recess/games/raiden/internal/fixed"

// BonusKind is a type of bonus.
type BonusKind uint8

// The kinds of bonus. One that has nothing left to improve gives points instead. As they float, a gun
// bonus turns from one gun to the other and back, and a missile bonus from one missile to the other.
const (
	VulcanBonus BonusKind = iota // fits the vulcan and raises the gun's level
	LaserBonus                   // fits the laser and raises the gun's level
	HomingBonus                  // raises the homing missiles' level
	RocketBonus                  // raises the rockets' level
	BombBonus                    // adds a bomb
	ShieldBonus                  // repairs the shield
	LifeBonus                    // adds a life
	Medal                        // gives points, and more in the tally
)

// bonusNames are the kinds' names in stage data.
var bonusNames = [...]string{
	VulcanBonus: "vulcan", LaserBonus: "laser", HomingBonus: "homing", RocketBonus: "rocket",
	BombBonus: "bomb", ShieldBonus: "shield", LifeBonus: "life", Medal: "medal",
}

const (
	medalPoints  = 500
	sparePoints  = 1000
	pickUpRadius = 36 * Pixel
	bonusFall    = 5 * Pixel / 4
	weaponFall   = 7 * Pixel / 8 // slower, which leaves time to wait for the other weapon
	bonusDrift   = Pixel / 2
	bonusPull    = 7 * Pixel // toward a fighter, once the boss is gone
	turnSteps    = 3 * StepsPerSecond
)

// turned returns the other weapon of the same sort, or k itself if it is no weapon.
func (k BonusKind) turned() BonusKind {
	if k <= RocketBonus {
		return k ^ 1
	}
	return k
}

// cargo is the bonus, if any, that an enemy is sure to drop.
type cargo struct {
	Loaded bool
	Bonus  BonusKind
}

type bonus struct {
	Kind  BonusKind
	Pos   fixed.Vec
	Drift int32 // sideways, a step
	Age   int32
}

func (g *Game) dropBonus(kind BonusKind, pos fixed.Vec) {
	pos.X, pos.Y = min(max(pos.X, 0), Width*Pixel), max(pos.Y, 0)
	g.state.Bonuses = append(g.state.Bonuses, bonus{Kind: kind, Pos: pos, Drift: g.roll(2*bonusDrift+1) - bonusDrift})
}

func (g *Game) moveBonuses() {
	g.state.Bonuses = keep(g.state.Bonuses, func(b *bonus) bool {
		if b.Age++; b.Age%turnSteps == 0 {
			b.Kind = b.Kind.turned()
		}
		if b.Pos.X < edgeMargin*Pixel {
			b.Drift = bonusDrift
		} else if b.Pos.X > (Width-edgeMargin)*Pixel {
			b.Drift = -bonusDrift
		}
		move := fixed.Vec{X: b.Drift, Y: bonusFall}
		if b.Kind.turned() != b.Kind {
			move.Y = weaponFall
		}
		if _, way, found := g.nearestFighter(b.Pos); found && g.state.Mission.Phase > BossFight {
			move = way.Limit(bonusPull)
		}
		b.Pos = b.Pos.Add(move)
		return onField(b.Pos, 24)
	})
}

// collectBonuses gives each bonus to the nearest fighter within reach.
func (g *Game) collectBonuses() {
	g.state.Bonuses = keep(g.state.Bonuses, func(b *bonus) bool {
		player, way, found := g.nearestFighter(b.Pos)
		if !found || !way.Within(pickUpRadius) {
			return true
		}
		points := g.state.Fighters[player].take(b.Kind)
		g.award(player, points)
		g.emit(Event{Kind: BonusCollected, Player: player, Bonus: b.Kind, Pos: Point(b.Pos), Points: int(points)})
		return false
	})
}

func (f *fighter) take(kind BonusKind) (points int32) {
	switch kind {
	case VulcanBonus:
		f.Arms.Gun, f.Beam = Vulcan, beam{}
		return raise(&f.Arms.GunLevel, GunLevels)
	case LaserBonus:
		f.Arms.Gun = Laser
		return raise(&f.Arms.GunLevel, GunLevels)
	case HomingBonus:
		return raise(&f.Arms.Homing, MissileLevels)
	case RocketBonus:
		return raise(&f.Arms.Rockets, MissileLevels)
	case BombBonus:
		return raise(&f.Bombs, maxBombs)
	case LifeBonus:
		return raise(&f.Lives, maxLives)
	case ShieldBonus:
		if f.Shield {
			return sparePoints
		}
		f.Shield = true
		return 0
	default:
		f.Medals++
		return medalPoints
	}
}

// raise adds one to a level, or gives points if it is at its highest.
func raise(level *int32, highest int32) (points int32) {
	if *level >= highest {
		return sparePoints
	}
	*level++
	return 0
}
