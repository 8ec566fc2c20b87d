package snake

import "time"

// Phase says what the next step will do.
type Phase uint8

// The phases.
const (
	PhaseCountdown Phase = iota // the snakes wait at their starts
	PhasePlaying                // the snakes move
	PhaseCrashed                // a short break that shows a crash
	PhaseCleared                // a short break after a level
	PhaseGameOver               // finished: nobody has a life left
	PhaseEnding                 // finished: the last level is cleared
	phaseCount
)

const (
	countdownFrom = 3

	countdownMillis = 600
	crashedMillis   = 1000
	clearedMillis   = 1500

	normalMoveMillis, relaxedMoveMillis = 180, 230
	levelSpeedUpMillis                  = 10
)

// Phase returns the present phase.
func (g *Game) Phase() Phase { return g.phase }

// Finished reports whether the game has come to game over or to its ending.
func (g *Game) Finished() bool { return g.phase == PhaseGameOver || g.phase == PhaseEnding }

// Countdown returns the number to show, from 3 to 1, or 0 outside a countdown.
func (g *Game) Countdown() int { return int(g.countdown) }

// Interval returns the time to wait before the next step. It changes with the
// phase: a number of the countdown, or a whole break, is one long step.
func (g *Game) Interval() time.Duration {
	millis := g.moveMillis()
	switch g.phase {
	case PhaseCountdown:
		millis = countdownMillis
	case PhaseCrashed:
		millis = crashedMillis
	case PhaseCleared:
		millis = clearedMillis
	default:
	}
	return time.Duration(millis) * time.Millisecond
}

func (g *Game) moveMillis() int16 {
	millis := int16(normalMoveMillis)
	if g.speed == Relaxed {
		millis = relaxedMoveMillis
	}
	return millis - levelSpeedUpMillis*int16(g.level)
}

// Step takes the game one step on and returns what happened. It allocates
// nothing: the next step reuses the slice. A finished game stays as it is.
func (g *Game) Step() []Event {
	g.events = g.events[:0]
	switch g.phase {
	case PhaseCountdown:
		g.countDown()
	case PhasePlaying:
		g.play()
	case PhaseCrashed:
		g.resumeAfterCrash()
	case PhaseCleared:
		g.nextLevel()
	default:
	}
	return g.events
}

func (g *Game) countDown() {
	g.countdown--
	if g.countdown > 0 {
		g.emit(Event{Kind: EventCountdown})
		return
	}
	g.phase = PhasePlaying
	g.emit(Event{Kind: EventGo})
}

func (g *Game) resumeAfterCrash() {
	if !g.anyoneAlive() {
		g.phase = PhaseGameOver
		g.emit(Event{Kind: EventGameOver})
		return
	}
	g.lineUp()
	g.emit(Event{Kind: EventCountdown})
}

func (g *Game) nextLevel() {
	if g.Level() == len(g.levels) {
		g.phase = PhaseEnding
		g.emit(Event{Kind: EventEnding})
		return
	}
	g.level++
	g.setUpLevel()
	g.emit(Event{Kind: EventLevelStarted})
	g.emit(Event{Kind: EventCountdown})
}

func (g *Game) setUpLevel() {
	for i := range g.players {
		g.players[i].levelScore = 0
	}
	g.fruits = g.fruits[:0]
	g.lineUp()
}

// lineUp puts every snake on its start and begins a countdown.
func (g *Game) lineUp() {
	for _, s := range g.snakes {
		s.place(g.Board(), g.Board().starts[s.player])
		g.clearFruitsUnder(s)
	}
	g.growFruits()
	g.phase, g.countdown = PhaseCountdown, countdownFrom
}

func (g *Game) anyoneAlive() bool {
	for _, p := range g.players {
		if p.lives > 0 {
			return true
		}
	}
	return false
}
