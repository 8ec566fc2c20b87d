package coop

import (
	"time"

	"recess/games/online/internal/raidenmatch"
	"recess/games/online/internal/rollback"
)

// sendPause is the least time from one message of inputs to the next: more than a frame, and less than two.
const sendPause = 26 * time.Millisecond

// sender is what the server has been told on this connection.
type sender struct {
	sent raidenmatch.Steps
	// inputsAt and takeAt are when more inputs may be sent, and the controls asked for again, on the client's clock.
	inputsAt, takeAt time.Duration
	// checked is the step of the latest check, and mends the number of the mend that the game has had.
	checked, mends int
	saidLast       bool
	// mustAsk is for the inputs from before this connection.
	mustAsk bool
}

func (f *Flight) send(stage Stage) {
	s, now := &f.sender, f.match.Now()
	if tapes := &f.engine.Tapes; s.mustAsk {
		s.mustAsk = !f.match.Send(raidenmatch.HaveKind, raidenmatch.Steps{tapes[0].Settled(), tapes[1].Settled()})
		return
	}
	if now >= s.inputsAt && f.sendInputs() {
		s.inputsAt = now + sendPause
	}
	if stage == CatchingUp {
		return
	}
	f.sendCheck()
	if caughtUp := f.engine.Settled()-f.engine.Now() <= 2*bufferSteps; caughtUp && !f.atControls() && !f.engine.Ended() && now >= s.takeAt {
		if f.match.Send(raidenmatch.TakeKind, struct{}{}) {
			s.takeAt = now + time.Second
		}
	}
}

func (f *Flight) sendInputs() bool {
	var in raidenmatch.Inputs
	for seat, sent := range f.sender.sent {
		if tape := &f.engine.Tapes[seat]; f.pilots(seat) && tape.Len() > sent {
			piece := raidenmatch.Piece{Seat: seat, Shift: f.opening.Shifts[seat], From: sent}
			for step := sent; step < tape.Len(); step++ {
				piece.Add(tape.At(step))
			}
			in.Tapes, in.Lead = append(in.Tapes, piece), f.lead()
		}
	}
	if len(in.Tapes) == 0 || !f.match.Send(raidenmatch.InputsKind, in) {
		return false
	}
	for _, piece := range in.Tapes {
		f.sender.sent[piece.Seat] += piece.Len()
	}
	return true
}

func (f *Flight) sendCheck() {
	e, s := f.engine, &f.sender
	check := raidenmatch.Check{Step: e.Agreed() - e.Agreed()%rollback.CheckSteps, Mends: s.mends}
	if e.Ended() {
		check.Step, check.Last, check.Won = e.Agreed(), true, !e.Shown().Status().Lost && e.Agreed() < rollback.MaxSteps
	}
	if s.saidLast || check.Step <= s.checked && !check.Last {
		return
	}
	if check.Sum, _ = e.Sum(check.Step); f.match.Send(raidenmatch.CheckKind, check) {
		s.checked, s.saidLast = check.Step, check.Last
	}
}
