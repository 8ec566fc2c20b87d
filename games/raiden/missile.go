package raiden

import (
	"cmp"
	"slices"

	"recess/games/raiden/internal/fixed"
)

// MissileLevels is the highest level of both homing missiles and rockets, in version 1 of the rules.
const MissileLevels = 4

// salvo is the pairs that one level launches together, and the steps until the next.
type salvo struct{ pairs, reload int32 }

type missileSpec struct {
	levels               []salvo
	damage               int32
	firstSpeed, topSpeed int32
	stepsAPixel          int32 // in which it gains a pixel of speed
}

func (s *missileSpec) topLevel() int32 { return int32(len(s.levels)) }

func (s *missileSpec) speedAt(age int32) int32 {
	return min(s.firstSpeed+age*Pixel/s.stepsAPixel, s.topSpeed)
}

type missile struct {
	Player  uint8
	Rocket  bool // flies straight
	Pos     fixed.Vec
	Heading fixed.Angle
	Age     int32
	Target  enemyID // 0 for none
}

func (r *ruleset) missileSpec(m *missile) *missileSpec {
	if m.Rocket {
		return &r.rocket
	}
	return &r.homing
}

func (g *Game) launchHoming(player int) {
	f := &g.state.Fighters[player]
	level := g.rules.homing.levels[f.Arms.Homing-1]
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
	level := g.rules.rocket.levels[f.Arms.Rockets-1]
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
		m.Pos = m.Pos.Add(m.Heading.Times(g.rules.missileSpec(m).speedAt(m.Age)))
		return onField(m.Pos, 48)
	})
}

func (g *Game) steer(m *missile) {
	if m.Rocket || m.Age >= g.rules.homingFuel {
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
		if e.Pos.Y < g.rules.lockDepth || !g.exposed(e) {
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
			total += g.rules.homing.damage
		}
	}
	return total
}
