package lobby

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
)

// copiedShown is how long the button says that it has copied the address.
const copiedShown = 3 * time.Second

func (l *Lobby) roomTitle() string {
	if l.stay.alone() {
		return text.Get(l.game.Name)
	}
	return text.Fill("online.room", text.Values{"Code": l.stay.address.Code})
}

func (l *Lobby) roomPanel() ui.Panel {
	s := l.stay
	panel := ui.Panel{
		Title: l.roomTitle(), Back: l.backOutOfRoom,
		Above:   []fyne.CanvasObject{ui.Pad(0, 2, l.seatTable()), l.summary()},
		Options: slices.Concat([]ui.Option{l.nextOption("shared.start", "online.am-ready")}, l.gameOption(), l.ownOption()),
	}
	if line := l.limitation(); line != "" {
		panel.Below = []fyne.CanvasObject{smallPrint(line)}
	}
	if s.hosting() {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("online.set-up"), Run: l.setUp}, s.botOption())
	}
	last := []ui.Option{{Label: text.Get("online.remove"), Run: l.goTo(removePage)}, l.leaveOption()}
	if !s.alone() {
		panel.Above = slices.Insert(panel.Above, 0, s.addressLine())
		panel.Options = append(panel.Options, l.copyOption())
	}
	if s.talks() {
		panel.Options = append(panel.Options, l.sayOption())
		last[0] = ui.Option{Label: text.Get("online.more"), Run: l.goTo(morePage)}
	}
	if last[1].Beside = s.talks() || s.hosting(); !last[1].Beside {
		last = last[1:]
	}
	panel.Options = append(panel.Options, last...)
	return panel
}

// backOutOfRoom asks even in an empty room, whose code friends may be typing.
func (l *Lobby) backOutOfRoom() {
	if question, _ := l.LeaveQuestion(); l.stay.alone() {
		l.leave()
	} else {
		l.host.Dialogs.Ask(question, l.leave)
	}
}

func (l *Lobby) leave() {
	alone := l.stay != nil && l.stay.alone()
	if l.exitTo(entrancePage); alone {
		l.leaveLobby()
	}
}

func (l *Lobby) leaveOption() ui.Option {
	if l.stay.closesRoom() {
		return ui.Option{ID: "leave", Label: text.Get("online.close-room"), Run: func() { l.askToLeave(l.leave) }}
	}
	return ui.Option{ID: "leave", Label: text.Get("panel.leave"), Run: l.leave}
}

func (s *stay) addressLine() fyne.CanvasObject {
	says := text.ID("online.at")
	if s.server != nil && s.address == s.server.Local() {
		says = "online.only-at"
	}
	line := shorten(text.Fill(says, text.Values{"Address": serverOf(s.address)}), addressRoom)
	return ui.Pad(0, -6, ui.NewText(line, ui.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter}))
}

func (l *Lobby) copyOption() ui.Option {
	s := l.stay
	option := ui.Option{ID: "copy", Label: text.Get("online.copy"), Run: func() {
		fyne.CurrentApp().Clipboard().SetContent(s.address.String())
		s.wishes.copied = true
		l.host.Clock.After(copiedShown, func() { s.wishes.copied = false })
		l.refresh()
	}}
	if s.wishes.copied {
		option.Label = text.Get("shared.copied")
	}
	return option
}

func (s *stay) botOption() ui.Option {
	option := ui.Option{ID: "bot", Label: text.Get("online.add-bot"), Beside: true, Run: func() { s.client.AddBot(s.wishes.strength) }}
	if len(s.status.Seats) >= s.status.MostSeats {
		option.Label = text.Get("online.no-free-seat")
	}
	return option
}

// nextOption is this member's step towards the next match, with its first label for a host and for a guest.
func (l *Lobby) nextOption(hosts, guests text.ID) ui.Option {
	s := l.stay
	option := ui.Option{ID: "next", Label: text.Get(hosts), Run: l.playNext}
	_, seated := s.status.Seat()
	tooFew := len(s.status.Seats) < s.status.FewestSeats
	switch {
	case !s.hosting() && !seated:
		return l.sitOption()
	case !s.hosting() && s.you().Ready:
		option.Label, option.Note = text.Get("online.not-ready"), text.Get("online.host-starts")
		option.Run = func() { s.client.SetReady(false) }
	case !s.hosting():
		option.Label = text.Get(guests)
	case s.wishes.start:
		if option.Label = text.Get("online.starting"); tooFew {
			option.Label = text.Get("online.starting-alone")
		}
		option.Run = func() {
			s.wishes.start = false
			s.client.SetReady(false)
		}
	case tooFew:
		option.Note = text.Get("online.alone")
	case !s.status.CanStart():
		option.Note = text.Get("online.once-ready")
	}
	return option
}

func (l *Lobby) sitOption() ui.Option {
	s := l.stay
	option := ui.Option{ID: "next", Label: text.Get("online.sit"), Run: s.client.Sit}
	if s.you().Waiting {
		option.Label = text.Get("online.waiting-to-sit")
	}
	return option
}

// playNext says that this member wants the next match.
func (l *Lobby) playNext() {
	s := l.stay
	if _, seated := s.status.Seat(); seated {
		s.client.SetReady(true)
	} else if !s.hosting() {
		s.client.Sit()
	}
	s.wishes.start = s.hosting()
	l.goHome()
}

// summary names the game too, where no row or title does.
func (l *Lobby) summary() fyne.CanvasObject {
	s := l.stay
	lines := ui.Column(0, smallPrint(l.game.Online.Summary(s.status.Settings)))
	if len(l.gameOption()) == 0 && !s.alone() {
		name := ui.NewText(text.Get(l.game.Name), ui.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter})
		lines.Objects = slices.Insert(lines.Objects, 0, fyne.CanvasObject(name))
	}
	for _, line := range []string{s.watchers(), s.tally()} {
		if line != "" {
			lines.Add(smallPrint(line))
		}
	}
	return lines
}

// limitation says why some of this app's games or settings are not on offer, if that is so.
func (l *Lobby) limitation() string {
	s := l.stay
	lacks := slices.ContainsFunc(l.games, func(g screen.Game) bool { return s.status.Games.Of(string(g.ID)) < g.Online.Game.Served.Edition })
	members := s.members()
	older := slices.IndexFunc(members, func(m party.Member) bool { return m.Older && m.ID != s.status.You })
	switch {
	case s.status.Served == nil:
		return text.Get("online.first-server")
	case s.alone() || !lacks:
		return ""
	case older >= 0:
		return text.Fill("online.old-player", text.Values{"Name": nameIn(s.status, members[older].ID)})
	default:
		return text.Get("online.old-server")
	}
}
