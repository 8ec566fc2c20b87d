package lobby

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online/lan"
)

func (l *Lobby) entrancePanel() ui.Panel {
	return ui.Panel{
		Title: text.Get("online.title"), Subtitle: text.Get("online.subtitle"), Back: l.leaveLobby,
		Options: []ui.Option{
			{Label: text.Get("online.host"), Note: text.Get("online.host-note"), Run: l.hostHere},
			{Label: text.Get("online.join"), Note: text.Get("online.join-note"), Run: l.startSearch},
			{Label: text.Get("online.server"), Note: text.Get("online.server-note"), Run: func() { l.askServer(lastServer.Get(l.host.Settings)) }},
			l.nameOption(),
			{Label: text.Get("button.back"), Run: l.leaveLobby},
		},
		Below: []fyne.CanvasObject{smallPrint(text.Get("online.internet"))},
	}
}

func (l *Lobby) nameOption() ui.Option {
	return ui.Option{Label: text.Get("online.name"), Note: shorten(cmp.Or(l.name(), text.Get("online.no-name")), nameRoom), Run: l.askName}
}

func (l *Lobby) startSearch() {
	l.search = &search{}
	l.show(joinPage)
}

func (l *Lobby) joinPanel() ui.Panel {
	panel := ui.Panel{Title: text.Get("online.join-title"), Subtitle: text.Get("online.looking"), Back: l.goTo(entrancePage)}
	if !lan.Enabled() {
		panel.Subtitle = text.Get("online.not-looking")
	}
	for _, found := range l.search.games {
		panel.Options = append(panel.Options, ui.Option{
			Label: shorten(cmp.Or(found.Name, found.Address.Host), nameRoom), Note: found.Address.Code, ID: found.Address.Code,
			Run: func() { l.connect(found.Address, false, nil) },
		})
	}
	panel.Options = append(panel.Options,
		ui.Option{Label: text.Get("online.type-address"), Run: func() { l.askAddress(lastJoined.Get(l.host.Settings)) }},
		ui.Option{Label: text.Get("button.back"), Run: panel.Back},
	)
	panel.Below = []fyne.CanvasObject{smallPrint(text.Get("online.not-listed"))}
	return panel
}

// missesAllowed keeps a game listed through a few lost packets.
const missesAllowed = 2

// search lists the games on the local network for as long as it is polled.
type search struct {
	// games are in the order found, so that none moves from under the pointer.
	games []foundGame
	// answers is set while a query is out.
	answers chan []lan.Game
}

type foundGame struct {
	lan.Game
	misses int
}

func (s *search) poll() {
	select {
	case answer := <-s.answers:
		s.take(answer)
		s.answers = nil
	default:
	}
	if s.answers == nil && lan.Enabled() {
		answers := make(chan []lan.Game, 1)
		s.answers = answers
		go func() { answers <- lan.Browse() }()
	}
}

func (s *search) take(answer []lan.Game) {
	for i := range s.games {
		s.games[i].misses++
	}
	for _, game := range answer {
		if i := s.indexOf(game.Address.Code); i >= 0 {
			s.games[i] = foundGame{Game: game}
		} else {
			s.games = append(s.games, foundGame{Game: game})
		}
	}
	s.games = slices.DeleteFunc(s.games, func(g foundGame) bool { return g.misses > missesAllowed })
}

func (s *search) indexOf(code string) int {
	return slices.IndexFunc(s.games, func(g foundGame) bool { return g.Address.Code == code })
}
