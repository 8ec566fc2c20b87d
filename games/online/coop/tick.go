package coop

import (
	"recess/games/online/internal/raidenmatch"
	"recess/games/online/internal/rollback"
	"recess/games/raiden"
)

const (
	// Someone who only follows keeps bufferSteps in hand against jitter, and leaps if they have leapSteps.
	bufferSteps, leapSteps = 6, 2 * rollback.Window
)

// Correct takes in what the server has said, which may change the Game. It reports whether that is now at
// another moment altogether.
func (f *Flight) Correct() (leapt bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.engine
	f.findSeat()
	if f.sender.mends != f.opening.Mends {
		f.sender.mends, f.sender.checked, f.sender.saidLast = f.opening.Mends, 0, false
		e.Rebuild()
	}
	if !e.Ended() && !f.lacksPast() && e.Settled()-e.Now() >= leapSteps {
		e.Leap(e.Settled() - bufferSteps)
		f.leapt = true
	}
	f.busy = !e.Reconcile()
	f.events = append(f.events, e.Events()...)
	if f.busy {
		return false
	}
	f.comparePublished()
	leapt, f.leapt = f.leapt, false
	return leapt
}

// comparePublished is how a watcher finds that their game is not the players'.
func (f *Flight) comparePublished() {
	if sum, known := f.engine.Sum(f.published.Step); known && f.seat == raidenmatch.Nobody && f.published.Mends == f.opening.Mends {
		f.astray = f.astray || sum != f.published.Sum
	}
}

// Step makes the tick's step, or none, or two to keep up with the partner. It asks for this player's input before
// each. The events are those not yet told, whichever step they are from, and are good until the next tick.
func (f *Flight) Step(own func() raiden.Input) []raiden.Event {
	f.mu.Lock()
	defer f.mu.Unlock()
	stage, before := f.stage(), f.engine.Now()
	switch {
	case stage != Flying:
	case f.atControls() && f.end == nil:
		f.fly(own)
	default:
		f.follow()
	}
	if f.wait = NotWaiting; stage != Flying || f.engine.Now() > before || f.engine.Ended() && f.match.Connected() {
		f.waited = 0
	} else {
		f.wait = f.reasonToWait()
		f.waited++
	}
	if f.seat != raidenmatch.Nobody && f.end == nil {
		f.send(stage)
	}
	events := f.events
	f.events = f.events[:0]
	return events
}

func (f *Flight) fly(own func() raiden.Input) {
	e := f.engine
	for seat := range e.Tapes {
		// A fighter that has just changed hands has flown on as it was guessed to.
		for tape := &e.Tapes[seat]; f.pilots(seat) && tape.Len() < e.Now(); {
			tape.Give(tape.At(tape.Len()))
		}
	}
	steps := 1
	if f.pace.hurries(f.lead()) && !f.pilots(1-f.seat) {
		steps++
	}
	for ; steps > 0 && e.MayAdvance(); steps-- {
		f.give(f.seat, own)
		if other := 1 - f.seat; f.pilots(other) {
			f.bot.Player = other
			f.give(other, func() raiden.Input { return f.bot.Input(e.Shown()) })
		}
		f.advance()
	}
	if !e.MayAdvance() {
		f.pace.forget()
	}
}

// give adds the next step's input to a tape, unless its last pilot has.
func (f *Flight) give(seat int, source func() raiden.Input) {
	if tape := &f.engine.Tapes[seat]; tape.Len() == f.engine.Now() {
		tape.Give(raidenmatch.Bounded(source()))
	}
}

func (f *Flight) advance() {
	f.engine.Advance()
	f.events = append(f.events, f.engine.Events()...)
}

// lead is by how many steps this client is ahead of the partner's inputs.
func (f *Flight) lead() int {
	return min(max(f.engine.Now()-f.engine.Tapes[1-f.seat].Len(), -rollback.Window), rollback.Window)
}

// follow shows only steps that are agreed.
func (f *Flight) follow() {
	e := f.engine
	inHand, steps := e.Settled()-e.Now(), 1
	switch {
	case inHand > 2*bufferSteps:
		steps++
	case inHand < bufferSteps && f.wait != NotWaiting && f.end == nil:
		steps--
	}
	for ; steps > 0 && e.Now() < e.Settled() && e.MayAdvance(); steps-- {
		f.advance()
	}
}

func (f *Flight) reasonToWait() Wait {
	tapes := &f.engine.Tapes
	switch {
	case !f.match.Connected():
		return ForServer
	case f.opening.Pilots[0] == raidenmatch.Nobody:
		return ForPlayers
	case !f.atControls():
		if gap := tapes[0].Settled() - tapes[1].Settled(); max(gap, -gap) > rollback.Window/2 {
			return ForPartner
		}
	case tapes[f.seat].Len()-tapes[f.seat].Settled() < rollback.Window/3:
		return ForPartner
	}
	return ForServer
}
