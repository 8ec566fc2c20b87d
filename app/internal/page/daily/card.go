package daily

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/daily"
)

// The shapes of the launcher's card.
const (
	// BriefWidth holds the title and a badge for each game. With less, the badges are left out.
	BriefWidth = 250
	// RowHeight is that of one row. From rowWidth up the games stand in it by name.
	RowHeight = 60
	rowWidth  = 620
	// twoRows is the height at which a narrower card has the games under its title.
	twoRows = 112

	inset, titleWidth, narrowestTitle = 8, 166, 120
)

// HeightAt returns the height at which a card of some width names the games.
func HeightAt(width float32) float32 {
	if width < rowWidth {
		return twoRows
	}
	return RowHeight
}

// Card is today's games and the streak. Each game starts with a click, and the rest of the card is the caller's.
func (c Challenge) Card() fyne.CanvasObject {
	today := c.host.Today()
	streak := ui.Style{Size: 12, Colour: ui.Muted}
	if c.streak() > 0 {
		streak.Colour, streak.Bold = theme.ColorNamePrimary, true
	}
	title := middle(ui.Column(0, ui.Fitted(text.Get("daily.title"), ui.Style{Size: 15, Bold: true}), ui.Fitted(c.streakLine(), streak)))
	word := middle(ui.Fitted(text.Get("daily.short"), ui.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter}))
	badges, more := ui.Row(4), container.NewCenter(ui.Chevron())
	named, brief := container.NewGridWithRows(1), container.NewGridWithRows(1)
	for _, game := range c.games {
		state, feat := c.standing(today, game)
		play := func() {
			if state.ended() || c.host.Today() != today { // the calendar says that another try is practice
				c.Show(c.host.Today())
			} else {
				c.play(today, game)
			}
		}
		name, small := text.Get(game.Name), ui.Style{Size: 11, Colour: ui.Muted}
		badges.Add(badge(state, 24))
		named.Add(ui.NewTappable(entry(state, 26,
			ui.Fitted(name, ui.Style{Size: 13, Bold: true}), ui.Fitted(cmp.Or(feat, game.Daily.Describe(daily.Of(today))), small),
		), cornerRadius, play))
		brief.Add(ui.NewTappable(container.NewStack(ui.NewBox(theme.ColorNameInputBackground, cornerRadius), middle(ui.Column(1,
			badge(state, 22), ui.Pad(2, 0, ui.Fitted(cmp.Or(feat, name), ui.Style{Size: 12, Bold: true, Align: fyne.TextAlignCenter})),
		))), cornerRadius, play))
	}
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		wide, tall := size.Width >= rowWidth, size.Height >= twoRows
		ui.SetShown(word, size.Width < narrowestTitle)
		ui.SetShown(title, !word.Visible())
		ui.Place(word, inset/2, 0, size.Width-inset, size.Height)
		ui.SetShown(named, wide)
		ui.SetShown(brief, !wide && tall)
		ui.SetShown(more, !wide && tall)
		ui.SetShown(badges, !wide && !tall && size.Width >= BriefWidth-2*inset)
		switch marks := badges.MinSize().Width; {
		case wide:
			ui.Place(title, 2*inset, 0, titleWidth-2*inset, size.Height)
			ui.Place(named, titleWidth+inset, inset, size.Width-titleWidth-2*inset, size.Height-2*inset)
		case tall:
			const head = 50
			ui.Place(title, 2*inset, 0, size.Width-head-2*inset, head)
			ui.Place(more, size.Width-head, 0, head, head)
			ui.Place(brief, inset, head, size.Width-2*inset, size.Height-head-inset)
		case badges.Hidden:
			ui.Place(title, inset, 0, size.Width-2*inset, size.Height)
		default:
			ui.Place(title, 2*inset, 0, size.Width-marks-4*inset, size.Height)
			ui.Place(badges, size.Width-marks-1.5*inset, 0, marks, size.Height)
		}
	}), title, word, more, named, brief, badges)
}
