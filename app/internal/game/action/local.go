package action

import (
	"time"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/clock"
	"recess/widgets/sound"
)

type phase uint8

const (
	playing phase = iota
	paused
	// ending is the outro, when the result is already stored.
	ending
	atResult
	givenUp
)

const (
	tickLength = time.Second / arena.TicksPerSecond
	// keyPatience is how long the result waits for the keys to be let go, lest they type into the name.
	keyPatience = 3 * time.Second
)

// localGame is the Activity of a game on this machine, from its start through any sequels to its result.
type localGame struct {
	*Tools
	display *Display
	// request began the game. New makes it again, with another seed.
	request    screen.Request
	slot       screen.Slot
	showHeroes func()

	run   Run
	phase phase
	// sinceEnd is how long the outro has run.
	sinceEnd  time.Duration
	sinceSave time.Duration
	outcome   Outcome
	standing  heroes.Standing
	// sequelDeclined is set once the player has chosen something else on the result's own panel.
	sequelDeclined bool
	// counts is whether it is the first try at a daily game, and spared whether it has made way for a daily game.
	counts, spared bool
	// cancelCountdown is nil until the game has been resumed.
	cancelCountdown clock.Cancel
}

// show takes the display. A game that was left in a break comes back to that.
func (g *localGame) show(as phase) {
	if g.outcome.Interlude {
		as = atResult
	}
	g.display.Show(g.run)
	g.enter(as)
}

func (g *localGame) playSequel() {
	g.run, g.outcome = g.outcome.Sequel.Run(), Outcome{}
	g.show(playing)
}

func (g *localGame) enter(next phase) {
	g.stopCountdown()
	g.phase = next
	g.Host.Sound.PauseMusic(next != playing)
	g.display.SetMoving(next == playing)
	if next == playing {
		g.display.Uncover()
	} else {
		g.Redraw()
	}
	switch overlay := g.run.Overlay; {
	case overlay == nil:
	case next == playing:
		overlay.Show()
	default:
		overlay.Hide()
	}
	g.Host.Tell(screen.MenuChanged{})
}

func (g *localGame) Redraw() {
	switch g.phase {
	case paused:
		g.display.Cover(g.pausePanel())
	case atResult:
		g.outcome, _ = g.run.Outcome()
		g.display.Cover(g.resultPanel())
	case playing, ending, givenUp:
	}
}

func (g *localGame) Ticked() {
	g.Host.Sound.SetMusic(g.music())
	if g.phase == ending {
		g.tickOutro()
	} else if outcome, over := g.run.Outcome(); over {
		g.end(outcome)
	} else if g.sinceSave += tickLength; g.sinceSave >= screen.SaveInterval {
		g.save()
	}
}

func (g *localGame) music() sound.Track {
	if g.phase != playing || g.run.Music == nil {
		return sound.NoMusic
	}
	return g.run.Music()
}

func (g *localGame) end(outcome Outcome) {
	g.phase, g.sinceEnd, g.outcome, g.standing = ending, 0, outcome, heroes.Standing{}
	if outcome.Interlude {
		g.save()
	} else {
		g.record(outcome.Result)
	}
}

func (g *localGame) record(result storage.Result) {
	g.noteTry(&result)
	if g.run.List == "" {
		g.slot.Drop()
		return
	}
	result.When, result.Unranked, result.Slot = g.Host.Clock.Now(), result.Unranked || g.run.Unranked || result.Points == 0, string(g.slot.Name)
	g.standing = g.Host.Heroes.Record(g.kind.list(g.run.List), result, g.run.Recorder)
}

func (g *localGame) tickOutro() {
	g.sinceEnd += tickLength
	if g.sinceEnd >= g.run.Outro && (!g.display.hands.Holding() || g.sinceEnd >= keyPatience) {
		g.enter(atResult)
		g.Host.Heroes.AskName(g.standing, g.kind.ranking(g.run.List).Feat(g.outcome.Result))
	}
}

func (g *localGame) underWay() bool {
	return g.phase == playing || g.phase == paused || g.outcome.Interlude
}

// result is the score as it stands.
func (g *localGame) result() storage.Result {
	outcome, _ := g.run.Outcome()
	return outcome.Result
}

func (g *localGame) worthKeeping() bool {
	if !g.underWay() {
		return false
	}
	now, _ := g.run.Outcome()
	return now.Interlude || now.Advanced || g.counts && now.Result.Time > 0 || screen.WorthKeeping(now.Result.Time)
}

func (g *localGame) save() {
	g.sinceSave = 0
	if g.counts && !g.worthKeeping() {
		return // it has yet to begin
	}
	if g.run.Note != nil && g.underWay() {
		g.noteTry(nil)
		g.slot.Save(g.run.Note, g.run.Recorder.Capture())
	}
}

// giveUp ends a game that is under way, with its score if that is worth keeping.
func (g *localGame) giveUp() {
	if g.worthKeeping() {
		result := g.result()
		result.GameOver = true
		g.record(result)
	} else if g.underWay() {
		g.slot.Drop()
	}
	g.phase, g.outcome = givenUp, Outcome{}
}

// Leave keeps the game for the start screen to offer, unless it has hardly begun.
func (g *localGame) Leave() {
	g.stopCountdown()
	g.Host.Sound.PauseMusic(true)
	if !g.worthKeeping() && !g.spared {
		g.giveUp()
	}
	g.save()
}

// LeaveQuestion guards a continue, which alone is not saved.
func (g *localGame) LeaveQuestion() (modal.Question, bool) {
	question := modal.Question{Title: "panel.no-continue-title", Says: text.Get("panel.no-continue-says"), Yes: "panel.leave"}
	return question, g.outcome.Sequel.Run != nil && !g.outcome.Interlude && !g.sequelDeclined && !g.run.Drill
}

func (g *localGame) New() {
	if _, isDaily := g.day(); isDaily {
		g.tryAgain()
		return
	}
	if g.outcome.Result.Levels == 0 { // a continue would start where a new game does
		g.sequelDeclined = !g.underWay()
	}
	g.Host.Tell(g.Host.Request(g.request.Setup, g.request.Slot))
}

func (g *localGame) Paused() bool { return g.phase == paused }

func (g *localGame) SetPaused(pause bool) {
	if pause && g.phase == playing {
		g.enter(paused)
		g.save()
	} else if !pause && g.phase == paused {
		if g.enter(playing); g.run.Tense != nil && g.run.Tense() {
			g.countDown(countdownBeats)
		}
	}
}

func (g *localGame) Interrupt(screen.Cause) {
	if g.SetPaused(true); g.phase == ending {
		g.enter(atResult)
	}
}

func (*localGame) Close()     {}
func (*localGame) Attend()    {}
func (*localGame) Back() bool { return false }
