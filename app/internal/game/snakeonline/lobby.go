package snakeonline

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

const (
	mostRounds = 9
	// copiedShown is how long the button says that it has copied the address.
	copiedShown = 3 * time.Second
)

// ways are the modes as the host chooses between them.
var ways = []struct {
	mode  snake.Mode
	split bool
	name  text.ID
}{
	{snake.TwoHands, false, "snake.two-hands"},
	{snake.TwoHands, true, "online.from-the-split"},
	{snake.Classic, false, "snake.classic"},
}

func wayOf(settings online.Settings) int {
	for i, way := range ways {
		if way.mode == settings.Mode && way.split == settings.Split {
			return i
		}
	}
	return 0
}

func (s *session) lobbyPanel() ui.Panel {
	r := s.room
	panel := ui.Panel{
		Title: text.Fill("online.room", text.Values{"Code": r.address.Code}),
		Above: []fyne.CanvasObject{r.addressLine(), ui.Pad(0, 2, r.seatTable()), smallPrint(s.summary())},
	}
	leave, copying := s.leaveOption(), ui.Option{ID: "copy", Label: text.Get("online.copy"), Run: func() {
		fyne.CurrentApp().Clipboard().SetContent(r.address.String())
		r.wishes.copied = true
		s.host.Clock.After(copiedShown, func() { r.wishes.copied = false })
		s.refresh()
	}}
	if r.wishes.copied {
		copying.Label = text.Get("online.copied")
	}
	leave.Beside = true
	if !r.hosting() {
		panel.Options = []ui.Option{s.nextOption(), copying, leave}
		return panel
	}
	addBot := ui.Option{ID: "bot", Label: text.Get("online.add-bot"), Beside: true, Run: func() { r.client.AddBot(r.wishes.strength) }}
	if len(r.status.Seats) == snake.MaxPlayers {
		addBot.Label = text.Get("online.no-free-seat")
	}
	panel.Options = []ui.Option{
		s.nextOption(), copying, addBot,
		{Label: text.Get("online.set-up"), Run: func() {
			r.wishes.settings = r.status.Settings
			s.show(setUpPage)
		}},
		{Label: text.Get("online.remove"), Beside: true, Run: s.goTo(removePage)},
		s.leaveOption(),
	}
	return panel
}

func (r *room) addressLine() fyne.CanvasObject {
	says := text.ID("online.at")
	if r.server != nil && r.address == r.server.Local() {
		says = "online.only-at"
	}
	line := shorten(text.Fill(says, text.Values{"Address": serverOf(r.address)}), addressRoom)
	return ui.Pad(0, -6, ui.NewText(line, ui.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter}))
}

// nextOption is this member's step towards the next match.
func (s *session) nextOption() ui.Option {
	r := s.room
	option := ui.Option{ID: "next", Run: s.playNext}
	seat, seated := r.status.Seat()
	switch {
	case !seated:
		return s.sitOption()
	case !r.hosting() && r.status.Seats[seat].Ready:
		option.Label, option.Note = text.Get("online.not-ready"), text.Get("online.host-starts")
		option.Run = func() { r.client.SetReady(false) }
	case !r.hosting():
		option.Label = text.Get("online.am-ready")
	case r.wishes.start:
		option.Label = text.Get("online.starting")
		if len(r.status.Seats) == 1 {
			option.Label = text.Get("online.starting-alone")
		}
		option.Run = func() { r.wishes.start = false }
	case len(r.status.Seats) == 1:
		option.Label, option.Note = text.Get("snake.start"), text.Get("online.alone")
	case !r.status.CanStart():
		option.Label, option.Note = text.Get("snake.start"), text.Get("online.once-ready")
	default:
		option.Label = text.Get("snake.start")
	}
	return option
}

func (s *session) sitOption() ui.Option {
	r := s.room
	option := ui.Option{ID: "next", Label: text.Get("online.sit"), Run: r.client.Sit}
	if slices.ContainsFunc(r.status.Watchers, func(m online.Member) bool { return m.ID == r.status.You && m.Waiting }) {
		option.Label = text.Get("online.waiting-to-sit")
	}
	return option
}

// playNext says that this member wants the next match.
func (s *session) playNext() {
	r := s.room
	switch _, seated := r.status.Seat(); {
	case r.hosting():
		r.wishes.start = true
	case seated:
		r.client.SetReady(true)
	default:
		r.client.Sit()
	}
	s.show(lobbyPage)
}

func (s *session) leaveOption() ui.Option {
	option := ui.Option{Label: text.Get("online.leave"), Run: func() { s.exitTo(entrancePage) }}
	if leave := option.Run; s.room.hosting() {
		option.Label, option.Run = text.Get("online.close-room"), func() { s.askToLeave(leave) }
	}
	return option
}

func (s *session) summary() string {
	status := s.room.status
	set := status.Settings
	line := text.Fill("online.summary", text.Values{
		"Mode": text.Get(ways[wayOf(set)].name), "Level": s.snake.LevelName(set.Level), "Rounds": text.Count("online.rounds", int64(set.Rounds)),
	})
	if set.Speed == snake.Relaxed {
		line += " · " + text.Get("snake.speed.relaxed")
	}
	if len(status.Watchers) > 0 {
		line += " · " + text.Count("online.watching", int64(len(status.Watchers)))
	}
	return line
}

