package raidenmatch

import (
	"recess/games/online/internal/rollback"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

const (
	// maxMends is how often a flight is played again before it is given up.
	maxMends = 3
	// publishSteps is how often the watchers are told a checksum on which the players agree.
	publishSteps = 5 * rollback.CheckSteps
)

func (m *match) compare(seat int, check Check) error {
	steps, f, other := m.steps(), &m.fighters[seat], &m.fighters[1-seat]
	switch {
	case check.Step < 1 || check.Step > min(steps[0], steps[1]) || !check.Last && check.Step%rollback.CheckSteps != 0:
		return room.RefusalError(OutOfStep)
	case check.Mends != m.flight.Mends:
		return nil
	case check.Last:
		f.last = check
		m.finishIfAgreed()
		return nil
	}
	place := check.Step / rollback.CheckSteps % len(f.checks)
	if f.checks[place].Step >= check.Step {
		return nil
	}
	f.checks[place] = check
	switch theirs := other.checks[place]; {
	case theirs.Step == check.Step && theirs.Sum != check.Sum:
		m.mend(check.Step)
	case theirs.Step == check.Step || !other.flown:
		m.proven = true
		if check.Step%publishSteps == 0 {
			m.table.Broadcast(wire.Encode(CheckKind, check))
		}
	}
	return nil
}

// finishIfAgreed ends the match once everyone at the controls has come to the same end.
func (m *match) finishIfAgreed() {
	var last Check
	for seat := range m.fighters {
		switch f := &m.fighters[seat]; {
		case !f.last.Last && f.flown:
			return
		case !f.last.Last:
		case last.Last && last != f.last:
			m.mend(min(last.Step, f.last.Step))
			return
		default:
			last = f.last
		}
	}
	if end := (End{Step: last.Step, Cause: Played}); last.Won {
		m.finish(end, 0, 1)
	} else if last.Last {
		m.finish(end)
	}
}

func (m *match) mend(step int) {
	m.table.Log().Warn("checksums differ", "step", step, "mends", m.flight.Mends)
	if !m.proven || m.flight.Mends == maxMends {
		m.finish(End{Step: step, Cause: Diverged})
		return
	}
	m.proven = false
	m.flight.Mends++
	for seat := range m.fighters {
		f := &m.fighters[seat]
		clear(f.checks[:])
		f.last, f.heard = Check{}, m.table.Now()+silenceTime // playing it all again takes a moment
	}
	m.table.Broadcast(wire.Encode(MendKind, Mend{Step: step, Mends: m.flight.Mends}))
}
