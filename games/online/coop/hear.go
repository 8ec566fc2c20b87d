package coop

import (
	"errors"

	"recess/games/online/internal/raidenmatch"
	"recess/games/online/internal/rollback"
)

var errNeverSent = errors.New("the server has inputs that were never sent")

// Hear implements party.Follower. It changes the tapes, and leaves the games to the goroutine that shows them.
func (f *Flight) Hear(kind string, body []byte) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case kind == raidenmatch.FlightKind:
		return raidenmatch.With(body, f.hearOpening)
	case f.engine == nil:
		return errors.New("the flight has not been opened")
	case kind == raidenmatch.InputsKind:
		return raidenmatch.With(body, f.hearInputs)
	case kind == raidenmatch.CrewKind:
		return raidenmatch.With(body, f.hearCrew)
	case kind == raidenmatch.CheckKind:
		return raidenmatch.With(body, func(check raidenmatch.Check) error {
			f.published = check
			return nil
		})
	case kind == raidenmatch.MendKind:
		return raidenmatch.With(body, func(mend raidenmatch.Mend) error {
			f.opening.Mends = mend.Mends
			return nil
		})
	case kind == raidenmatch.EndKind:
		return raidenmatch.With(body, func(end raidenmatch.End) error {
			f.end = &end
			return nil
		})
	}
	return nil
}

func (f *Flight) hearOpening(opening raidenmatch.Flight) error {
	if f.engine == nil {
		f.engine, f.sender.mends = rollback.New(opening.Config()), opening.Mends
	} else if opening.Config() != f.opening.Config() {
		return errors.New("the flight has changed since its start")
	}
	f.opening = opening
	f.findSeat()
	var have raidenmatch.Steps
	for seat := range f.engine.Tapes {
		f.engine.Tapes[seat].Withdraw()
		have[seat] = f.engine.Tapes[seat].Settled()
	}
	f.sender = sender{sent: have, mends: f.sender.mends, mustAsk: f.seat != raidenmatch.Nobody && opening.Steps != raidenmatch.Steps{}}
	return nil
}

func (f *Flight) findSeat() {
	seat, seated := f.match.Seat()
	if f.seat = seat; !seated || seat >= raidenmatch.Seats {
		f.seat = raidenmatch.Nobody
	}
}

func (f *Flight) hearInputs(in raidenmatch.Inputs) error {
	for _, piece := range in.Tapes {
		tape, step := &f.engine.Tapes[piece.Seat], piece.From
		for _, run := range piece.Runs {
			// What comes before the past has been filled in comes again with it.
			for range run.Len() {
				if step == tape.Settled() {
					tape.Settle(run.Input())
				}
				step++
			}
		}
		f.pace.theirs = in.Lead
	}
	return f.acknowledge(in.Steps)
}

func (f *Flight) acknowledge(steps raidenmatch.Steps) error {
	for seat := range steps {
		if f.pilots(seat) && !f.engine.Tapes[seat].Acknowledge(steps[seat]) {
			return errNeverSent
		}
	}
	return nil
}

func (f *Flight) hearCrew(crew raidenmatch.Crew) error {
	if err := f.acknowledge(crew.Steps); err != nil {
		return err
	}
	for seat := range crew.Shifts {
		if crew.Shifts[seat] != f.opening.Shifts[seat] {
			f.engine.Tapes[seat].Withdraw()
			f.sender.sent[seat] = crew.Steps[seat]
		}
	}
	f.opening.Crew, f.pace = crew, pace{}
	return nil
}
