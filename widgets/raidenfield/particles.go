package raidenfield

import (
	"image/color"
	"math"

	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

type effectKind uint8

const (
	fireball  effectKind = iota // size is its width
	flash                       // size is in percent
	shockwave                   // size is the radius that it reaches
	mark                        // a picture that lies on the ground
	piece                       // a picture that has broken off and tumbles away
	spark
	ember // of a firework; size picks its colour
	twinkle
	debris
	vapour
	soot
	gain  // size is the points
	prize // the same, larger, for what was earned by skill
	miss  // a medal, crossed out
)

// The widths of fireballs, in pixels of the field.
const (
	smallFire  = 30
	mediumFire = 68
	largeFire  = 116
)

var emberColours = [...]color.NRGBA{look.Yellow, look.Teal, look.White, look.Orange, look.Green}

// effect says what a particle shows.
type effect struct {
	kind     effectKind
	size     int
	pose     art.Pose    // of a mark
	picture  art.Picture // of a piece
	mirrored bool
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
	if what.kind == spark || what.kind == debris || what.kind == ember {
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
		if s.flashes {
			s.fade(s.atlas.Sprite(art.Flash.Upright().Sized(size)), at, 1-progress)
		}
	case shockwave:
		const layers = 3 // each thinner than the last, which makes the front the brightest
		radius := float64(size) * (1 - (1-progress)*(1-progress))
		for layer := 1.0; layer <= layers; layer++ {
			s.drawRing(at, radius-0.2*radius/(layer*layer), radius+layer/2, s.ink(look.RGB(0xd8f4ff), 0.24*(1-progress)))
		}
	case mark:
		s.put(p.Kind.pose, s.grounded(at))
	case piece:
		// It falls away from the eye, in few enough sizes that their sprites come cheap.
		depth := p.Age / 5
		picture := s.atlas.Sprite(p.Kind.picture.Turned(float64(depth) / 48).Sized(100 - 4*depth).Mirrored(p.Kind.mirrored))
		s.fade(picture, at, lateFade)
		s.tint(picture, at, look.Ink, min(0.2+progress, lateFade)*0.6)
	case spark:
		s.fade(s.atlas.Sprite(art.Spark.Turned(spot{float64(p.SpeedX), float64(p.SpeedY)}.turns())), at, lateFade)
	case ember:
		s.tint(s.atlas.Sprite(art.Twinkle.Upright().Sized(70)), at, emberColours[size], lateFade)
	case twinkle:
		s.fade(s.atlas.Sprite(art.Twinkle.Upright().Sized(120-20*int(4*progress))), at, math.Min(lateFade, 0.9))
	case debris:
		s.fade(s.atlas.Sprite(art.Debris.Turned(float64((p.Age/2+p.Life)%8)/8)), at, lateFade)
	case vapour:
		s.fade(s.atlas.Smoke(17, progress), at, 0.5)
	case soot:
		s.tint(s.atlas.Smoke(36, progress), at, look.Ink, 0.9)
	case gain:
		s.digits.Draw(s.frame, s.pixels(at.x-s.left), s.pixels(at.y), size, alpha(lateFade))
	case prize:
		s.prizeDigits.DrawGain(s.frame, s.pixels(at.x-s.left), s.pixels(at.y), size, alpha(lateFade))
	case miss:
		medal := s.atlas.Sprite(art.MedalBonus.Upright())
		s.tint(medal, at, look.Steel, lateFade)
		s.tint(s.atlas.Sprite(art.Twinkle.Turned(0.125).Sized(240)), at, s.look.Either(look.Red, look.White), lateFade)
	}
}
