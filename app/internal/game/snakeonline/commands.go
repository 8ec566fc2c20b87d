package snakeonline

import (
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
)

// New implements action.Activity. One key must not end a match that others are playing.
func (s *session) New() {
	switch s.drawn.page {
	case lobbyPage, setUpPage, resultPage:
		s.playNext()
	default:
		s.toggleMenu()
	}
}

// SetPaused implements action.Activity. Others share the match, so it goes on under a menu.
func (s *session) SetPaused(bool) { s.toggleMenu() }

// Back implements action.Activity.
func (s *session) Back() bool {
	inPlay := !s.display.Covered()
	if inPlay {
		s.toggleMenu()
	}
	return inPlay
}

func (s *session) toggleMenu() {
	switch s.drawn.page {
	case playPage, roundPage:
		s.show(menuPage)
	case menuPage:
		s.show(playPage)
	default:
	}
}

// LeaveQuestion implements action.Activity.
func (s *session) LeaveQuestion() (question modal.Question, ask bool) {
	switch r := s.room; {
	case r == nil || !r.hasOtherPeople():
		return modal.Question{}, false
	case r.hosting():
		return modal.Question{Title: "online.close-title", Says: text.Get("online.close-says"), Yes: "online.close-room"}, true
	default:
		return modal.Question{Title: "online.leave-title", Says: text.Get("online.leave-says"), Yes: "online.leave"}, true
	}
}

func (s *session) askToLeave(leave func()) {
	if question, ask := s.LeaveQuestion(); ask {
		s.host.Dialogs.Ask(question, leave)
	} else {
		leave()
	}
}

// Leave implements action.Activity.
func (s *session) Leave() {
	s.stopPolling()
	s.search = nil
	s.leaveRoom()
}

func (s *session) Close()               { s.Leave() }
func (*session) Ticked()                {}
func (*session) Paused() bool           { return false }
func (*session) Interrupt(screen.Cause) {}
func (*session) Attend()                {}
