package sprite

// Particle is a piece of decoration. Its units are the field's own, so it outlives a resize.
type Particle[Kind comparable] struct {
	// Kind tells the field what to draw.
	Kind Kind
	X, Y float32
	// SpeedX and SpeedY are added at each tick, and then lose the share Drag.
	SpeedX, SpeedY, Drag float32
	// Age and Life are in ticks. A negative Age is a delay, during which the particle is not to be drawn.
	Age, Life int
}

// Progress goes from 0 at birth towards 1 at the end of life.
func (p *Particle[Kind]) Progress() float32 {
	return float32(max(p.Age, 0)) / float32(p.Life)
}

// Particles is a pool that never grows: when it is full, new particles are dropped.
type Particles[Kind comparable] struct {
	live []Particle[Kind]
}

// NewParticles makes a pool for at most limit particles.
func NewParticles[Kind comparable](limit int) *Particles[Kind] {
	return &Particles[Kind]{live: make([]Particle[Kind], 0, limit)}
}

// Add starts a particle.
func (ps *Particles[Kind]) Add(p Particle[Kind]) {
	if len(ps.live) < cap(ps.live) {
		ps.live = append(ps.live, p)
	}
}

// Tick moves every particle on and drops those whose life is over.
func (ps *Particles[Kind]) Tick() {
	kept := ps.live[:0]
	for _, p := range ps.live {
		p.Age++
		if p.Age > 0 {
			p.X, p.Y = p.X+p.SpeedX, p.Y+p.SpeedY
			p.SpeedX, p.SpeedY = p.SpeedX*(1-p.Drag), p.SpeedY*(1-p.Drag)
		}
		if p.Age < p.Life {
			kept = append(kept, p)
		}
	}
	ps.live = kept
}

// Live returns the particles, oldest first. The slice is the pool's own.
func (ps *Particles[Kind]) Live() []Particle[Kind] { return ps.live }
