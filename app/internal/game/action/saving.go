package action

import "recess/app/internal/screen"

func (s *Stage) slot() screen.Slot { return screen.Slot{Host: s.Host, Game: s.kind.Game.ID} }

// resume brings a saved game back, paused.
func (s *Stage) resume() bool {
	resumer, ok := s.director.(Resumer)
	return ok && s.slot().Resume(func(note, saved []byte) error {
		run, starter, err := resumer.Resume(note, saved)
		if err == nil {
			s.starter = starter
			s.put(run)
			s.enter(paused)
			s.cover.Show(s.pausePanel())
		}
		return err
	})
}

// Save implements screen.Screen.
func (s *Stage) Save() {
	s.sinceSave = 0
	if s.run.Note != nil && (s.phase == playing || s.phase == paused || s.outcome.Interlude) {
		s.slot().Save(s.run.Note, s.run.Tape.Capture())
	}
}
