package raidenmatch

import (
	"recess/games/online/internal/rollback"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// acknowledgeSteps is how many of a pilot's inputs may be taken before it is told so by a message of its own.
// Mostly it learns that from its partner's inputs.
const acknowledgeSteps = 6

func (m *match) relay(sender int, in Inputs) error {
	// What was on its way when a fighter changed hands is no fault.
	current := in.Tapes[:0]
	for _, piece := range in.Tapes {
		if m.flight.Pilots[piece.Seat] == sender && m.flight.Shifts[piece.Seat] == piece.Shift && len(piece.Runs) > 0 {
			piece.Shift = 0
			current = append(current, piece)
		}
	}
	if len(current) == 0 {
		return nil
	}
	steps := m.steps()
	for _, piece := range current {
		if piece.From != steps[piece.Seat] || piece.From+piece.Len() > steps[1-piece.Seat]+rollback.Window {
			return room.RefusalError(OutOfStep)
		}
	}

	overdue := false
	for _, piece := range current {
		f := &m.fighters[piece.Seat]
		f.tape.extend(piece.Runs)
		overdue = overdue || f.tape.steps-f.acknowledged >= acknowledgeSteps
	}
	m.fighters[sender].heard, steps = m.table.Now(), m.steps()
	m.table.BroadcastExcept(sender, wire.Encode(InputsKind, Inputs{Tapes: current, Lead: in.Lead, Steps: steps}))
	if overdue {
		m.table.Send(sender, wire.Encode(InputsKind, Inputs{Steps: steps}))
	}
	for seat := range m.fighters {
		if overdue || m.flight.Pilots[seat] != sender {
			m.fighters[seat].acknowledged = steps[seat]
		}
	}
	return nil
}

// fillIn answers once on each connection, since the answer may be large.
func (m *match) fillIn(seat int, have Steps) error {
	switch steps := m.steps(); {
	case !m.fighters[seat].lacksPast:
		return room.RefusalError(wire.NotNow)
	case have[0] > steps[0] || have[1] > steps[1]:
		return room.RefusalError(OutOfStep)
	}
	m.fighters[seat].lacksPast = false
	m.sendPast(have, func(message []byte) { m.table.Send(seat, message) })
	return nil
}

func (m *match) sendPast(have Steps, send func([]byte)) {
	for seat := range m.fighters {
		m.fighters[seat].tape.sendFrom(have[seat], send)
	}
}
