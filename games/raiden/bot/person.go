package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"recess/games/raiden"
)

const (
	// A person acts on what was there leastDelay to mostDelay steps ago: 200 to 250 ms.
	leastDelay, mostDelay = 12, 15
	// attended is how many threats a person keeps in mind.
	attended = 4
	// misjudged is the most by which the fighter's own place is mistaken, since the eyes are elsewhere,
	// and strayAim that of a goal. Each mistake lasts for mistakeSteps.
	misjudged, strayAim, mistakeSteps = 10 * raiden.Pixel, 24 * raiden.Pixel, 24
	// misread is the most by which the course of a threat is mistaken, in percent of its speed.
	misread = 18
	// bombOdds: one time in so many, a person who sees a hit coming gets to the bomb.
	bombOdds = 4
)

// person is the limits of the style Person. Its chance comes from the pilot's Seed.
type person struct {
	random rand.PCG
	// glances are the field in the last steps, in a ring.
	glances       [mostDelay + 1]glance
	steps         int
	stray, offset raiden.Point
}

type glance struct {
	sight
	goal raiden.Point
}

// between returns a number from -most to most.
func (m *person) between(most int32) int32 {
	return int32((m.random.Uint64()>>32)*uint64(2*most+1)>>32) - most
}

// glance is called in each step.
func (p *Pilot) glance(game *raiden.Game) {
	m, self := &p.person, game.Fighter(p.Player)
	if m.steps == 0 {
		m.random.Seed(p.Seed, uint64(p.Player))
	}
	if m.steps%mistakeSteps == 0 {
		m.offset = raiden.Point{X: m.between(misjudged), Y: m.between(misjudged)}
		m.stray = raiden.Point{X: m.between(strayAim), Y: m.between(strayAim)}
	}
	now := &m.glances[m.steps%len(m.glances)]
	now.look(game, self, mostDelay)
	now.goal = p.goal(game, self)
	m.steps++
}

// recall fills in a sight from an old glance, with each threat carried on as it then moved, and returns the goal
// of that time. So whatever has been fired or has turned since comes as a surprise.
func (m *person) recall(s *sight, self raiden.Fighter) (goal raiden.Point) {
	delay := min(leastDelay+int(m.random.Uint64()%(mostDelay-leastDelay+1)), m.steps-1)
	then := &m.glances[(m.steps-1-delay)%len(m.glances)]
	s.threats, s.lanes, s.safe = append(s.threats[:0], then.threats...), append(s.lanes[:0], then.lanes...), int32(self.SafeSteps)
	for i := range s.threats {
		t := &s.threats[i]
		// The same course is always misread in the same way, or the mistakes would cancel out.
		slant := int32(uint32(t.velocity.X*31+t.velocity.Y)*2654435761>>16)%(2*misread+1) - misread
		t.velocity = raiden.Point{X: t.velocity.X - t.velocity.Y*slant/100, Y: t.velocity.Y + t.velocity.X*slant/100}
		t.pos.X += t.velocity.X*int32(delay) + m.offset.X
		t.pos.Y += t.velocity.Y*int32(delay) + m.offset.Y
	}
	const soon = 8 // steps
	slices.SortStableFunc(s.threats, func(a, b threat) int { return cmp.Compare(a.clearance(self.Pos, soon), b.clearance(self.Pos, soon)) })
	s.threats = s.threats[:min(len(s.threats), attended)]
	return raiden.Point{X: then.goal.X + m.stray.X, Y: then.goal.Y + m.stray.Y}
}

func (m *person) getsToTheBomb() bool { return m.random.Uint64()%bombOdds == 0 }
