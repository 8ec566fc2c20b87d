package shell

import (
	"time"

	"recess/app/internal/kit/ui"
)

// ringInterval is how often a ring looks for its button, which the page may move or replace at any time.
const ringInterval = 200 * time.Millisecond

// settleRing keeps the page's ring on its button, and takes it away when play begins. A pad gets it at once
// on a page that has nothing but buttons.
func (s *Shell) settleRing() {
	if s.rover.Shown() || ui.OnPad() {
		onlyButtons := s.page.Keys() == nil && !ui.HasChoices(s.pageArea)
		s.rover.SetShown((s.roving || onlyButtons) && !s.host.Dialogs.Open())
		s.roving = s.roving && s.rover.Shown()
	}
	if s.cancelRing != nil {
		s.cancelRing()
	}
	if s.rover.Shown() {
		s.cancelRing = s.Clock.After(ringInterval, s.settleRing)
	}
}

// setRoving reports whether the ring has the input now, which it cannot on a page with no buttons.
func (s *Shell) setRoving(roving bool) bool {
	s.rover.SetShown(roving)
	s.roving = s.rover.Shown()
	return s.roving
}
