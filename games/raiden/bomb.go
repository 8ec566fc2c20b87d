package raiden

import "recess/games/raiden/internal/fixed"

// BlastSteps is how long a bomb burns. All that time the field is free of bullets and its fighter is safe.
const BlastSteps = 100

const (
	startingBombs = 3
	maxBombs      = 7

	blastPulse     = 10 // steps between its hits
	blastDamage    = 14
	blastThrow     = 150 * Pixel // ahead of the fighter
	safeAfterBlast = StepsPerSecond / 2
)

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
	f.Safe = max(f.Safe, BlastSteps+safeAfterBlast)
	f.Blast = blast{Steps: BlastSteps, Pos: fixed.Vec{X: f.Pos.X, Y: max(f.Pos.Y-blastThrow, f.Pos.Y/2)}}
	g.emit(Event{Kind: BombDropped, Player: player, Pos: Point(f.Blast.Pos)})
}

func (g *Game) spreadBlast(player int) {
	b := &g.state.Fighters[player].Blast
	if b.Steps == 0 {
		return
	}
	b.Steps--
	g.clearBullets()
	if b.Steps%blastPulse != blastPulse/2 {
		return
	}
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; g.exposed(e) {
			g.damage(e, blastDamage, player, e.Pos)
		}
	}
}
