package snake

import "time"

// Phase says what the next step will do.
type Phase uint8

// The phases.
const (
	PhaseCountdown Phase = iota // the snakes wait to set off
	PhasePlaying                // the snakes move
	PhaseCrashed                // a short break that shows a crash
	PhaseCleared                // a short break after a level
	PhaseGameOver               // finished: the player has no life left
	PhaseEnding                 // finished: the last level is cleared
	PhaseRoundOver              // a break in a match, for its scoreboard
	PhaseMatchOver              // finished: the last round is played
	phaseCount
)

const countdownFrom = 3

// Phase returns the present phase.
func (g *Game) Phase() Phase { return g.phase }

// Finished reports whether the game or the match is over, so that steps change nothing.
func (g *Game) Finished() bool {
	return g.phase == PhaseGameOver || g.phase == PhaseEnding || g.phase == PhaseMatchOver
}

// Countdown returns the number to show, from 3 to 1, or 0 outside a countdown.
// Each number lasts a third of the countdown's steps.
func (g *Game) Countdown() int {
	if g.phase != PhaseCountdown {
		return 0
	}
	return countdownFrom - int(g.waited)/g.beatSteps()
}

// Wait returns how many steps of a countdown or a break have gone by, and how
// many it has. In any other phase both are zero.
func (g *Game) Wait() (gone, total int) {
	switch g.phase {
	case PhaseCountdown:
		total = countdownFrom * g.beatSteps()
	case PhaseCrashed:
		total = g.stepsIn(g.rules.crashedMillis)
	case PhaseCleared:
		total = g.stepsIn(g.rules.clearedMillis)
		if g.parMoves() > 0 && !g.config.Single {
			total = g.stepsIn(g.rules.tallyMillis)
		}
	case PhaseRoundOver:
		total = g.stepsIn(g.rules.roundOverMillis)
		if g.Round() == g.config.Rounds {
			total = g.stepsIn(g.rules.lastRoundMillis)
		}
	default:
	}
	return int(g.waited), total
}

// beatSteps is the length of one number of a countdown.
func (g *Game) beatSteps() int {
	if g.isEndless() {
		return g.stepsIn(g.rules.endless.beatMillis)
	}
	return g.stepsIn(g.rules.beatMillis)
}

func (g *Game) stepsIn(millis int16) int { return int((millis + g.moveMillis()/2) / g.moveMillis()) }

// Interval returns the time from one step to the next. It depends on the speed
// and the level alone, so in a match it changes only between the rounds of a Tour.
func (g *Game) Interval() time.Duration { return time.Duration(g.moveMillis()) * time.Millisecond }

func (g *Game) moveMillis() int16 {
	if g.isEndless() {
		return g.rules.endless.moveMillis[g.config.Speed]
	}
	return g.rules.moveMillis[g.config.Speed] - g.rules.levelSpeedUpMillis*int16(g.level-1)
}

// Step takes the game one step on and returns what happened. It allocates
// nothing: the next step reuses the slice. A finished game stays as it is.
func (g *Game) Step() []Event {
	g.eventCount = 0
	number := g.Countdown()
	if g.phase == PhasePlaying {
		g.play()
	} else if !g.Finished() {
		g.wait()
	}
	if g.Countdown() != number && g.phase == PhaseCountdown {
		g.emit(Event{Kind: EventCountdown})
	}
	return g.events[:g.eventCount]
}

// Continue takes up a game that is over with new lives, from where the last one
// was lost, and reports whether it was over. The game is no longer ranked. Endless has no continue.
func (g *Game) Continue() bool {
	if g.phase != PhaseGameOver || g.isEndless() {
		return false
	}
	g.continued = true
	g.refillLives()
	if g.hasCleared(0) { // one half finished the level as the other lost the last life
		g.clearLevel()
	} else {
		g.resumeAfterCrash()
	}
	return true
}

func (g *Game) enter(phase Phase) { g.phase, g.waited = phase, 0 }

func (g *Game) wait() {
	g.waited++
	if gone, total := g.Wait(); gone < total {
		return
	}
	switch g.phase {
	case PhaseCountdown:
		g.enter(PhasePlaying)
		g.emit(Event{Kind: EventGo})
	case PhaseCrashed:
		g.resumeAfterCrash()
	case PhaseCleared:
		g.nextLevel()
	default:
		g.nextRound()
	}
}

// judgeLevel stops the board of a single player for a crash or a cleared level.
func (g *Game) judgeLevel(crashed playerSet) {
	switch {
	case g.hasCleared(0):
		g.clearLevel()
		g.emit(Event{Kind: EventLevelCleared})
	case crashed != 0 && g.isEndless(): // with no break, so that another game can start at once
		g.resumeAfterCrash()
	case crashed != 0:
		g.enter(PhaseCrashed)
	}
}

func (g *Game) hasCleared(player int) bool {
	p := &g.players[player]
	if g.isEndless() {
		e := g.Endless()
		return p.lives > 0 && e.Length == e.Cells
	}
	if g.config.Mode == TwoHands {
		return p.lives > 0 && min(p.halves[RightHand], p.halves[LeftHand]) >= g.rules.halfGoal
	}
	return p.lives > 0 && p.whole >= g.rules.levelGoal
}

func (g *Game) resumeAfterCrash() {
	if g.players[0].lives == 0 {
		g.enter(PhaseGameOver)
		g.emit(Event{Kind: EventGameOver})
		return
	}
	g.restartCrashed()
	g.solidifyGhosts()
	g.growFruits()
	g.startCountdown()
}

func (g *Game) nextLevel() {
	if g.Level() == len(g.levels()) || g.hasOneLevel() {
		g.enter(PhaseEnding)
		g.emit(Event{Kind: EventEnding})
		return
	}
	g.level++
	g.setUpLevel()
}

func (g *Game) hasOneLevel() bool { return g.config.Custom != nil || g.config.Single || g.isEndless() }

func (g *Game) fullLives() int8 {
	if g.isEndless() {
		return 1
	}
	return g.rules.lives
}

func (g *Game) refillLives() {
	for i := range g.Players() {
		g.players[i].lives = g.fullLives()
	}
}

// setUpLevel begins a level or a round.
func (g *Game) setUpLevel() {
	g.loadBoard()
	g.snakes, g.fruitCount = [maxSnakes]Snake{}, 0
	g.levelMoves, g.livesLost, g.gateClock = 0, 0, 0
	split := g.config.Practice || g.isEndless() && g.config.Mode == TwoHands
	for i := range g.Players() {
		p := &g.players[i]
		*p = player{lives: p.lives, wins: p.wins, earlier: p.earlier + int32(p.levelScore()), split: split}
		for hand := range Hand(handCount) {
			if s := g.slot(i, hand); hand == RightHand || p.split {
				s.player, s.hand = int8(i), hand
				g.putOnStart(s)
			}
		}
	}
	g.growFruits()
	g.startCountdown()
	g.emit(Event{Kind: EventLevelStarted})
}

// startCountdown drops second turns, which the player cannot see and will have forgotten.
func (g *Game) startCountdown() {
	for s := range g.Snakes() {
		s.turnCount = min(s.turnCount, 1)
	}
	g.enter(PhaseCountdown)
}
