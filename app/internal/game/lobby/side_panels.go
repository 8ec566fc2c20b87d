package lobby

import (
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
)

func (l *Lobby) setUp() {
	if s := l.stay; s.unsentPick == nil {
		s.wishes.settings = s.status.Settings
	}
	l.show(setUpPage)
}

func (l *Lobby) setUpPanel() ui.Panel {
	s := l.stay
	panel := ui.Panel{Title: text.Get("online.set-up-title"), Back: l.goHome}
	if choices := l.game.Online.Choices; choices != nil {
		panel.Options = choices(screen.Choosing{
			Host: l.host, Settings: s.wishes.settings, Edition: s.status.Games.Of(s.status.Game), Players: len(s.status.Seats),
			Set: func(settings party.Settings) {
				if settings.Validate() == nil {
					s.wishes.settings = settings
					l.pick(s.status.Game, settings)
				}
			},
		})
	}
	panel.Options = append(panel.Options,
		ui.Option{
			Label: text.Get("online.next-bot"), Values: text.All(screen.BotStrengths[:]), Selected: int(s.wishes.strength),
			Changed: func(i int) { s.wishes.strength = party.Strength(i) },
		},
		ui.Option{Label: text.Get("button.back"), Run: l.goHome},
	)
	if line := l.limitation(); line != "" {
		panel.Below = append(panel.Below, smallPrint(line))
	}
	return panel
}

func (l *Lobby) morePanel() ui.Panel {
	s := l.stay
	seat := ui.Option{Label: text.Get("online.sit"), Run: s.client.Sit}
	if _, seated := s.status.Seat(); seated || s.you().Waiting {
		seat = ui.Option{Label: text.Get("online.stand"), Run: s.client.Stand}
	}
	ask := seat.Run
	seat.Run = func() {
		ask()
		l.goHome()
	}
	panel := ui.Panel{Title: l.roomTitle(), Back: l.goHome, Options: []ui.Option{l.nameOption(), seat}}
	if s.hosting() {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("online.remove"), Run: l.goTo(removePage)})
	}
	panel.Options = append(panel.Options, ui.Option{Label: text.Get("button.back"), Run: l.goHome})
	return panel
}

// removePanel starts on Back, so that a second Enter removes nobody.
func (l *Lobby) removePanel() ui.Panel {
	s := l.stay
	panel := ui.Panel{Title: text.Get("online.remove-title"), Back: l.goHome}
	offer := func(m party.Member, note string) {
		if m.ID != s.status.You && (!m.Bot || !s.status.Playing) {
			panel.Options = append(panel.Options, ui.Option{ID: text.Number(m.ID), Label: nameIn(s.status, m.ID), Note: note, Run: func() {
				s.client.Remove(m.ID)
				l.goHome()
			}})
		}
	}
	for seat, m := range s.status.Seats {
		offer(m, text.Fill("online.seat", text.Values{"Number": text.Number(seat + 1)}))
	}
	for _, m := range s.status.Watchers {
		offer(m, text.Get("online.state.watching"))
	}
	if len(panel.Options) == 0 {
		panel.Subtitle = text.Get("online.nobody-else")
	}
	panel.Default = len(panel.Options)
	panel.Options = append(panel.Options, ui.Option{Label: text.Get("button.back"), Run: l.goHome})
	return panel
}
