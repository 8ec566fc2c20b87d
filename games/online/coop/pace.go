package coop

import "recess/games/online/internal/rollback"

const (
	// paceTicks is how long the leads are averaged, which is longer than any round trip that can be played.
	paceTicks = 32
	// hurryTicks is the pause between two extra steps, which is too long for them to be seen as a jerk.
	hurryTicks = 6
)

// pace keeps two players level, so that each has to guess as much as the other. Whoever is behind makes an extra
// step now and then: one who waited instead would lose a frame for it.
type pace struct {
	// theirs is the partner's latest lead.
	theirs int
	// gap sums, over ticks, by how much that was above this player's.
	gap, ticks int
	// owed are extra steps, of which the next is due in pause ticks. After the last, the partner needs time to notice.
	owed, pause int
}

// hurries is called once in each tick, and reports whether that is to have an extra step.
func (p *pace) hurries(lead int) bool {
	switch p.pause--; {
	case lead < -rollback.Window/3: // even the partner's old inputs are from the future
		p.forget()
		return true
	case p.pause > 0:
	case p.owed > 0:
		if p.owed, p.pause = p.owed-1, hurryTicks; p.owed == 0 {
			p.pause = rollback.Window
		}
		return true
	case p.ticks < paceTicks:
		p.gap, p.ticks = p.gap+p.theirs-lead, p.ticks+1
	default:
		// A step changes both leads. One step's difference is left alone, or the two would leapfrog.
		p.owed, p.gap, p.ticks = (p.gap/paceTicks-1)/2, 0, 0
	}
	return false
}

// forget drops what was measured before a wait.
func (p *pace) forget() { *p = pace{theirs: p.theirs, pause: rollback.Window / 2} }
