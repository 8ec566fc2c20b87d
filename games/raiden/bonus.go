package raiden

import "recess/games/raiden/internal/fixed"

// BonusKind is a type of bonus.
type BonusKind uint8

// The kinds of bonus. One that has nothing left to improve gives points instead.
const (
	GunBonus     BonusKind = iota // raises the gun's level
	MissileBonus                  // raises the missiles' level
	ShieldBonus                   // repairs the shield
	LifeBonus                     // adds a life
	Medal                         // gives points
)

// bonusNames are the kinds' names in stage data.
var bonusNames = [...]string{
	GunBonus: "gun", MissileBonus: "missile", ShieldBonus: "shield", LifeBonus: "life", Medal: "medal",
}

const (
	medalPoints  = 500
	sparePoints  = 1000
	pickUpRadius = 36 * Pixel
	bonusFall    = 5 * Pixel / 4
	bonusDrift   = Pixel / 2
)

// cargo is the bonus, if any, that an enemy is sure to drop.
type cargo struct {
	Loaded bool
	Bonus  BonusKind
}

type bonus struct {
	Kind  BonusKind
	Pos   fixed.Vec
	Drift int32 // sideways, a step
}

func (g *Game) dropBonus(kind BonusKind, pos fixed.Vec) {
	g.state.Bonuses = append(g.state.Bonuses, bonus{Kind: kind, Pos: pos, Drift: g.roll(2*bonusDrift+1) - bonusDrift})
}

func (g *Game) moveBonuses() {
	g.state.Bonuses = keep(g.state.Bonuses, func(b *bonus) bool {
		if b.Pos.X < edgeMargin*Pixel {
			b.Drift = bonusDrift
		} else if b.Pos.X > (Width-edgeMargin)*Pixel {
			b.Drift = -bonusDrift
		}
		b.Pos = b.Pos.Add(fixed.Vec{X: b.Drift, Y: bonusFall})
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
	switch {
	case kind == Medal:
		return medalPoints
	case kind == GunBonus && int(f.Gun) < len(gunLevels):
		f.Gun++
	case kind == MissileBonus && int(f.Missiles) < len(missileLevels):
		f.Missiles++
	case kind == ShieldBonus && !f.Shield:
		f.Shield = true
	case kind == LifeBonus && f.Lives < maxLives:
		f.Lives++
	default:
		return sparePoints
	}
	return 0
}
