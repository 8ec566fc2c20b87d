package snakeonline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online"
	"recess/games/snake/bot"
)

// The widths, in bold body text, that a name may take and leave the smallest window its size.
const (
	nameRoom      = 130
	shortNameRoom = 76
	scoreNameRoom = 110
	awayMarkRoom  = 16
	addressRoom   = 260
)

var strengths = [...]text.ID{bot.Easy: "snake.strength.easy", bot.Medium: "snake.strength.medium", bot.Hard: "snake.strength.hard"}

// nameOf names a member who has a seat, counted from 0, or -1 for a watcher.
func nameOf(m online.Member, seat int) string {
	switch {
	case m.Bot:
		return text.Fill("snake.bot", text.Values{"Number": text.Number(seat + 1)})
	case m.Name != "":
		return m.Name
	case seat < 0:
		return text.Get("online.watcher")
	}
	return text.Fill("snake.seat", text.Values{"Number": text.Number(seat + 1)})
}

func shorten(words string, room float32) string { return ui.Shorten(words, theme.TextSize(), room) }

// smallPrint is centred text that wraps.
func smallPrint(words string) fyne.CanvasObject {
	return ui.Unpadded(ui.NewProse(words, fyne.TextAlignCenter, theme.SizeNameCaptionText))
}

func centred(words string) fyne.CanvasObject {
	return ui.Unpadded(ui.NewProse(words, fyne.TextAlignCenter, theme.SizeNameText))
}

// footnote lies at the foot of a field, where it hides least.
func footnote(words string) fyne.CanvasObject {
	card := ui.Card(ui.Pad(0, -8, ui.NewText(words, ui.Style{Size: 13, Bold: true})))
	return container.NewBorder(nil, ui.Pad(0, 6, container.NewCenter(card)), nil, nil)
}

func serverOf(address online.Address) string {
	address.Code = ""
	return address.String()
}
