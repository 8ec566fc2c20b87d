package racing

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines/race"
)

const nameRoom = 120

// Panel implements screen.OnlineMatch.
func (m *match) Panel() ui.Panel {
	return ui.Panel{
		Title: m.verdict(), Subtitle: m.summary(m.state.Settings), Above: []fyne.CanvasObject{m.table()},
		Options: []ui.Option{{Label: text.Get("race.watch"), Run: m.watch}},
	}
}

func (m *match) verdict() string {
	switch winners := race.Winners(m.state.Standings); {
	case len(winners) == 0:
		return text.Get("race.nobody")
	case len(winners) > 1:
		return text.Get("snake.draw")
	case winners[0] == m.state.Seat:
		return text.Get("race.you-win")
	default:
		return text.Fill("race.wins", text.Values{"Name": ui.Shorten(screen.MemberName(m.members[winners[0]]), 24, 170)})
	}
}

func (m *match) table() fyne.CanvasObject {
	standings, table := m.state.Standings, ui.Table{Columns: 3, ColumnGap: 10}.Of()
	seats := []int{0, 1, 2, 3}[:len(standings)]
	slices.SortStableFunc(seats, func(a, b int) int { return race.Place(standings, a) - race.Place(standings, b) })
	for _, seat := range seats {
		s, style, hits := standings[seat], ui.Style{Size: 13}, ""
		if seat == m.state.Seat {
			style.Bold, style.Colour = true, theme.ColorNamePrimary
		}
		if s.Mines > 0 {
			hits = text.Count("unit.mines", int64(s.Mines))
		}
		name := ui.NewText(text.Number(race.Place(standings, seat))+"  "+ui.Shorten(m.nameOf(seat), style.Size, nameRoom), style)
		style.Align = fyne.TextAlignTrailing
		table.Objects = append(table.Objects,
			name, ui.NewText(hits, ui.Style{Size: 11, Colour: ui.Muted, Align: style.Align}), ui.NewText(figureOf(s), style),
		)
	}
	return table
}
