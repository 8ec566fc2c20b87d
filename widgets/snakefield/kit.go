package snakefield

import (
	"image"
	"image/color"

	"recess/games/snake"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// fruitArt gives each fruit its shape, its colour, and its grey on a light and on a dark board.
var fruitArt = [...]struct {
	name                    string
	colour, onLight, onDark color.NRGBA
}{
	snake.Green:  {"pear", look.RGB(0x62cf4e), look.White, look.White},
	snake.Orange: {"orange", look.Orange, look.RGB(0x707070), look.RGB(0xc0c0c0)},
	snake.Red:    {"cherries", look.RGB(0xee3a45), look.RGB(0x282828), look.RGB(0xdddddd)},
	snake.Golden: {"apple", look.RGB(0xffc92a), look.RGB(0x909090), look.RGB(0xb0b0b0)},
}

func fruitFigure(kind snake.FruitKind, cell float64, l look.Look) *figure {
	return newFigure(fruitArt[kind].name, fruitInk(kind, l.Dark, l), 1.16*cell, l)
}

// paleCherry is for a dark ground, against which the red-blind would lose a full red.
var paleCherry = look.RGB(0xff6b72)

func fruitInk(kind snake.FruitKind, onDark bool, l look.Look) color.NRGBA {
	switch art := fruitArt[kind]; {
	case !onDark:
		return l.Either(art.colour, art.onLight)
	case kind == snake.Red:
		return l.Either(paleCherry, art.onDark)
	default:
		return l.Either(art.colour, art.onDark)
	}
}

// FruitPicture returns a fruit as the field draws it, on a clear square with
// sides of the given number of pixels.
func FruitPicture(kind snake.FruitKind, side int, l look.Look) *image.RGBA {
	on, middle := squareSheet(side, 1.6)
	on.draw(fruitFigure(kind, on.cellSize(), l).whole(), middle, opaque)
	return on.frame
}

// kit is the art of all that moves, for one size of cell and one look.
type kit struct {
	cell, badgeWidth float64
	look             look.Look
	form             form
	// decor is the size of decoration, which is less than 1 where a small board has large cells.
	decor    float64
	fixtures *fixtureArt
	// gold is the skin of a snake that has filled the board.
	gold              skin
	crown, times, pip *figure
	multiplier        *sprite.Digits
	// plate lies under each fruit of a handheld kit, and rim under each head, in two layers.
	plate, rim [2]*figure

	skins                   [snake.MaxPlayers]skin
	face, dazedFace, tongue *figure
	fruits, sparks          [len(fruitArt)]*figure
	shadow, flash, star     *figure
	shockwave, badge        *figure
	// halo lies in two layers under the snakes that stand out.
	halo                    [2]*figure
	glow, gamepad, keycap   *figure
	hands                   [snake.LeftHand + 1]*figure
	tags                    tags
	points, seat, countdown *sprite.Digits
}

// newKit takes the width of a cell and of the countdown's badge in pixels.
func newKit(cell, badge float64, l look.Look) *kit {
	load := func(name string, ink color.NRGBA) *figure { return newFigure(name, ink, cell, l) }
	strong, opposite := l.Themed(look.Ink, look.White), l.Themed(look.White, look.Ink)
	decor, bright := min(badge/cell/largestBadge, 1), l.Either(look.Yellow, look.White)
	adorn := func(name string, ink color.NRGBA) *figure { return newFigure(name, ink, decor*cell, l) }
	k := &kit{
		decor: decor, fixtures: newFixtureArt(cell, l), gold: newSkin(goldLivery, cell, 0, l), crown: load("crown", bright),
		times: adorn("times", bright), pip: newFigure("dot", l.Either(look.Yellow, strong), 0.2*cell, l),
		multiplier: sprite.NewDigits(max(round(1.8*decor*cell), 1), bright, look.Ink, l),
		cell:       cell, badgeWidth: badge, look: l,
		face: load("face", look.Ink), dazedFace: load("face-dazed", look.Ink), tongue: load("tongue", look.Ink),
		shadow: load("disc", look.Black), flash: load("disc", l.Either(look.White, opposite)), star: adorn("star", look.Ink),
		shockwave: adorn("ring", strong),
		badge:     newFigure("badge", l.Either(look.Mix(look.Blue, look.Ink, 0.2), look.Ink), badge, l),
		halo: [...]*figure{
			newFigure("disc", l.Either(look.RGB(0x8a5a00), strong), 1.64*cell, l),
			newFigure("disc", l.Either(look.Yellow, opposite), 1.5*cell, l),
		},
		glow: load("glow", look.White), gamepad: newFigure("gamepad", look.Ink, handShare*badge, l), tags: newTags(cell, l),
		hands: [...]*figure{
			snake.RightHand: newFigure("hand-right", look.Ink, handShare*badge, l),
			snake.LeftHand:  newFigure("hand-left", look.Ink, handShare*badge, l),
		},
		points:    sprite.NewDigits(max(round(1.2*decor*cell), 1), look.White, look.Ink, l),
		seat:      sprite.NewDigits(max(round(0.24*badge), 1), look.White, look.Ink, l),
		keycap:    newFigure("keycap", look.Ink, handShare*badge, l),
		countdown: sprite.NewDigits(max(round(badge*2/3), 1), look.White, color.NRGBA{}, l),
	}
	for player := range k.skins {
		k.skins[player] = newSkin(liveries[player], cell, badge, l)
	}
	for kind, art := range fruitArt {
		k.fruits[kind] = fruitFigure(snake.FruitKind(kind), cell, l)
		glint := l.Themed(look.Mix(art.colour, look.Ink, 0.15), look.Mix(art.colour, look.White, 0.3))
		k.sparks[kind] = adorn("spark", l.Either(glint, strong))
	}
	return k
}

// drawShadow lifts a dot or a fruit off the ground.
func (k *kit) drawShadow(on sheet, at point, size, opacity float64) {
	on.draw(k.shadow.pose(size, 0), at.plus(on.onBoard(point{0.06, 0.16})), 0.2*opacity)
}

// drawGlow sets a fruit off from any ground.
func (k *kit) drawGlow(on sheet, at point, size, opacity float64) {
	switch {
	case k.form == handheld:
		for _, layer := range k.plate {
			on.draw(layer.pose(size, 0), at, opacity)
		}
	case k.look.Dark:
		on.draw(k.glow.pose(size, 0), at, 0.35*opacity)
	case !k.look.Monochrome: // that ground is white already
		on.draw(k.glow.pose(size, 0), at, 0.9*opacity)
	}
}

func (k *kit) drawFruit(on sheet, kind snake.FruitKind, at point, size, opacity float64) {
	k.drawShadow(on, at.plus(on.onBoard(point{0, 0.12})), 0.8*size, 0.8*opacity)
	on.draw(k.fruits[kind].pose(size, 0), at, opacity)
}
