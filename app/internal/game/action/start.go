package action

import (
	"time"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// startScreen is the Activity of choosing what to play, over a backdrop.
type startScreen struct {
	host     *screen.Host
	director Director
	display  *Display
	panel    func() ui.Panel
	// unwatched is how long the demo has played since the last sign of the player.
	unwatched time.Duration
}

// demoPatience is how long a demo plays for nobody before it rests, and spares the battery.
const demoPatience = time.Minute

// stir wakes a demo that rests.
func (s *actionScreen) stir() {
	if start, ok := s.activity.(*startScreen); ok && start.unwatched >= demoPatience {
		start.Attend()
	} else if ok {
		start.unwatched = 0
	}
}

// Redraw keeps the player's place in the panel.
func (s *startScreen) Redraw() { s.draw(s.display.UpdateCover) }

func (s *startScreen) draw(cover func(ui.Panel)) {
	s.display.SetMoving(false)
	s.display.Show(s.director.Backdrop())
	cover(s.panel())
	s.Attend()
}

// Ticked starts the next demo when one has ended.
func (s *startScreen) Ticked() {
	if _, over := s.display.run.Outcome(); over {
		s.display.Show(s.director.Backdrop())
	}
	if s.unwatched += tickLength; s.unwatched >= demoPatience {
		s.display.SetMoving(false)
	}
}

func (s *startScreen) Attend() {
	s.unwatched = 0
	s.display.SetMoving(s.display.run.Demo && s.display.InFront())
}

func (s *startScreen) Interrupt(cause screen.Cause) {
	if cause != screen.MenuOpen { // nothing would tell of the menu's closing
		s.unwatched = 0 // so that only Attend starts it again
		s.display.SetMoving(false)
	}
}

func (s *startScreen) New()                                { s.host.Tell(s.director.Usual()) }
func (*startScreen) Paused() bool                          { return false }
func (*startScreen) SetPaused(bool)                        {}
func (*startScreen) Back() bool                            { return false }
func (*startScreen) LeaveQuestion() (modal.Question, bool) { return modal.Question{}, false }
func (*startScreen) Close()                                {}
func (*startScreen) Leave()                                {}
