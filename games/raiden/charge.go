package raiden

import "recess/games/raiden/internal/fixed"

// buildCharge is called in each step in which the trigger is up.
func (g *Game) buildCharge(player int) {
	f := &g.state.Fighters[player]
	if f.Charge >= g.rules.chargeSteps {
		return
	}
	if f.Charge++; f.Charge == g.rules.chargeSteps {
		g.emit(Event{Kind: ChargeReady, Player: player, Pos: Point(f.Pos)})
	}
}

// releaseCharge fires a full charge, and lets a lesser one go to waste.
func (g *Game) releaseCharge(player int) {
	f := &g.state.Fighters[player]
	full := f.Charge > 0 && f.Charge == g.rules.chargeSteps
	if f.Charge = 0; full {
		g.fireBarrels(player, g.craft(f).chargeBarrels, true)
		g.emit(Event{Kind: ChargeFired, Player: player, Pos: Point(f.Pos)})
	}
}

// pierce lets a charged shot wipe out the bullets in its way, and hurt each enemy once as it goes through.
func (g *Game) pierce(s *shot) {
	reach := fixed.Vec{X: g.rules.chargeRadius, Y: g.rules.chargeRadius}
	g.wipeBullets(func(pos fixed.Vec) bool { return pos.Sub(s.Pos).Inside(reach) })
	damage := g.craft(&g.state.Fighters[s.Player]).chargeDamage * (int32(s.Level) + 1) / 2
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; e.Pierced == 0 && s.Pos.Sub(e.Pos).Inside(g.spec(e).half.Add(reach)) && g.exposed(e) {
			e.Pierced = g.rules.piercedSteps
			g.damage(e, damage, int(s.Player), e.Pos)
		}
	}
}
