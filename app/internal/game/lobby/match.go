package lobby

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
)

// followMatch gives the window to a match as it starts, and moves the player to its result as it ends.
func (l *Lobby) followMatch() {
	s := l.stay
	if s.status.Match != s.followed {
		s.followed = s.status.Match
		if l.closeMatch(); s.status.Live {
			l.openMatch()
		}
	}
	if s.match == nil {
		return
	}
	before := s.moment
	switch s.moment = s.match.Follow(s.status); {
	case s.moment == screen.Over && s.status.Game != s.followed.Game: // the host has gone on to another game
		l.closeMatch()
	case s.moment == screen.Over && before != screen.Over:
		l.page = resultPage
	case s.moment != screen.Over && s.status.CutShort:
		if l.closeMatch(); !s.alone() {
			s.news.add(text.Get("online.cut-short"))
		}
	}
}

func (l *Lobby) openMatch() {
	s := l.stay
	s.match, s.moment = l.named(s.followed.Game).Online.Show(l.host, s.status), screen.InPlay
	s.wishes.start, s.wishes.copied, l.page = false, false, playPage
	l.view.setStage(s.match)
	if _, seated := s.status.Seat(); seated {
		l.window.Show()
	} else if l.inFront {
		s.match.Attend()
	}
}

// closeMatch goes back to the room's own panel.
func (l *Lobby) closeMatch() {
	if s := l.stay; s.match != nil {
		s.match.Close()
		s.match, l.page = nil, roomPage
		l.view.setStage(l.view.hall)
	}
}

func (l *Lobby) backToRoom() {
	l.closeMatch()
	l.refresh()
}

// goHome leaves a side panel for the room, the match or its result.
func (l *Lobby) goHome() {
	switch s := l.stay; {
	case s.match == nil:
		l.show(roomPage)
	case s.moment == screen.Over:
		l.show(resultPage)
	default:
		l.show(playPage)
	}
}

func (l *Lobby) breakPanel() ui.Panel {
	panel := l.stay.match.Panel()
	panel.Back = l.toggleMenu
	if _, seated := l.stay.status.Seat(); !seated {
		panel.Options = append(panel.Options, l.sitOption())
	}
	return panel
}

func (l *Lobby) resultPanel() ui.Panel {
	s := l.stay
	panel := s.match.Panel()
	panel.Back, panel.Default = l.backToRoom, 0
	if line := s.rematchLine(); line != "" {
		panel.Above = append(panel.Above, ui.Fitted(line, ui.Style{Bold: true, Align: fyne.TextAlignCenter}))
	}
	if tally := s.tally(); tally != "" {
		panel.Above = append(panel.Above, smallPrint(tally))
	}
	options := []ui.Option{l.nextOption("online.rematch", "online.rematch"), {Label: text.Get("online.lobby"), Run: l.backToRoom}}
	if s.talks() {
		options = append(options, l.sayOption())
	}
	panel.Options = slices.Concat(options, panel.Options, []ui.Option{l.leaveOption()})
	return panel
}

// rematchLine says which of the other people want a rematch.
func (s *stay) rematchLine() string {
	var names []string
	for _, m := range s.status.Seats {
		if m.Ready && !m.Bot && m.ID != s.status.You {
			names = append(names, shorten(screen.MemberName(m), shortNameRoom))
		}
	}
	values := text.Values{"Names": strings.Join(names, text.Get("online.comma"))}
	switch {
	case len(names) == 0 || s.status.Playing:
		return ""
	case len(names) == 1:
		return text.Fill("online.wants-rematch", values)
	default:
		return text.Fill("online.want-rematch", values)
	}
}

func (l *Lobby) menuPanel() ui.Panel {
	s, resume := l.stay, l.goTo(playPage)
	panel := ui.Panel{
		Title: l.roomTitle(), Subtitle: text.Get("online.goes-on"), Back: resume,
		Options: []ui.Option{{Label: text.Get("online.back-to-match"), Run: resume}},
	}
	if s.alone() {
		panel.Title, panel.Subtitle, panel.Options[0].Label = text.Get("panel.paused"), "", text.Get("panel.resume")
	}
	if _, seated := s.status.Seat(); !seated {
		panel.Options = append(panel.Options, l.sitOption())
	} else if !ui.OnPhone() {
		panel.Below = s.match.Hints()
	}
	if s.talks() {
		say := l.sayOption()
		say.Beside = false
		panel.Options = append(panel.Options, say)
	}
	if s.hosting() && !s.alone() {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("online.remove"), Beside: s.talks(), Run: l.goTo(removePage)})
	}
	if s.hosting() && s.status.Served != nil {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("online.end"), Run: l.askToEnd})
	}
	panel.Options = append(panel.Options, l.leaveOption())
	return panel
}

func (l *Lobby) askToEnd() {
	if s := l.stay; s.hasOtherPeople() {
		l.host.Dialogs.Ask(modal.Question{Title: "online.end-title", Says: text.Get("online.end-says"), Yes: "online.end"}, s.client.End)
	} else {
		s.client.End()
	}
}

func (l *Lobby) reconnectingPanel() ui.Panel {
	says := text.Count("online.place-kept", int64(l.drawn.seconds))
	if status := l.stay.status; status.Live && party.IndexOf(status.Lineup, status.You) >= 0 && !l.game.Online.NoStandIn {
		says = text.Count("online.seat-kept", int64(l.drawn.seconds))
	}
	return ui.Panel{Title: text.Get("online.reconnecting"), Above: []fyne.CanvasObject{centred(says)}, Options: []ui.Option{l.leaveOption()}}
}
