package action

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// Stage is a Display for a match in a room. With Follow, Panel and Hints it is a screen.OnlineMatch.
// It needs a run before it is shown.
type Stage struct{ *Display }

// NewStage makes a stage that calls ticked, if that is set, after each tick of its field.
func NewStage(host *screen.Host, usualKeys keys.Table, ticked func()) *Stage {
	if ticked == nil {
		ticked = func() {}
	}
	s := &Stage{newDisplay(host, usualKeys, ticked)}
	s.stirred = func() {}
	return s
}

// Content implements screen.OnlineMatch.
func (s *Stage) Content() fyne.CanvasObject { return s.content }

// Keys implements screen.OnlineMatch.
func (s *Stage) Keys() keys.Table { return s.keys() }

// Act implements screen.OnlineMatch.
func (s *Stage) Act(event input.Event) bool { return s.act(event) }

// Interrupt implements screen.OnlineMatch.
func (s *Stage) Interrupt(cause screen.Cause) {
	s.hidden = s.hidden || cause == screen.Hidden
	s.hands.ReleaseAll()
}

// Attend implements screen.OnlineMatch.
func (s *Stage) Attend() { s.hidden = false }

// SettingsChanged implements screen.OnlineMatch.
func (s *Stage) SettingsChanged() {
	s.hands.ReleaseAll()
	s.StatusChanged()
}

// Close implements screen.OnlineMatch.
func (s *Stage) Close() {
	s.hands.ReleaseAll()
	s.showThumbs(false)
	s.SetMoving(false)
}