func (r *room) seatTable() fyne.CanvasObject {
	const dotSize = 20
	small := ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignTrailing}
	table := ui.Table{Columns: 4, Wide: 1, ColumnGap: 8, RowGap: 2}.Of()
	r.pings = map[int]*ui.Text{}
	for seat := range snake.MaxPlayers {
		dot := picture.New(fyne.NewSquareSize(dotSize), picture.Square(func(side int, l look.Look) *image.RGBA {
			return snakefield.PlayerPicture(seat, side, l)
		}))
		name, state, ping := ui.NewText(text.Get("online.free-seat"), ui.Style{Colour: ui.Muted}), ui.NewText("", small), ui.NewText("", small)
		if seat < len(r.status.Seats) {
			m := r.status.Seats[seat]
			name, state, r.pings[m.ID] = r.seatName(m, seat), r.seatState(m), ping
			ping.SetText(pingOf(m))
		}
		// The ping changes in place, so its column has the width of a slow one.
		room := fyne.MeasureText("888 ms", small.Size, fyne.TextStyle{})
		table.Objects = append(table.Objects, dot, name, state, container.NewGridWrap(room, ping))
	}
	return table
}

func (r *room) seatName(m online.Member, seat int) *ui.Text {
	name := shorten(nameOf(m, seat), nameRoom)
	if m.ID == r.status.You {
		name = text.Fill("online.you", text.Values{"Name": shorten(name, shortNameRoom)})
	}
	return ui.NewText(name, ui.Style{Bold: true})
}

func (r *room) seatState(m online.Member) *ui.Text {
	style, says := ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignTrailing}, text.ID("online.state.not-ready")
	switch {
	case m.Bot:
		says = strengths[m.Strength]
	case m.Away:
		says = "online.state.away"
	case m.ID == r.status.Host:
		says = "online.state.host"
	case m.Ready:
		says, style.Colour, style.Bold = "online.state.ready", "", true
	}
	return ui.NewText(text.Get(says), style)
}

func (s *session) setUpPanel() ui.Panel {
	r := s.room
	set := &r.wishes.settings
	setting := func(label text.ID, count, selected int, name func(int) string, choose func(int)) ui.Option {
		option := ui.Option{Label: text.Get(label), Selected: min(selected, count-1), Changed: func(index int) {
			choose(index)
			_ = r.client.Configure(*set) // every choice offered is valid
		}}
		for i := range count {
			option.Values = append(option.Values, name(i))
		}
		return option
	}
	speeds := [...]text.ID{snake.Normal: "snake.speed.normal", snake.Relaxed: "snake.speed.relaxed"}
	return ui.Panel{Title: text.Get("online.set-up-title"), Back: s.goTo(lobbyPage), Options: []ui.Option{
		setting("online.mode", len(ways), wayOf(*set), func(i int) string { return text.Get(ways[i].name) },
			func(i int) { set.Mode, set.Split = ways[i].mode, ways[i].split }),
		setting("status.level", snake.Levels, set.Level-1, func(i int) string { return s.snake.LevelName(i + 1) },
			func(i int) { set.Level = i + 1 }),
		setting("snake.rounds", mostRounds, set.Rounds-1, func(i int) string { return text.Number(i + 1) },
			func(i int) { set.Rounds = i + 1 }),
		setting("snake.speed", len(speeds), int(set.Speed), func(i int) string { return text.Get(speeds[i]) },
			func(i int) { set.Speed = snake.Speed(i) }),
		setting("online.next-bot", len(strengths), int(r.wishes.strength), func(i int) string { return text.Get(strengths[i]) },
			func(i int) { r.wishes.strength = bot.Strength(i) }),
		{Label: text.Get("button.back"), Run: s.goTo(lobbyPage)},
	}}
}

// removePanel starts on Back, so that a second Enter removes nobody.
func (s *session) removePanel() ui.Panel {
	r := s.room
	back := s.goTo(lobbyPage)
	if r.view != nil {
		back = s.goTo(playPage)
	}
	panel := ui.Panel{Title: text.Get("online.remove-title"), Back: back}
	offer := func(m online.Member, seat int, note string) {
		if m.ID != r.status.You && (!m.Bot || !r.status.Playing) {
			panel.Options = append(panel.Options, ui.Option{
				ID: text.Number(m.ID), Label: shorten(nameOf(m, seat), nameRoom), Note: note, Run: func() {
					r.client.Remove(m.ID)
					back()
				},
			})
		}
	}
	for seat, m := range r.status.Seats {
		offer(m, seat, text.Fill("online.seat", text.Values{"Number": text.Number(seat + 1)}))
	}
	for _, m := range r.status.Watchers {
		offer(m, -1, text.Get("online.state.watching"))
	}
	if len(panel.Options) == 0 {
		panel.Subtitle = text.Get("online.nobody-else")
	}
	panel.Default = len(panel.Options)
	panel.Options = append(panel.Options, ui.Option{Label: text.Get("button.back"), Run: back})
	return panel
}
