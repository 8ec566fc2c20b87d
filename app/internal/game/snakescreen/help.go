package snakescreen

import (
	"image"
	"slices"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

var (
	leftKeys  = []keys.Action{"snake.left.north", "snake.left.west", "snake.left.south", "snake.left.east"}
	rightKeys = []keys.Action{"snake.right.north", "snake.right.west", "snake.right.south", "snake.right.east"}

	steerHints = []ui.KeyHint{{Says: "keys.steer", Sets: [][]keys.Action{rightKeys, leftKeys}}}
	handHints  = []ui.KeyHint{ui.Hint("snake.keys.left", leftKeys...), ui.Hint("snake.keys.right", rightKeys...)}
)

func help() screen.Help {
	fruit := func(kind snake.FruitKind, says text.ID) screen.Legend {
		return screen.Legend{Says: says, Picture: picture.Square(func(side int, l look.Look) *image.RGBA {
			return snakefield.FruitPicture(kind, side, l)
		})}
	}
	half := func(hand snake.Hand, done bool, says text.ID) screen.Legend {
		return screen.Legend{Says: says, Picture: picture.Square(func(side int, l look.Look) *image.RGBA {
			return snakefield.HalfPicture(hand, done, side, l)
		})}
	}
	sign := func(sign snake.Sign, says text.ID) screen.Legend {
		return screen.Legend{Says: says, Picture: picture.Square(func(side int, l look.Look) *image.RGBA {
			return snakefield.SignPicture(sign, 0, side, l)
		})}
	}
	return screen.Help{
		Sections: []screen.Section{
			{Heading: "help.rules", Body: "snake.help.rules"},
			{Heading: "snake.two-hands", Body: "snake.help.two-hands", Legend: []screen.Legend{
				half(snake.LeftHand, false, "snake.help.left"), half(snake.RightHand, false, "snake.help.right"),
				half(snake.RightHand, true, "snake.help.done"),
			}},
			{Heading: "snake.help.fruit", Body: "snake.help.fruit-lasts", Legend: []screen.Legend{
				fruit(snake.Green, "snake.help.green"), fruit(snake.Orange, "snake.help.orange"), fruit(snake.Red, "snake.help.red"),
			}},
			{Heading: "packs.title", Body: "packs.help", Legend: []screen.Legend{
				sign(snake.PortalSign(0, false), "packs.help.portal"), sign(snake.ShutGateSign, "packs.help.gate"),
			}},
			{Heading: "endless.title", Body: "endless.help", Legend: []screen.Legend{fruit(snake.Golden, "endless.help.golden")}},
			{Heading: "snake.match", Body: "snake.help.match"},
			{Heading: "online.title", Body: "online.help"},
			{Heading: "snake.own-level", Body: "snake.help.own-level"},
			{Heading: "heroes.title", Body: "snake.help.heroes"},
		},
		Touch: "snake.help.touch",
		Keys:  slices.Concat(steerHints, handHints),
	}
}
