// Package rollback plays a game of Raiden Lite whose inputs come late. It keeps the game twice: as agreed, from
// inputs that the server has taken, and as shown, which is played on from there with guesses for the rest.
package rollback

import (
	"recess/games/raiden"
	"recess/games/replay"
)

const (
	// Window is the most steps by which the shown game is ahead of the agreed one.
	Window = 24
	// CheckSteps is the number of steps from one checksum to the next.
	CheckSteps = raiden.StepsPerSecond
	// MaxSteps ends a game, and so bounds what a server holds of it.
	MaxSteps = 60 * 60 * raiden.StepsPerSecond

	// continueSteps is how long a lost game waits for a continue, and outroSteps how long any other runs on.
	continueSteps, outroSteps = 10 * raiden.StepsPerSecond, 75
	// catchUpSteps is the most that one Reconcile agrees on, so that the window stays alive meanwhile.
	catchUpSteps = 1200
)

// Engine is not safe for concurrent use.
type Engine struct {
	config raiden.Config
	Tapes  [raiden.MaxFighters]Tape

	// recorder has the agreed game, which has made `agreed` steps. The shown one has made `now`.
	recorder    *replay.RaidenRecorder
	shown       raiden.Game
	agreed, now int
	// overFor counts the agreed steps since the game was over.
	overFor int
	ended   bool
	// sums[i] is the checksum after (i+1) × CheckSteps steps.
	sums []uint64

	// stale says that the shown game is not what the tapes now give.
	stale bool
	// heard is the first step whose events may yet be told.
	heard  int
	ledger ledger
	// inputs is a field so that passing it to a step allocates nothing.
	inputs [raiden.MaxFighters]raiden.Input
}

// New starts a game for two.
func New(config raiden.Config) *Engine {
	config.Fighters = raiden.MaxFighters
	e := &Engine{config: config, ledger: newLedger(), sums: make([]uint64, 0, MaxSteps/CheckSteps)}
	e.Rebuild()
	e.shown.CopyFrom(e.recorder.Game())
	return e
}

// Shown returns the game to show, which is always the same value and only to be read.
func (e *Engine) Shown() *raiden.Game { return &e.shown }

// Recorder returns the recording of the agreed game.
func (e *Engine) Recorder() *replay.RaidenRecorder { return e.recorder }

// Now returns the number of steps that the shown game has made.
func (e *Engine) Now() int { return e.now }

// Agreed returns the number of steps that the agreed game has made.
func (e *Engine) Agreed() int { return e.agreed }

// Settled returns the number of steps for which the server has both inputs.
func (e *Engine) Settled() int { return min(e.Tapes[0].settled, e.Tapes[1].settled) }

// Ended reports whether the agreed game has made its last step.
func (e *Engine) Ended() bool { return e.ended }

// StepsToContinue returns how much longer a lost game can be continued, or 0 if it is not lost.
func (e *Engine) StepsToContinue() int {
	if e.ended || !e.recorder.Game().Status().Lost {
		return 0
	}
	return continueSteps - e.overFor
}

// Sum returns the checksum after a number of steps, which is a multiple of CheckSteps or else the last.
func (e *Engine) Sum(steps int) (sum uint64, known bool) {
	switch i := steps/CheckSteps - 1; {
	case e.ended && steps == e.agreed:
		return e.recorder.Game().Checksum(), true
	case steps%CheckSteps == 0 && i >= 0 && i < len(e.sums):
		return e.sums[i], true
	}
	return 0, false
}

// Rebuild has the agreed game played again from its seed, by the next calls of Reconcile.
func (e *Engine) Rebuild() {
	recorder, err := replay.RecordRaiden(raiden.New(e.config))
	if err != nil {
		panic(err) // a game in memory can always be saved
	}
	e.recorder, e.agreed, e.overFor, e.ended, e.sums, e.stale = recorder, 0, 0, false, e.sums[:0], true
}

// Leap has the shown game go straight to a step that is settled, with no events from those before it.
func (e *Engine) Leap(step int) { e.now, e.heard, e.stale = step, max(step, e.heard), true }

// Reconcile takes in what the tapes have gained or lost: it moves the agreed game on, and plays the shown one again
// from there. It reports false if that is more than one frame's work, and is to be called again.
func (e *Engine) Reconcile() (done bool) {
	for seat := range e.Tapes {
		e.stale = e.Tapes[seat].takeNews() || e.stale
	}
	if !e.stale {
		return true
	}
	e.ledger.reopen(e.heard)
	for budget := catchUpSteps; e.agreed < min(e.Settled(), e.now) && !e.ended; budget-- {
		if budget == 0 {
			e.ledger.balance(e.now)
			return false
		}
		e.agree()
	}
	if e.ended {
		e.now = e.agreed
	}
	e.shown.CopyFrom(e.recorder.Game())
	for step := e.agreed; step < e.now; step++ {
		e.play(step)
	}
	e.ledger.balance(e.now)
	e.stale = false
	return true
}

// MayAdvance reports whether the window has room for another step.
func (e *Engine) MayAdvance() bool {
	return !e.ended && !e.stale && e.now-e.agreed < Window && e.now < MaxSteps
}

// Advance makes one step of the shown game.
func (e *Engine) Advance() {
	if e.agreed == e.now && e.now < e.Settled() {
		e.agree()
		e.shown.CopyFrom(e.recorder.Game())
	} else {
		e.play(e.now)
	}
	e.now++
	e.ledger.balance(e.now)
}

// Events returns the events that have not been told yet. They are valid until the next Reconcile or Advance.
func (e *Engine) Events() []raiden.Event { return e.ledger.take() }

func (e *Engine) agree() {
	e.read(e.agreed)
	events, game := e.recorder.Step(e.inputs[:]...), e.recorder.Game()
	if e.agreed >= e.heard {
		e.ledger.enter(e.agreed, events)
		e.heard = e.agreed + 1
	}
	if e.agreed++; e.agreed%CheckSteps == 0 {
		e.sums = append(e.sums, game.Checksum())
	}
	status := game.Status()
	if e.overFor++; !status.Over {
		e.overFor = 0
	}
	// A campaign stops so early in its last second that no guess shows the next lap.
	won := status.Phase == raiden.Ending && status.PhaseSteps >= game.PhaseLength(raiden.Ending)-raiden.StepsPerSecond
	e.ended = won || e.agreed == MaxSteps || e.overFor == continueSteps || e.overFor == outroSteps && !status.Lost
}

func (e *Engine) play(step int) {
	if guessed := e.read(step); guessed >= 0 {
		e.ledger.enter(step, e.shown.Guess(guessed, e.inputs[:]...))
	} else {
		e.ledger.enter(step, e.shown.Step(e.inputs[:]...))
	}
}

// read fills in the inputs of a step, and returns a seat whose input is a guess, or -1.
func (e *Engine) read(step int) (guessed int) {
	guessed = -1
	for seat := range e.Tapes {
		if e.inputs[seat] = e.Tapes[seat].At(step); step >= e.Tapes[seat].Len() {
			guessed = seat
		}
	}
	return guessed
}
