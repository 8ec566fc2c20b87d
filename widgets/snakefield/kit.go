package snakefield

import (
	"image"
	"image/color"

	"recess/games/snake"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// snakeHues has one hue for each player. None is a fruit's.
var snakeHues = [snake.MaxPlayers]color.NRGBA{look.Blue, look.Violet, look.Pink, look.Teal}

// fruitArt gives each fruit its shape, its colour, and its grey on a light and on a dark board.
var fruitArt = [...]struct {
	name                    string
	colour, onLight, onDark color.NRGBA
}{
	snake.Green:  {"pear", look.RGB(0x62cf4e), look.White, look.White},
	snake.Orange: {"orange", look.Orange, look.RGB(0x707070), look.RGB(0xc0c0c0)},
	snake.Red:    {"cherries", look.RGB(0xee3a45), look.RGB(0x282828), look.RGB(0xdddddd)},
}

func fruitFigure(kind snake.FruitKind, cell float64, l look.Look) *figure {
	art := fruitArt[kind]
	return newFigure(art.name, l.Either(art.colour, l.Themed(art.onLight, art.onDark)), 1.08*cell, l)
}

// FruitPicture returns a fruit as the field draws it, on a clear square with
// sides of the given number of pixels.
func FruitPicture(kind snake.FruitKind, side int, l look.Look) *image.RGBA {
	const cellsAcross = 1.5
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	art := fruitFigure(kind, float64(side)/cellsAcross, l).whole()
	art.Draw(picture, art.Centred(side/2, side/2))
	return picture
}

// skin is the art in one player's hue.
type skin struct{ dot, head, chevron, ring *figure }

// kit is the art of all that moves, for one size of cell and one look.
type kit struct {
	cell float64
	look look.Look

	skins                   [snake.MaxPlayers]skin
	face, dazedFace, tongue *figure
	fruits, sparks          [len(fruitArt)]*figure
	shadow, flash, star     *figure
	shockwave, badge        *figure
	points, countdown       *sprite.Digits
}

func newKit(cell float64, l look.Look) *kit {
	load := func(name string, ink color.NRGBA) *figure { return newFigure(name, ink, cell, l) }
	strong, opposite := l.Themed(look.Ink, look.White), l.Themed(look.White, look.Ink)
	k := &kit{
		cell: cell, look: l,
		face: load("face", look.Ink), dazedFace: load("face-dazed", look.Ink), tongue: load("tongue", look.Ink),
		shadow: load("disc", look.Black), flash: load("disc", l.Either(look.White, opposite)), star: load("star", look.Ink),
		shockwave: load("ring", strong),
		badge:     newFigure("badge", l.Either(mix(look.Blue, look.Ink, 0.2), look.Ink), 6*cell, l),
		points:    sprite.NewDigits(max(round(1.2*cell), 1), look.White, look.Ink, l),
		countdown: sprite.NewDigits(max(round(4*cell), 1), look.White, color.NRGBA{}, l),
	}
	for player, hue := range snakeHues {
		body := l.Either(hue, l.Themed(look.RGB(0x303030), look.White))
		marker := l.Either(l.Themed(mix(hue, look.Ink, 0.25), mix(hue, look.White, 0.45)), strong)
		k.skins[player] = skin{load("dot", body), load("head", body), load("chevron", marker), load("ring", marker)}
	}
	for kind, art := range fruitArt {
		k.fruits[kind] = fruitFigure(snake.FruitKind(kind), cell, l)
		glint := l.Themed(mix(art.colour, look.Ink, 0.15), mix(art.colour, look.White, 0.3))
		k.sparks[kind] = load("spark", l.Either(glint, strong))
	}
	return k
}

// drawShadow lifts a dot or a fruit off the ground.
func (k *kit) drawShadow(on stage, at point, size, opacity float64) {
	on.draw(k.shadow.pose(size, 0), at.plus(point{0.06, 0.16}), 0.2*opacity)
}

func (k *kit) drawFruit(on stage, kind snake.FruitKind, at point, size, opacity float64) {
	k.drawShadow(on, at.plus(point{0, 0.12}), 0.8*size, 0.8*opacity)
	on.draw(k.fruits[kind].pose(size, 0), at, opacity)
}
