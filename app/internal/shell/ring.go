package shell

import (
	"time"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/ui"
)

// ringInterval is how often a ring looks for its button, which the page may move or replace at any time.
const ringInterval = 200 * time.Millisecond

// settleRing keeps the page's ring on its button, and takes it away when play begins. A pad gets it at once
// on a page that has nothing but buttons.
func (s *Shell) settleRing() {
	if s.rover.Shown() || ui.OnPad() {
		onlyButtons := s.page.Keys() == nil && ui.ChoicesIn(s.pageArea) == nil
		if onlyButtons && !s.roving {
			s.rover.SetShown(!s.host.Dialogs.Open())
		} else {
			s.setRoving(s.roving && !s.host.Dialogs.Open())
		}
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
	if choices := ui.ChoicesIn(s.pageArea); choices != nil {
		choices.SetAway(s.roving)
	}
	return s.roving
}

// leavesChoices reports whether an event goes past the end of a panel's options, to the other buttons if it has any.
func (s *Shell) leavesChoices(event input.Event) bool {
	_, y := input.Heading(event.Action)
	if y == 0 || event.Stroke != input.Pressed {
		return false
	}
	choices := ui.ChoicesIn(s.pageArea)
	return choices != nil && choices.AtEnd(y)
}

// rove gives an event to the ring. Where that can go no further up or down, a panel's options have the input again.
func (s *Shell) rove(event input.Event) bool {
	before := s.rover.Current()
	used := s.rover.Act(event)
	if _, y := input.Heading(event.Action); y != 0 && s.rover.Current() == before && ui.ChoicesIn(s.pageArea) != nil {
		s.setRoving(false)
	}
	return used
}
