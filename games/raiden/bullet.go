package raiden

import "recess/games/raiden/internal/fixed"

// BulletKind is the shape of an enemy's bullet.
type BulletKind uint8

// The kinds of bullet.
const (
	Pellet BulletKind = iota // small and round
	Needle                   // long and quick
	Orb                      // large and slow
	Star                     // bends, or changes its speed
	Lance                    // very fast; always follows a warning
)

type bulletSpec struct {
	name   string // in stage data
	radius int32
}

type bullet struct {
	Kind     BulletKind
	Heading  fixed.Angle
	Speed    int32
	Pos      fixed.Vec
	Velocity fixed.Vec
	// For Steer more steps, Turn is added to the heading and Thrust to the speed.
	Steer, Turn, Thrust int32
	Grazed              bool
}

func (g *Game) moveBullets() {
	g.state.Bullets = keep(g.state.Bullets, func(b *bullet) bool {
		if b.Steer > 0 {
			b.Steer--
			b.Heading, b.Speed = b.Heading.Turn(b.Turn), min(max(b.Speed+b.Thrust, Pixel/2), topSpeed)
			b.Velocity = b.Heading.Times(b.Speed)
		}
		b.Pos = b.Pos.Add(b.Velocity)
		return onField(b.Pos, 12)
	})
}

func (g *Game) clearBullets() {
	const mostReported = 96
	bullets := g.state.Bullets
	for i := 0; i < len(bullets); i += len(bullets)/mostReported + 1 {
		g.emit(Event{Kind: BulletCleared, Pos: Point(bullets[i].Pos)})
	}
	g.state.Bullets = bullets[:0]
}

// wipeBullets clears those at some places.
func (g *Game) wipeBullets(within func(fixed.Vec) bool) {
	const mostReported = 4
	wiped := 0
	g.state.Bullets = keep(g.state.Bullets, func(b *bullet) bool {
		if !within(b.Pos) {
			return true
		}
		if wiped++; wiped <= mostReported {
			g.emit(Event{Kind: BulletCleared, Pos: Point(b.Pos)})
		}
		return false
	})
}
