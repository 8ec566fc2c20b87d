package lobby

import (
	"slices"
	"time"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
)

// pickPause keeps a key that is held down within a server's limit on picks.
const pickPause = 200 * time.Millisecond

// pick tells the room of the host's choice: at once, or with whatever follows it within a moment.
func (l *Lobby) pick(game string, settings party.Settings) {
	s := l.stay
	s.unsentPick = func() { _ = s.client.Pick(game, settings) } // they have been validated
	l.sendPick()
}

func (l *Lobby) sendPick() {
	if s, now := l.stay, l.host.Clock.Now(); s.unsentPick != nil && now.Sub(s.picked) >= pickPause {
		s.unsentPick()
		s.unsentPick, s.picked = nil, now
	}
}

// gameOption lets a host step through the games that everyone has.
func (l *Lobby) gameOption() []ui.Option {
	s := l.stay
	games := slices.DeleteFunc(slices.Clone(l.games), func(g screen.Game) bool { return s.status.Games.Of(string(g.ID)) == 0 })
	if !s.hosting() || len(games) < 2 {
		return nil
	}
	option := ui.Option{Label: text.Get("online.game"), Changed: func(i int) { l.pick(string(games[i].ID), nil) }}
	for i, game := range games {
		if option.Values = append(option.Values, text.Get(game.Name)); game.ID == l.game.ID {
			option.Selected = i
		}
	}
	return []ui.Option{option}
}

// lastChoice is what the player chose for themselves in the latest room that played the game.
func (l *Lobby) lastChoice() prefs.Setting[int] {
	return prefs.Setting[int]{Key: string(l.game.ID) + ".online-choice"}
}

func (l *Lobby) ownOption() []ui.Option {
	s, own := l.stay, l.game.Online.Own
	if _, seated := s.status.Seat(); !seated || len(own.Values) == 0 {
		return nil
	}
	return []ui.Option{{Label: text.Get(own.Label), Values: text.All(own.Values), Selected: s.you().Choice, Changed: func(choice int) {
		l.lastChoice().Set(l.host.Settings, choice)
		s.client.Choose(choice)
	}}}
}

// takeUpGame follows the room to the game that it has.
func (l *Lobby) takeUpGame() {
	s := l.stay
	l.game, s.wishes.start, s.wishes.settings = l.named(s.status.Game), false, s.status.Settings
	if choice := l.lastChoice().Get(l.host.Settings); choice != s.you().Choice {
		s.client.Choose(choice)
	}
}
