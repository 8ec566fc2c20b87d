package snakefield

import (
	"image/color"

	"recess/games/snake"
	"recess/widgets/look"
)

// Widths in cells, on a phone.
const (
	plateWidth     = 2.2
	handheldFruit  = 1.3
	handheldHead   = 1.5
	handheldLetter = 1.2
)

// roomyBoard is the most cells along a board whose own are large enough on a phone.
const roomyBoard = 24

// form is how large a kit's art is for its cells.
type form uint8

const (
	usual form = iota
	handheld
	// snug keeps all within its cell, for Endless, whose cells are large and crowded.
	snug
)

func (f *Field) form() form {
	switch {
	case f.isEndless():
		return snug
	case f.handheld && max(f.Shape().X, f.Shape().Y) > roomyBoard:
		return handheld
	default:
		return usual
	}
}

func (k *kit) shaped(as form) *kit {
	switch k.form = as; as {
	case handheld:
		k.inHand()
	case snug:
		k.resize(0.8, k.fruits[:]...)
		k.resize(0.7, k.glow, k.tags.letters[0], k.tags.letters[1])
		k.resize(0.85, k.face, k.dazedFace, k.tongue)
		k.resize(1.02, append(k.gold.heads[:], k.skins[0].heads[:]...)...)
	case usual:
	}
	return k
}

// resize gives figures that have not been drawn yet a width in cells.
func (k *kit) resize(width float64, figures ...*figure) {
	for _, f := range figures {
		f.scale = width * k.cell / unitsPerCell
	}
}

// inHand changes the kit for a phone, where a cell is two millimetres wide. Each fruit lies on a plate of the opposite
// shade to the ground, whose corners point along its row and column. Each head is larger and has a rim.
func (k *kit) inHand() {
	l := k.look
	strong, opposite := l.Themed(look.Night, look.White), l.Themed(look.White, look.Black)
	disc := func(width float64, ink color.NRGBA) *figure { return newFigure("disc", ink, width*k.cell, l) }
	k.plate = [...]*figure{newFigure("diamond", opposite, (plateWidth+0.2)*k.cell, l), newFigure("diamond", strong, plateWidth*k.cell, l)}
	k.rim = [...]*figure{disc(handheldHead+0.42, l.Themed(look.Ink, look.Black)), disc(handheldHead+0.22, l.Colour(look.White))}
	for kind, art := range fruitArt {
		ink := fruitInk(snake.FruitKind(kind), !l.Dark, l)
		if snake.FruitKind(kind) == snake.Green && !l.Dark {
			ink = l.Either(look.RGB(0x9ee84f), ink)
		}
		k.fruits[kind] = newFigure(art.name, ink, handheldFruit*k.cell, l)
	}
	k.resize(handheldHead/1.2, k.face, k.dazedFace, k.tongue)
	k.resize(handheldLetter, k.tags.letters[0], k.tags.letters[1], k.tags.rosette, k.tags.tick)
	for _, skin := range k.skins {
		k.resize(handheldHead, skin.heads[:]...)
	}
}

// tagDot is the dot that bears the letter of a half: the first that the head leaves whole.
func (k *kit) tagDot() int {
	if k.form == handheld {
		return 2
	}
	return 1
}
