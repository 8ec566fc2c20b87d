package raiden

import "recess/games/raiden/internal/fixed"

// BonusKind is a type of bonus.
type BonusKind uint8

// The kinds of bonus. One that has nothing left to improve gives points instead. As they float, a gun
// bonus turns into each gun that a player can carry, and a missile bonus from one missile to the other.
const (
	VulcanBonus BonusKind = iota // fits the vulcan and raises the gun's level
	LaserBonus                   // fits the laser and raises the gun's level
	HomingBonus                  // raises the homing missiles' level
	RocketBonus                  // raises the rockets' level
	BombBonus                    // adds a bomb
	ShieldBonus                  // repairs the shield
	LifeBonus                    // adds a life
	Medal                        // gives points, more for each in a chain; in version 1, more in the tally
	ArcBonus                     // fits the arc and raises the gun's level
)

// bonusNames are the kinds' names in stage data.
var bonusNames = [...]string{
	VulcanBonus: "vulcan", LaserBonus: "laser", HomingBonus: "homing", RocketBonus: "rocket",
	BombBonus: "bomb", ShieldBonus: "shield", LifeBonus: "life", Medal: "medal", ArcBonus: "arc",
}

// turned returns the next weapon of the same sort, or k itself if it is no weapon.
func (g *Game) turned(k BonusKind) BonusKind {
	if gun, fits := k.gun(); fits {
		return g.gunBonusFrom(gun + 1)
	}
	if k == HomingBonus || k == RocketBonus {
		return k ^ 1
	}
	return k
}

func (k BonusKind) turns() bool { return k <= RocketBonus || k == ArcBonus }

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
	if gun, fits := kind.gun(); fits {
		kind = g.gunBonusFrom(gun)
	}
	g.state.Bonuses = append(g.state.Bonuses, bonus{Kind: kind, Pos: pos, Drift: g.roll(2*g.rules.bonusDrift+1) - g.rules.bonusDrift})
}

func (g *Game) moveBonuses() {
	g.state.Bonuses = keep(g.state.Bonuses, func(b *bonus) bool {
		if b.Age++; b.Age%g.rules.turnSteps == 0 {
			b.Kind = g.turned(b.Kind)
		}
		if b.Pos.X < g.rules.edgeMargin*Pixel {
			b.Drift = g.rules.bonusDrift
		} else if b.Pos.X > (Width-g.rules.edgeMargin)*Pixel {
			b.Drift = -g.rules.bonusDrift
		}
		move := fixed.Vec{X: b.Drift, Y: g.rules.bonusFall}
		if b.Kind.turns() {
			move.Y = g.rules.weaponFall
		} else if rise := g.rules.medalToss - b.Age; b.Kind == Medal && rise > 0 && b.Pos.Y > Height/4*Pixel {
			move.Y -= rise * Pixel / 8
		}
		if _, way, found := g.nearestFighter(b.Pos); found && g.state.Mission.Phase > BossFight {
			move = way.Limit(g.rules.bonusPull)
		}
		b.Pos = b.Pos.Add(move)
		stays := onField(b.Pos, 24)
		if !stays && b.Kind == Medal && !g.state.Over {
			g.missMedal(b.Pos)
		}
		return stays
	})
}

// collectBonuses gives each bonus to the nearest fighter within reach.
func (g *Game) collectBonuses() {
	g.state.Bonuses = keep(g.state.Bonuses, func(b *bonus) bool {
		player, way, found := g.nearestFighter(b.Pos)
		if !found || !way.Within(g.rules.pickUpRadius+g.craft(&g.state.Fighters[player]).reach) {
			return true
		}
		points := g.take(&g.state.Fighters[player], b.Kind)
		g.award(player, points)
		g.emit(Event{Kind: BonusCollected, Player: player, Bonus: b.Kind, Pos: Point(b.Pos), Points: int(points)})
		return false
	})
}

func (g *Game) take(f *fighter, kind BonusKind) (points int32) {
	if gun, fits := kind.gun(); fits {
		if g.craft(f).carries(gun) && gun != f.Arms.Gun {
			f.Arms.Gun, f.Beam = gun, beam{}
		}
		return g.raise(&f.Arms.GunLevel, g.rules.gunLevels)
	}
	switch kind {
	case HomingBonus:
		return g.raise(&f.Arms.Homing, g.rules.homing.topLevel())
	case RocketBonus:
		return g.raise(&f.Arms.Rockets, g.rules.rocket.topLevel())
	case BombBonus:
		return g.raise(&f.Bombs, g.rules.maxBombs)
	case LifeBonus:
		return g.raise(&f.Lives, g.rules.maxLives)
	case ShieldBonus:
		if f.Shield {
			return g.rules.sparePoints
		}
		f.Shield = true
		return 0
	default:
		f.Medals = min(f.Medals+1, mostMedals)
		return g.lengthenChain()
	}
}

// raise adds one to a level, or gives points if it is at its highest.
func (g *Game) raise(level *int32, highest int32) (points int32) {
	if *level >= highest {
		return g.rules.sparePoints
	}
	*level++
	return 0
}
