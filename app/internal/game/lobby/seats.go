package lobby

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
	"recess/widgets/look"
	"recess/widgets/picture"
)

var seatNotes = ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignTrailing}

func (l *Lobby) seatTable() fyne.CanvasObject {
	s := l.stay
	table := ui.Table{Columns: 4, Wide: 1, ColumnGap: 8, RowGap: 2}.Of()
	s.pings = map[int]*ui.Text{}
	// The ping changes in place, so its column has the width of a slow one.
	pingRoom := look.RegularSize("888 ms", seatNotes.Size)
	if s.alone() {
		pingRoom.Width = 0
	}
	for seat := range s.status.MostSeats {
		name, state, ping := ui.NewText(text.Get("online.free-seat"), ui.Style{Colour: ui.Muted}), ui.NewText("", seatNotes), ui.NewText("", seatNotes)
		if seat < len(s.status.Seats) {
			m := s.status.Seats[seat]
			name, state, s.pings[m.ID] = s.seatName(m), s.seatState(m), ping
			ping.SetText(pingOf(m))
		}
		table.Objects = append(table.Objects, l.seatMark(seat), name, state, container.NewGridWrap(pingRoom, ping))
	}
	return table
}

func (l *Lobby) seatMark(seat int) fyne.CanvasObject {
	const side = 20
	holder, number := party.Member{}, "–"
	if seats := l.stay.status.Seats; seat < len(seats) {
		holder, number = seats[seat], text.Number(seats[seat].Number)
	}
	if painter := l.game.Online.SeatPicture; painter != nil {
		return picture.New(fyne.NewSquareSize(side), painter(seat, holder.Choice))
	}
	return ui.NewText(number, ui.Style{Bold: true, Colour: ui.Muted, Align: fyne.TextAlignCenter})
}

func (s *stay) seatName(m party.Member) *ui.Text {
	name := shorten(screen.MemberName(m), nameRoom)
	if m.ID == s.status.You {
		name = text.Fill("online.you", text.Values{"Name": shorten(name, shortNameRoom)})
	}
	return ui.NewText(name, ui.Style{Bold: true})
}

func (s *stay) seatState(m party.Member) *ui.Text {
	style, says := seatNotes, text.ID("online.state.not-ready")
	switch {
	case m.Bot:
		says = screen.BotStrengths[m.Strength]
	case s.alone():
		return ui.NewText("", style)
	case m.Away:
		says = "online.state.away"
	case m.ID == s.status.Host && m.Ready:
		says, style.Colour, style.Bold = "online.state.host-ready", "", true
	case m.ID == s.status.Host:
		says = "online.state.host"
	case m.Ready:
		says, style.Colour, style.Bold = "online.state.ready", "", true
	}
	return ui.NewText(text.Get(says), style)
}

func (s *stay) showPings() {
	for _, m := range s.status.Seats {
		if label := s.pings[m.ID]; label != nil {
			label.SetText(pingOf(m))
		}
	}
}

func pingOf(m party.Member) string {
	if m.Ping == 0 {
		return ""
	}
	return text.Fill("online.ping", text.Values{"Millis": text.Number(m.Ping.Milliseconds())})
}

// watchers names them while they are few.
func (s *stay) watchers() string {
	const mostNamed = 3
	var names []string
	for _, m := range s.status.Watchers {
		if m.Name != "" {
			names = append(names, nameIn(s.status, m.ID))
		}
	}
	switch count := len(s.status.Watchers); {
	case count == 0:
		return ""
	case count > min(len(names), mostNamed):
		return text.Count("online.watching", int64(count))
	default:
		return text.Fill("online.watched-by", text.Values{"Names": strings.Join(names, text.Get("online.comma"))})
	}
}

// tally lists the wins of the evening, the leader first. It is empty before the first win.
func (s *stay) tally() string {
	const mostListed = 6
	players := slices.DeleteFunc(s.members(), func(m party.Member) bool { return m.Played == 0 })
	if !slices.ContainsFunc(players, func(m party.Member) bool { return m.Won > 0 }) {
		return ""
	}
	slices.SortStableFunc(players, func(a, b party.Member) int { return cmp.Or(b.Won-a.Won, a.Played-b.Played) })
	var entries []string
	for _, m := range players[:min(len(players), mostListed)] {
		entry := text.Fill("online.tally-entry", text.Values{"Name": nameIn(s.status, m.ID), "Won": text.Number(m.Won)})
		entries = append(entries, strings.ReplaceAll(entry, " ", "\u00a0")) // a line breaks only between players
	}
	return text.Fill("online.tally", text.Values{"Entries": strings.Join(entries, " · ")})
}
