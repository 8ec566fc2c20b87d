package raiden

import (
	"cmp"
	"slices"

	"recess/games/raiden/internal/fixed"
)

// MissileLevels is the highest level of both homing missiles and rockets.
const MissileLevels = 4

const (
	homingDamage = 4
	rocketDamage = 9
	homingFuel   = 4 * StepsPerSecond // steps of steering; after them it flies straight on

	// lockDepth is how far down the field an enemy must be for a missile to pick it. Without it
	// missiles would meet every wave at the top edge, before the player had seen it.
	lockDepth = 90 * Pixel
)

// salvo is the pairs that one level launches together, and the steps until the next.
type salvo struct{ pairs, reload int32 }

var (
	homingLevels = [MissileLevels]salvo{{1, 98}, {1, 63}, {2, 84}, {2, 56}}
	rocketLevels = [MissileLevels]salvo{{1, 77}, {1, 49}, {2, 70}, {2, 49}}
)

type missile struct {
	Player  uint8
	Rocket  bool // flies straight
	Pos     fixed.Vec
	Heading fixed.Angle
	Age     int32
	Target  enemyID // 0 for none
}

func (m *missile) damage() int32 {
	if m.Rocket {
		return rocketDamage
	}
	return homingDamage
}

func (m *missile) speed() int32 {
	if m.Rocket {
		return min(Pixel+m.Age*Pixel/3, 13*Pixel)
	}
	return min(2*Pixel+m.Age*Pixel/5, 8*Pixel)
}

func (g *Game) launchHoming(player int) {
	f := &g.state.Fighters[player]
	level := homingLevels[f.Arms.Homing-1]
	f.Reload.Homing = level.reload
	for pair := range level.pairs {
		for _, side := range [...]int32{-1, 1} {
			g.state.Missiles = append(g.state.Missiles, missile{
				Player:  uint8(player),
				Pos:     f.Pos.Add(fixed.Pixels(side*(14+6*pair), 4)),
				Heading: fixed.Up.Turn(side * fixed.Degrees(15+30*pair)),
			})
		}
	}
	g.emit(Event{Kind: MissileLaunched, Player: player, Pos: Point(f.Pos)})
}

func (g *Game) launchRockets(player int) {
	f := &g.state.Fighters[player]
	level := rocketLevels[f.Arms.Rockets-1]
	f.Reload.Rockets = level.reload
	for pair := range level.pairs {
		for _, side := range [...]int32{-1, 1} {
			g.state.Missiles = append(g.state.Missiles, missile{
				Player: uint8(player), Rocket: true, Pos: f.Pos.Add(fixed.Pixels(side*(22+13*pair), 12*pair)),
			})
		}
	}
	g.emit(Event{Kind: RocketLaunched, Player: player, Pos: Point(f.Pos)})
}

func (g *Game) moveMissiles() {
	// Steering reads the other missiles' targets, so it comes before any is removed.
	for i := range g.state.Missiles {
		g.steer(&g.state.Missiles[i])
	}
	g.state.Missiles = keep(g.state.Missiles, func(m *missile) bool {
		m.Age++
		m.Pos = m.Pos.Add(m.Heading.Times(m.speed()))
		return onField(m.Pos, 48)
	})
}

func (g *Game) steer(m *missile) {
	if m.Rocket || m.Age >= homingFuel {
		m.Target = 0
		return
	}
	target := g.enemyNumbered(m.Target)
	if target == nil || !g.exposed(target) {
		m.Target = 0
		if target = g.pickTarget(m.Pos); target == nil {
			return
		}
		m.Target = target.ID
	}
	// It turns ever more tightly, so it cannot circle its target.
	m.Heading = m.Heading.Toward(target.Pos.Sub(m.Pos).Direction(), fixed.Degrees(3+m.Age/4))
}

func (g *Game) enemyNumbered(id enemyID) *enemy {
	i, found := slices.BinarySearchFunc(g.state.Enemies, id, func(e enemy, id enemyID) int { return cmp.Compare(e.ID, id) })
	if !found {
		return nil
	}
	return &g.state.Enemies[i]
}

// pickTarget returns the nearest enemy, passing over those that other missiles
// will already destroy unless there are no others.
func (g *Game) pickTarget(from fixed.Vec) *enemy {
	const doomedPenalty = 1 << 40 // more than the square of any distance on the field
	var best *enemy
	var bestCost uint64
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		if e.Pos.Y < lockDepth || !g.exposed(e) {
			continue
		}
		cost := e.Pos.Sub(from).Square()
		if g.damageOnItsWay(e.ID) >= e.Armour {
			cost += doomedPenalty
		}
		if best == nil || cost < bestCost {
			best, bestCost = e, cost
		}
	}
	return best
}

func (g *Game) damageOnItsWay(id enemyID) (total int32) {
	for i := range g.state.Missiles {
		if g.state.Missiles[i].Target == id {
			total += homingDamage
		}
	}
	return total
}
