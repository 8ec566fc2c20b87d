package action

import (
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/ui"
	"recess/storage"
)

// Session is play that never pauses, because others share it. While it has the
// stage it shows its own fields and panels, and losing the focus only releases the keys.
type Session interface {
	// New and Pause are told of the window's commands of those names.
	New()
	Pause()
	// Redraw asks for the same field and panel again, after a change of settings.
	Redraw()
	// LeaveQuestion is what to ask before a command ends the session, if that would matter to others.
	LeaveQuestion() (question modal.Question, ask bool)
	// Leave ends the session at once. What it returns waits until the others have been told.
	Leave() (wait func())
}

// Begin ends any game and gives the stage to a session, until ShowStart or Play takes it back.
func (s *Stage) Begin(session Session) {
	s.enter(live)
	s.session = session
	s.Host.MenuChanged()
}

// Session returns the session that has the stage, or nil.
func (s *Stage) Session() Session { return s.session }

// ShowLive puts up a session's field. It needs no Outcome, and stands still until SetMoving.
func (s *Stage) ShowLive(run Run) {
	s.loop.Stop()
	s.controls.ReleaseAll()
	s.put(run)
	s.view.TakeTouch(!s.cover.Shown())
}

// SetMoving starts or stops the ticks of a session's field.
func (s *Stage) SetMoving(moving bool) {
	if moving {
		s.loop.Start()
	} else {
		s.loop.Stop()
	}
}

// CoverLive shows a session's panel, which takes the keys from its field. If the panel is a
// newer form of the one on show, the player keeps their place in it.
func (s *Stage) CoverLive(panel ui.Panel, newer bool) {
	s.controls.ReleaseAll()
	s.view.TakeTouch(false)
	if newer {
		s.cover.Update(panel)
	} else {
		s.cover.Show(panel)
	}
}

// UncoverLive gives the keys back to a session's field.
func (s *Stage) UncoverLive() {
	s.cover.Clear()
	s.view.TakeTouch(true)
}

// Keep puts a session's finished game into a board's history. It does not rank.
func (s *Stage) Keep(board string, result storage.Result, tape heroes.Tape) {
	result.When, result.Unranked = s.Host.Clock.Now(), true
	s.Host.Heroes.Record(s.kind.list(board), result, tape)
}

func (s *Stage) endSession() {
	if session := s.session; session != nil {
		s.session, s.farewell = nil, session.Leave()
	}
}

// Close implements screen.Closer.
func (s *Stage) Close() {
	if s.endSession(); s.farewell != nil {
		s.farewell()
	}
}
