package shell

import "recess/app/internal/screen"

// visit opens an annex over its game.
func (s *Shell) visit(game screen.ID, annex screen.Annex) {
	s.host.Dialogs.DismissAll()
	s.leavePage()
	s.id, s.page, s.afterAnnex = game, annex, nil
	s.restoreSize()
	s.present()
}

// leaveAnnex goes back to its game, and to the list that it was opened from.
func (s *Shell) leaveAnnex() {
	if s.awaitsSavedGames(s.id, s.leaveAnnex) {
		return
	}
	back := s.afterAnnex
	if s.show(s.id); back != nil {
		back()
	}
}

// annex returns the page, if it is one.
func (s *Shell) annex() (screen.Annex, bool) {
	annex, ok := s.page.(screen.Annex)
	return annex, ok
}

// leavePage makes way for another page.
func (s *Shell) leavePage() {
	s.interrupt(screen.Hidden)
	s.cancelLoading()
	if annex, ok := s.annex(); ok {
		annex.Close()
	}
	s.saveSize()
}
