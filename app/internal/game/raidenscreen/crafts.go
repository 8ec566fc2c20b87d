package raidenscreen

import (
	"image"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/raiden"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/raidenfield"
)

var craftSettings = [raiden.MaxFighters]prefs.Setting[raiden.Craft]{{Key: "raiden.craft"}, {Key: "raiden.second-craft"}}

var crafts = [...]struct{ name, help text.ID }{
	raiden.Kestrel: {"raiden.kestrel", "raiden.help.kestrel"},
	raiden.Swift:   {"raiden.swift", "raiden.help.swift"},
	raiden.Ox:      {"raiden.ox", "raiden.help.ox"},
}

var gunNames = [...]text.ID{raiden.Vulcan: "raiden.vulcan", raiden.Laser: "raiden.laser", raiden.Arc: "raiden.arc"}

func (d *director) craft(player int) raiden.Craft {
	return min(craftSettings[player].Get(d.settings()), raiden.Craft(len(crafts)-1))
}

func craftPicture(craft raiden.Craft) picture.Painter {
	return picture.Square(func(side int, l look.Look) *image.RGBA { return raidenfield.CraftPicture(craft, 0, side, l) })
}

func (d *director) craftOption(label text.ID, player int, changed func()) ui.Option {
	option := ui.Option{Label: text.Get(label), Selected: int(d.craft(player)), Changed: func(i int) {
		craftSettings[player].Set(d.settings(), raiden.Craft(i))
		changed()
	}}
	for _, craft := range crafts {
		option.Values = append(option.Values, text.Get(craft.name))
	}
	return option
}
