package raiden

import "recess/games/raiden/internal/fixed"

// BlastSteps is how long a bomb burns, in version 1 of the rules. All that time the field is free of
// bullets and its fighter is safe.
const BlastSteps = 100

// blast is a bomb while it burns.
type blast struct {
	Steps int32 // left
	Pos   fixed.Vec
}

func (g *Game) dropBomb(player int) {
	f := &g.state.Fighters[player]
	// A bomb is not wasted on top of the last, or on an empty sky between missions.
	if f.Bombs == 0 || f.Blast.Steps > 0 || g.state.Mission.Phase > BossFight {
		return
	}
	f.Bombs--
	f.Safe = max(f.Safe, g.rules.blastSteps+g.rules.safeAfterBlast)
	f.Blast = blast{Steps: g.rules.blastSteps, Pos: fixed.Vec{X: f.Pos.X, Y: max(f.Pos.Y-g.rules.blastThrow, f.Pos.Y/2)}}
	g.emit(Event{Kind: BombDropped, Player: player, Pos: Point(f.Blast.Pos)})
}

func (g *Game) spreadBlast(player int) {
	b := &g.state.Fighters[player].Blast
	if b.Steps == 0 {
		return
	}
	b.Steps--
	g.clearBullets()
	if b.Steps%g.rules.blastPulse != g.rules.blastPulse/2 {
		return
	}
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; g.exposed(e) {
			g.damage(e, g.rules.blastDamage, player, e.Pos)
		}
	}
}
