package shell

import (
	"recess/app/internal/kit/text"
	"recess/app/internal/page/daily"
	"recess/app/internal/screen"
)

func (s *Shell) challenge() daily.Challenge { return daily.Of(s.host, s.Games) }

func (s *Shell) dailyCommands() []screen.Command {
	if !s.challenge().Exists() {
		return nil
	}
	return []screen.Command{separator, {Label: text.Get("daily.item"), Run: func() { s.challenge().Show(s.host.Today()) }}}
}

// setDailiesAside lets a card of the launcher lead to the plain game.
func (s *Shell) setDailiesAside() {
	for _, opened := range s.opened {
		if challenger, ok := opened.(screen.Challenger); ok {
			challenger.SetDailyAside()
		}
	}
}
