package raidenscreen

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/coop"
	"recess/games/online/party"
	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/raidenfield"
)

func (d *director) playOnline() { d.tools.Host.Tell(screen.PlayOnline{Game: gameID}) }

// onlinePlay describes the game to the lobby. A room's modes have the keys of those played here.
func onlinePlay() *screen.Online {
	own := screen.OwnChoice{Label: "raiden.fighter"}
	for _, craft := range crafts {
		own.Values = append(own.Values, craft.name)
	}
	return &screen.Online{
		Game: coop.Game(), Own: own, Choices: onlineChoices, Show: showSortie,
		Summary: func(settings party.Settings) string {
			m := modes[onlineMode(settings)]
			if m.course != raiden.Campaign {
				return text.Get(m.lists[0])
			}
			return text.Fill("raiden.online.campaign", text.Values{"Mode": text.Get(m.lists[0])})
		},
		Size: func(party.Settings) fyne.Size {
			return arena.SizeFor(image.Pt(raiden.Width, raiden.Height), fieldWidth)
		},
		SeatPicture: func(seat, choice int) picture.Painter { return seatPicture(raiden.Craft(choice), seat) },
	}
}

func seatPicture(craft raiden.Craft, seat int) picture.Painter {
	return picture.Square(func(side int, l look.Look) *image.RGBA { return raidenfield.CraftPicture(craft, seat, side, l) })
}

func onlineMode(settings party.Settings) int {
	return max(slices.IndexFunc(modes[:], func(m mode) bool { return coop.Mode(m.key) == settings.(coop.Settings).Mode }), 0)
}

func onlineChoices(c screen.Choosing) []ui.Option {
	option := ui.Option{Label: text.Get("shared.mode"), Selected: onlineMode(c.Settings), Changed: func(i int) {
		c.Set(coop.Settings{Mode: coop.Mode(modes[i].key)})
	}}
	for _, m := range modes {
		option.Values = append(option.Values, text.Get(m.lists[0]))
	}
	return []ui.Option{option}
}
