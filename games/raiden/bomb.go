package raiden

import "recess/games/raiden/internal/fixed"

// BlastSteps is how long a bomb burns, in version 1 of the rules. All that time the field is free of
// bullets and its fighter is safe.
const BlastSteps = 100

// BombKind is a type of bomb. Each clears the field of bullets as it goes off, and keeps its fighter safe while it burns.
type BombKind uint8

// The kinds of bomb.
const (
	Firestorm BombKind = iota // burns the whole field
	Sunlance                  // burns a column ahead of the fighter, briefly and hard
	Bulwark                   // burns a circle around the fighter, for long
)

type bombSpec struct {
	kind          BombKind
	steps, damage int32
	pulse         int32 // steps between its hits
	reach         int32 // half the column's width, or the circle's radius
}

// burns reports whether a bomb at some place reaches a box.
func (s *bombSpec) burns(at, pos, half fixed.Vec) bool {
	way := pos.Sub(at)
	gap := fixed.Vec{X: max(way.X-half.X, -way.X-half.X, 0), Y: max(way.Y-half.Y, -way.Y-half.Y, 0)}
	switch s.kind {
	case Sunlance:
		return gap.X <= s.reach && way.Y <= half.Y
	case Bulwark:
		return gap.Within(s.reach)
	default:
		return true
	}
}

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
	spec := &g.craft(f).bomb
	f.Bombs--
	f.Safe = max(f.Safe, spec.steps+g.rules.safeAfterBlast)
	f.Blast = blast{Steps: spec.steps, Pos: f.Pos}
	if spec.kind == Firestorm {
		f.Blast.Pos.Y = max(f.Pos.Y-g.rules.blastThrow, f.Pos.Y/2)
	}
	g.emit(Event{Kind: BombDropped, Player: player, Pos: Point(f.Blast.Pos)})
}

func (g *Game) spreadBlast(player int) {
	f := &g.state.Fighters[player]
	b, spec := &f.Blast, &g.craft(f).bomb
	if b.Steps == 0 {
		return
	}
	if spec.kind != Firestorm {
		b.Pos = f.Pos
	}
	if spec.kind == Firestorm || b.Steps == spec.steps {
		g.clearBullets()
	} else {
		g.wipeBullets(func(pos fixed.Vec) bool { return spec.burns(b.Pos, pos, fixed.Vec{}) })
	}
	if b.Steps--; b.Steps%spec.pulse != spec.pulse/2 {
		return
	}
	for i := range g.state.Enemies {
		if e := &g.state.Enemies[i]; g.exposed(e) && spec.burns(b.Pos, e.Pos, g.spec(e).half) {
			g.damage(e, spec.damage, player, e.Pos)
		}
	}
}
