package minesscreen

import (
	"time"

	"recess/app/internal/game/minesscreen/advice"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/widgets/clock"
	"recess/widgets/minefield"
)

// watchPace is how long the solver shows each move before it makes it.
const watchPace = 280 * time.Millisecond

// coach is what the player has asked of the solver.
type coach struct {
	showsChances, watching bool
	// piloting goes on into a new game.
	piloting bool
	// hinting lasts until the board changes.
	hinting bool
	analyst analyst
	// cancel drops the solver's move that is under way. It may be nil.
	cancel clock.Cancel
}

func (c *coach) stop() {
	c.analyst.cancel()
	if c.cancel != nil {
		c.cancel()
		c.cancel = nil
	}
}

func (c *coach) reset() {
	c.stop()
	c.showsChances, c.watching, c.hinting = false, false, false
}

// advise brings the line, its buttons and the marks on the board up to date with the game.
// What needs the solver follows when its analysis is in, off the UI thread.
func (s *minesScreen) advise() {
	c, status := &s.coach, s.game.Status()
	c.stop()
	hinting := c.hinting
	c.hinting = false
	if status.Over() && c.watching {
		c.watching = false
		s.host.Tell(screen.MenuChanged{})
	}
	// Before the first click there are no mines, and so no chances.
	shading := c.showsChances && status != mines.Ready && status != mines.Won
	if !shading {
		s.field.SetChances(nil)
	}
	s.field.SetAdvice(s.startAdvice())
	s.say(s.standingLine())
	s.teach()
	s.measure()

	wanted := hinting || c.watching || c.piloting && status == mines.Playing || shading || status == mines.Lost
	if wanted && status != mines.Won && !s.Paused() && s.maker == nil {
		s.consultSolver(hinting, shading)
	}
}

func (s *minesScreen) consultSolver(hinting, shading bool) {
	position, watching, piloting := s.game.Position(), s.coach.watching, s.coach.piloting
	hit, lost := s.game.Hit()
	s.coach.analyst.ask(position, func(analysis *solver.Analysis) func() {
		show := func() {}
		switch {
		case lost:
			judged := judgeLoss(analysis, position, hit)
			show = func() { s.showVerdict(judged) }
		case watching:
			if move, ok := analysis.NextMove(); ok {
				show = func() { s.showMove(move, position) }
			}
		case hinting:
			route := analysis.Route()
			show = func() { s.showRoute(route, position, analysis.Exact()) }
		case piloting:
			moves := analysis.Obvious()
			show = func() { s.pilot(moves) }
		}
		return func() {
			if shading {
				s.field.SetChances(analysis.Chance)
				if !lost && !watching {
					s.say(chancesLine(analysis.Exact()))
				}
			}
			show()
		}
	})
}

// startAdvice marks the cell to start on, if the board is known and has one.
func (s *minesScreen) startAdvice() minefield.Advice {
	if s.game.Status() == mines.Ready && s.game.Known() {
		if start, ok := s.game.Position().Start(); ok {
			return minefield.Advice{Sign: minefield.SafeSign, Cells: []mines.Cell{start}}
		}
	}
	return minefield.Advice{}
}

func (s *minesScreen) showRoute(route []solver.Hint, position mines.Position, exact bool) {
	s.field.SetAdvice(advice.Marks(route, position))
	if route[0].Kind == solver.Guess && exact && s.game.FirstClick() == mines.Fair {
		s.say(text.Get("fair.hint"))
		return
	}
	s.say(advice.Line(route, position, exact))
}

func (s *minesScreen) showMove(move solver.Move, position mines.Position) {
	s.field.SetAdvice(advice.Marks([]solver.Hint{move.Why}, position))
	s.coach.cancel = s.host.Clock.After(watchPace, func() { s.field.Apply(move.Kind, move.Cell) })
}

func (s *minesScreen) showVerdict(v verdict) {
	s.field.SetAdvice(v.marks)
	s.say(v.line())
}

// takeHelp resumes the game, takes it off the Heroes List, and has the solver look at it.
func (s *minesScreen) takeHelp() {
	s.SetPaused(false)
	s.unrank()
}

func (s *minesScreen) unrank() {
	s.field.ApplyHere(mines.Help)
	s.advise()
	s.host.Tell(screen.MenuChanged{})
}

func (s *minesScreen) hint() {
	s.SetPaused(false)
	s.coach.hinting, s.coach.watching = true, false
	s.takeHelp()
}

func (s *minesScreen) toggleChances() {
	s.coach.showsChances = !s.coach.showsChances
	s.takeHelp()
}

func (s *minesScreen) toggleWatching() {
	if s.stopWatching() {
		return
	}
	if s.game.Status().Over() {
		s.retry()
	}
	s.coach.watching = true
	s.takeHelp()
}

func (s *minesScreen) stopWatching() bool {
	if !s.coach.watching {
		return false
	}
	s.coach.watching = false
	s.advise()
	s.host.Tell(screen.MenuChanged{})
	return true
}

func (s *minesScreen) undo() {
	s.SetPaused(false)
	s.stopWatching()
	s.coach.piloting = s.coach.piloting && s.game.Status() == mines.Lost // or it would make the move again
	s.field.ApplyHere(mines.Undo)
}
