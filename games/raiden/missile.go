package raiden

import "recess/games/raiden/internal/fixed"

const (
	missileDamage = 4
	missileRadius = 4 * Pixel
	missileFuel   = 4 * StepsPerSecond // steps of steering; after them it flies straight on

	// lockDepth is how far down the field an enemy must be for a missile to pick it. Without it
	// missiles would meet every wave at the top edge, before the player had seen it.
	lockDepth = 90 * Pixel
)

// missileLevels gives each level's pairs in a salvo, and the steps between salvos.
var missileLevels = [...]struct{ pairs, reload int32 }{{1, 98}, {1, 63}, {2, 84}, {2, 56}}

type missile struct {
	Player  uint8
	Pos     fixed.Vec
	Heading fixed.Angle
	Age     int32
	Target  enemyID // 0 for none
}

func (g *Game) launchMissiles(player int) {
	f := &g.state.Fighters[player]
	level := missileLevels[f.Missiles-1]
	f.MissileReload = level.reload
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

func (g *Game) moveMissiles() {
	// Steering reads the other missiles' targets, so it comes before any is removed.
	for i := range g.state.Missiles {
		g.steer(&g.state.Missiles[i])
	}
	g.state.Missiles = keep(g.state.Missiles, func(m *missile) bool {
		m.Age++
		m.Pos = m.Pos.Add(m.Heading.Times(min(2*Pixel+m.Age*Pixel/5, 8*Pixel)))
		return onField(m.Pos, 48)
	})
}

func (g *Game) steer(m *missile) {
	if m.Age >= missileFuel {
		m.Target = 0
		return
	}
	target := g.exposedEnemy(m.Target)
	if target == nil {
		m.Target = 0
		if target = g.pickTarget(m.Pos); target == nil {
			return
		}
		m.Target = target.ID
	}
	// It turns ever more tightly, so it cannot circle its target.
	m.Heading = m.Heading.Toward(target.Pos.Sub(m.Pos).Direction(), fixed.Degrees(3+m.Age/4))
}

func (g *Game) exposedEnemy(id enemyID) *enemy {
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; e.ID == id && e.exposed() {
			return e
		}
	}
	return nil
}

// pickTarget returns the nearest enemy, passing over those that other missiles
// will already destroy unless there are no others.
func (g *Game) pickTarget(from fixed.Vec) *enemy {
	const doomedPenalty = 1 << 40 // more than the square of any distance on the field
	var best *enemy
	var bestCost uint64
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		if !e.exposed() || e.Pos.Y < lockDepth {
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
			total += missileDamage
		}
	}
	return total
}
