package snakefield

import (
	"image"
	"math"
	"math/rand/v2"

	"recess/games/snake"
	"recess/widgets/internal/sprite"
)

type effectShape uint8

const (
	spark effectShape = iota
	star
	shockwave
	points
	// wave is a shockwave in a player's hue.
	wave
	multiplier
)

// effect says how a particle is drawn. Sparks belong to a fruit.
type effect struct {
	shape  effectShape
	fruit  snake.FruitKind
	player int8
	number int16
}

// newChance returns chance for decoration, apart from the game's. Its seed is
// fixed, so that painting a level again moves no blade of grass.
func newChance() *rand.Rand {
	return rand.New(rand.NewPCG(3, 4)) //nolint:gosec // decoration needs no secrecy
}

// effects is the decoration that moves.
type effects struct {
	particles *sprite.Particles[effect]
	random    *rand.Rand
}

func newEffects() effects {
	return effects{sprite.NewParticles[effect](640), newChance()}
}

func (e effects) tick() { e.particles.Tick() }

// eat floats the points off to one side, clear of the snake's way.
func (e effects) eat(at point, fruit snake.FruitKind, gain int, heading snake.Direction) {
	aside := point{0, -1}
	if heading == snake.North || heading == snake.South {
		aside = point{1.3, -0.3}
	}
	e.burst(effect{shape: spark, fruit: fruit}, at, 9, 0.19, 0)
	e.add(effect{shape: points, number: int16(gain)}, at.plus(aside), aside.times(0.08), 48, 0)
}

func (e effects) crash(at point) {
	e.add(effect{shape: shockwave}, at, point{}, 22, 0)
	e.burst(effect{shape: star}, at, 10, 0.3, 0)
}

func (e effects) split(at point, player int) {
	for ripple := range 3 {
		e.add(effect{shape: wave, player: int8(player)}, at, point{}, 26, 7*ripple)
	}
	e.burst(effect{shape: star}, at, 8, 0.34, 0)
}

// streak shows the new multiplier behind a head, where the points of the meal are not.
func (e effects) streak(head snake.Dot, times int) {
	aside := point{0, 1}
	if head.Heading == snake.North || head.Heading == snake.South {
		aside = point{-1.3, 0.3}
	}
	e.add(effect{shape: multiplier, number: int16(times)}, centre(head.Cell).plus(aside), aside.times(0.04), 56, 0)
}

// beckon draws the eye to a fruit that will not wait.
func (e effects) beckon(at point) {
	e.add(effect{shape: shockwave}, at, point{}, 22, 0)
	e.burst(effect{shape: spark, fruit: snake.Golden}, at, 8, 0.2, 0)
}

func (e effects) finishHalf(at point) { e.burst(effect{shape: star}, at, 7, 0.24, 4) }

// celebrate runs fireworks down a snake, from head to tail.
func (e effects) celebrate(s *snake.Snake) {
	const mostBursts = 40
	for i := 0; i < s.Len(); i += 1 + s.Len()/mostBursts {
		at, delay := centre(s.Dot(i).Cell), i*40/s.Len()
		e.burst(effect{shape: spark, fruit: snake.FruitKind(i % len(fruitArt))}, at, 4, 0.3, delay)
		e.burst(effect{shape: star}, at, 1, 0.4, delay)
	}
}

// finale fills the whole board with fireworks.
func (e effects) finale(shape image.Point) {
	const rockets = 22
	for i := range rockets {
		at := point{float64(shape.X) * e.random.Float64(), float64(shape.Y) * e.random.Float64()}
		e.add(effect{shape: wave, player: int8(i % snake.MaxPlayers)}, at, point{}, 26, 4*i)
		e.burst(effect{shape: spark, fruit: snake.FruitKind(i % len(fruitArt))}, at, 9, 0.4, 4*i)
		e.burst(effect{shape: star}, at, 4, 0.2, 4*i)
	}
}

// burst throws particles out all round, at up to the given speed in cells a tick.
func (e effects) burst(kind effect, at point, count int, speed float64, delay int) {
	start := e.random.Float64()
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * (start + float64(i)/float64(count)))
		e.add(kind, at, point{cos, sin}.times(speed*(0.6+0.4*e.random.Float64())), 24+e.random.IntN(14), delay)
	}
}

func (e effects) add(kind effect, at, speed point, life, delay int) {
	e.particles.Add(sprite.Particle[effect]{
		Kind: kind, X: float32(at.x), Y: float32(at.y), SpeedX: float32(speed.x), SpeedY: float32(speed.y),
		Drag: 0.09, Age: -delay, Life: life,
	})
}

func (e effects) draw(on sheet, k *kit) {
	for _, p := range e.particles.Live() {
		if p.Age < 0 || k.look.ReducedMotion && p.Kind.shape != points && p.Kind.shape != multiplier {
			continue
		}
		at, age := point{float64(p.X), float64(p.Y)}, float64(p.Progress())
		switch p.Kind.shape {
		case spark:
			on.draw(k.sparks[p.Kind.fruit].pose(1-age*age, 0), at, opaque)
		case star:
			on.draw(k.star.pose(1-age*age*age, 0), at, opaque)
		case shockwave:
			on.draw(k.shockwave.pose(easeOut(age), 0), at, 1-age)
		case wave:
			on.draw(k.skins[p.Kind.player].ring.pose(easeOut(age), 0), at, 1-age)
		case points:
			middle := k.readable(on, at)
			k.points.DrawGain(on.frame, middle.X, middle.Y, int(p.Kind.number), alpha(3*(1-age)))
		case multiplier:
			middle, apart := k.readable(on, at), round(0.45*k.decor*k.cell)
			times := k.times.whole()
			times.DrawFaded(on.frame, times.Centred(middle.X-apart, middle.Y+apart/4), alpha(3*(1-age)))
			k.multiplier.Draw(on.frame, middle.X+apart, middle.Y, int(p.Kind.number), alpha(3*(1-age)))
		}
	}
}

// readable keeps a number inside the frame, to be read whole beside an edge.
func (k *kit) readable(on sheet, at point) image.Point {
	margin, middle, size := round(1.5*k.decor*k.cell), on.pixel(at), on.frame.Rect.Size()
	return image.Pt(min(max(middle.X, margin), size.X-margin), min(max(middle.Y, margin*2/3), size.Y-margin*2/3))
}
