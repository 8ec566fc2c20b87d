package shell

import (
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
)

// exit is the Exit command, and the window's close button.
func (s *Shell) exit() {
	s.dropExitQuestion()
	question, ask := s.exitQuestion()
	if !ask {
		s.window.Close()
		return
	}
	s.host.Dialogs.Ask(question, s.window.Close)
	closeQuestion := s.host.Dialogs.Closer()
	s.dropExitQuestion = func() { closeQuestion() }
}

func (s *Shell) exitQuestion() (question modal.Question, ask bool) {
	if work, underWay := s.host.Dialogs.Writing(); underWay {
		says := text.Fill("records.exit-says", text.Values{"Work": work})
		return modal.Question{Title: "records.exit-title", Says: says, Yes: "records.exit", Grave: true}, true
	}
	return s.lobby.LeaveQuestion()
}
