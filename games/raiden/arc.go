package raiden

import "recess/games/raiden/internal/fixed"

// burnWithArc keeps the arc on its enemy for as long as that is in reach, and else locks on the nearest.
func (g *Game) burnWithArc(player int) {
	f := &g.state.Fighters[player]
	target := g.enemyNumbered(f.Beam.Target)
	if target == nil || !g.arcReaches(f, target) {
		target = g.nearestForArc(f)
	}
	f.Beam.Length, f.Beam.Blocked, f.Beam.Target = g.rules.arcReach/3, target != nil, 0
	if target == nil {
		return
	}
	f.Beam.Target = target.ID
	if g.state.Steps%g.rules.beamPulse == 0 {
		g.damage(target, g.craft(f).arcLevels[f.Arms.GunLevel-1], player, target.Pos)
	}
}

func (g *Game) arcReaches(f *fighter, e *enemy) bool {
	way := e.Pos.Sub(f.Pos)
	return way.Y < g.rules.arcBehind && way.Within(g.rules.arcReach) && g.exposed(e)
}

// nearestForArc counts a way to the side double, so that the arc can still be aimed.
func (g *Game) nearestForArc(f *fighter) (nearest *enemy) {
	var least uint64
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		cost := fixed.Vec{X: 2 * (e.Pos.X - f.Pos.X), Y: e.Pos.Y - f.Pos.Y}.Square()
		if (nearest == nil || cost < least) && g.arcReaches(f, e) {
			nearest, least = e, cost
		}
	}
	return nearest
}
