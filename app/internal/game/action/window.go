package action

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

// Content implements screen.Screen.
func (s *Stage) Content() fyne.CanvasObject { return s.content }

// Size implements screen.Screen.
func (s *Stage) Size() fyne.Size { return arena.SizeFor(s.run.Field.Shape(), s.kind.Width) }

// Levels implements screen.Screen.
func (s *Stage) Levels() []screen.Command {
	levels := s.director.Levels()
	for i, level := range levels {
		if s.session == nil || !level.Checked { // a session's own item does not end it
			levels[i].Run = func() { s.TakeBack(level.Run) }
		}
	}
	return levels
}

// TakeBack runs a command that ends whatever is on the stage. It asks first if that is a game under way, or matters to others.
func (s *Stage) TakeBack(command func()) {
	question := modal.Question{Title: "panel.give-up-title", Says: text.Get("panel.give-up-says"), Yes: "panel.give-up"}
	ask := s.phase == playing || s.phase == paused
	if s.session != nil {
		question, ask = s.session.LeaveQuestion()
	}
	if ask {
		s.Host.Dialogs.Ask(question, command)
	} else {
		command()
	}
}

// Options implements screen.Screen.
func (s *Stage) Options() []screen.Command { return s.director.Options() }

// NewGame implements screen.Screen.
func (s *Stage) NewGame() {
	if s.phase == live {
		s.session.New()
		return
	}
	if s.phase == atStart {
		s.starter = s.director.Usual()
	}
	s.Play(s.starter)
}

// Paused implements screen.Screen.
func (s *Stage) Paused() bool { return s.phase == paused }

// SetPaused implements screen.Screen.
func (s *Stage) SetPaused(pause bool) {
	switch {
	case s.phase == live:
		s.session.Pause()
	case pause && s.phase == playing:
		s.enter(paused)
		s.cover.Show(s.pausePanel())
		s.Save()
	case !pause && s.phase == paused:
		s.enter(playing)
	}
}

// Interrupt implements screen.Screen.
func (s *Stage) Interrupt() {
	if s.phase == live {
		s.controls.ReleaseAll()
		return
	}
	s.SetPaused(true)
	if s.phase == ending {
		s.showResult()
	}
	s.loop.Stop()
}

// Attend implements screen.Screen.
func (s *Stage) Attend() {
	if s.phase == atStart && s.run.Demo && s.Host.InFront(s) {
		s.loop.Start()
	}
}

// Back implements screen.Screen.
func (s *Stage) Back() bool {
	if s.phase == live && !s.cover.Shown() {
		s.session.Pause()
		return true
	}
	return s.cover.Back()
}

// Key implements screen.Screen.
func (s *Stage) Key(key keys.Key, stroke screen.Stroke) {
	running := s.phase == playing || s.phase == ending || s.phase == live && !s.cover.Shown()
	switch {
	case stroke == screen.Released:
		s.controls.Up(key)
	case stroke == screen.Pressed && running:
		s.controls.Down(key)
	case stroke == screen.Pressed:
		s.cover.Press(key)
	}
}

// ShowHeroes implements screen.Screen.
func (s *Stage) ShowHeroes() {
	var boards []heroes.Board
	for _, board := range s.kind.Boards {
		if !board.Unlisted {
			boards = append(boards, s.kind.list(board.Key))
		}
	}
	current := s.director.Board()
	if s.phase != atStart && s.run.Board != "" && !s.run.Unranked {
		current = s.run.Board
	}
	s.Host.Heroes.Show(boards, s.kind.indexOf(current), s.kind.Columns)
}

// SettingsChanged implements screen.Screen.
func (s *Stage) SettingsChanged() {
	s.controls.ReleaseAll()
	s.bindKeys()
	s.StatusChanged()
	switch s.phase {
	case atStart:
		s.ShowStart()
	case paused:
		s.cover.Show(s.pausePanel())
	case atResult:
		s.outcome, _ = s.run.Outcome()
		s.cover.Show(s.resultPanel())
	case live:
		s.session.Redraw()
	case playing, ending:
	}
}
