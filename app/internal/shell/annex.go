package shell

import "recess/app/internal/screen"

// visit opens an annex over its game.
func (s *Shell) visit(game screen.ID, annex screen.Annex) {
	s.host.Dialogs.DismissAll()
	fromLobby := s.inLobby()
	s.leavePage()
	if s.id, s.page, s.afterAnnex, s.underAnnex = game, annex, nil, nil; fromLobby {
		s.underAnnex = s.showLobby
	}
	s.restoreSize()
	s.present()
}

// visitOver is visit for an annex that another may have opened. That one then waits under it.
func (s *Shell) visitOver(game screen.ID, annex screen.Annex) {
	under, nested := s.annex()
	nested = nested && !s.inLobby()
	id, afterUnder, underUnder := s.id, s.afterAnnex, s.underAnnex
	if s.visit(game, annex); nested && under != annex {
		s.underAnnex = func() {
			s.visit(id, under)
			s.afterAnnex, s.underAnnex = afterUnder, underUnder
			under.Refresh()
		}
	}
}

// leaveAnnex goes back to the annex under it, or else to its game and the list that it was opened from.
func (s *Shell) leaveAnnex() {
	if s.underAnnex != nil {
		s.underAnnex()
		return
	}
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
