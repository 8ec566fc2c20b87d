package raidenfield

import (
	"math"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

type effectKind uint8

const (
	fireball effectKind = iota // size is its width
	flash                      // size is in percent
	ring                       // size is in percent
	crater                     // size picks one of markTurns directions
	slick                      // as crater
	spark
	debris
	vapour
	soot
	gain // size is the points
)

// The widths of fireballs, in pixels of the field.
const (
	smallFire  = 30
	mediumFire = 68
	largeFire  = 116
)

const markTurns = 6

var groundSpeed = spot{0, 1}

// effect says what a particle shows.
type effect struct {
	kind effectKind
	size int
}

type (
	particle  = sprite.Particle[effect]
	particles = sprite.Particles[effect]
)

func newParticles(limit int) *particles { return sprite.NewParticles[effect](limit) }

// add starts a particle after delay ticks, to last for life ticks.
func add(layer *particles, what effect, at, velocity spot, delay, life int) {
	p := particle{
		Kind: what, X: float32(at.x), Y: float32(at.y), SpeedX: float32(velocity.x), SpeedY: float32(velocity.y),
		Age: -delay, Life: life,
	}
	if what.kind == spark || what.kind == debris {
		p.Drag = 0.06
	}
	layer.Add(p)
}

func (s *scene) drawParticles(layer *particles) {
	live := layer.Live()
	for i := range live {
		if live[i].Age >= 0 {
			s.drawParticle(&live[i])
		}
	}
}

func (s *scene) drawParticle(p *particle) {
	at, progress, size := spot{float64(p.X), float64(p.Y)}, float64(p.Progress()), p.Kind.size
	lateFade := 3 * (1 - progress)
	switch p.Kind.kind {
	case fireball:
		s.draw(s.atlas.Fire(size, progress), at)
	case flash:
		s.fade(s.atlas.Sized(art.Flash, size), at, 1-progress)
	case ring:
		const sizeStep = 20 // percent; rings of all sizes share their sprites
		s.fade(s.atlas.Sized(art.Ring, sizeStep*(1+int(math.Sqrt(progress)*float64(size)/sizeStep))), at, 1-progress)
	case crater:
		s.draw(s.atlas.Turned(art.Crater, float64(size)/markTurns), s.grounded(at))
	case slick:
		s.draw(s.atlas.Turned(art.Slick, float64(size)/markTurns), s.grounded(at))
	case spark:
		s.fade(s.atlas.Turned(art.Spark, spot{float64(p.SpeedX), float64(p.SpeedY)}.turns()), at, lateFade)
	case debris:
		s.fade(s.atlas.Turned(art.Debris, float64((p.Age/2+p.Life)%8)/8), at, lateFade)
	case vapour:
		s.fade(s.atlas.Smoke(17, progress), at, 0.6)
	case soot:
		s.tint(s.atlas.Smoke(36, progress), at, look.Ink, 0.9)
	case gain:
		s.digits.Draw(s.frame, s.pixels(at.x-s.left), s.pixels(at.y), size, alpha(lateFade))
	}
}
