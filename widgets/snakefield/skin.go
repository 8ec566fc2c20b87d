package snakefield

import (
	"image"
	"image/color"

	"recess/games/snake"
	"recess/widgets/look"
)

// liveries tells the players apart twice over: by a hue that is no fruit's, and by a
// pattern on each dot. In monochrome a pale snake has the opposite grey to the others.
var liveries = [snake.MaxPlayers]livery{
	{look.Blue, look.White, "shine", false},
	{look.RGB(0xf05fb4), look.White, "pattern-spot", true},
	{look.RGB(0x17c3d1), look.Ink, "pattern-cross", false}, // to the red-green blind, its hue is that of the one before
	{look.RGB(0x8d55f0), look.White, "pattern-stripes", true},
}

var goldLivery = livery{look.RGB(0xffc92a), look.White, "shine", true}

type livery struct {
	hue, patternInk color.NRGBA
	pattern         string
	pale            bool
}

// leftShade is lighter than the right half's, which shows from the corner of the eye.
func leftShade(hue color.NRGBA) color.NRGBA { return look.Mix(hue, look.White, 0.4) }

// skin is the art of one player.
type skin struct {
	dots, heads, links     [snake.LeftHand + 1]*figure
	pattern, ghost         *figure
	chevron, ring, pointer *figure
}

// newSkin takes the width of a cell and of the countdown's badge in pixels.
func newSkin(livery livery, cell, badge float64, l look.Look) skin {
	load := func(name string, ink color.NRGBA) *figure { return newFigure(name, ink, cell, l) }
	grey, patternGrey := look.RGB(0x303030), look.White
	if livery.pale != l.Dark {
		grey, patternGrey = look.White, look.Black
		if livery.pattern == "shine" {
			patternGrey = look.White
		}
	} else if l.Dark {
		grey = look.RGB(0x484848)
	}
	marker := l.Either(l.Themed(look.Mix(livery.hue, look.Ink, 0.25), look.Mix(livery.hue, look.White, 0.45)), l.Themed(look.Ink, look.White))
	s := skin{
		pattern: load(livery.pattern, l.Either(livery.patternInk, patternGrey)), ghost: load("dashes", marker),
		chevron: newFigure("chevron", marker, badge/largestBadge, l), ring: newFigure("ring", marker, badge/largestBadge, l),
		pointer: newFigure("pointer", l.Either(look.Mix(livery.hue, look.Ink, 0.1), look.RGB(0x606060)), handShare*badge, l),
	}
	dot := "dot"
	if l.Monochrome && l.Dark && livery.pale {
		dot = "dot-rimmed"
	}
	for hand, shade := range [...]color.NRGBA{snake.RightHand: livery.hue, snake.LeftHand: leftShade(livery.hue)} {
		s.dots[hand], s.heads[hand] = load(dot, l.Either(shade, grey)), newFigure(dot, l.Either(shade, grey), 1.2*cell, l)
		s.links[hand] = load("link", l.Either(shade, look.RGB(0x909090)))
	}
	return s
}

func (s *skin) drawDot(on sheet, hand snake.Hand, at point, size, opacity float64) {
	on.draw(s.dots[hand].pose(size, 0), at, opacity)
	on.draw(s.pattern.pose(size, 0), at, opacity)
}

// PlayerPicture returns a dot of a player's snake, counted from 0, on a clear square
// with sides of the given number of pixels.
func PlayerPicture(player, side int, l look.Look) *image.RGBA {
	on, middle := squareSheet(side, 1.1)
	s := newSkin(liveries[player], on.cellSize(), 0, l)
	s.drawDot(on, snake.RightHand, middle, 1, opaque)
	return on.frame
}

// HalfPicture returns the mark of a half, done or not, as PlayerPicture does a dot.
func HalfPicture(hand snake.Hand, done bool, side int, l look.Look) *image.RGBA {
	on, middle := squareSheet(side, 2.2)
	newTags(on.cellSize(), l).draw(on, hand, done, middle, snake.West)
	return on.frame
}

// squareSheet returns a clear picture that is some cells across, and its middle.
func squareSheet(side int, cells float64) (on sheet, middle point) {
	cell := float64(side) / cells
	return sheet{frame: image.NewRGBA(image.Rect(0, 0, side, side)), cell: point{cell, cell}}, point{cells / 2, cells / 2}
}

// tags are the marks of the halves: L dark on a white square, and R white on a dark disc.
type tags struct {
	letters       [snake.LeftHand + 1]*figure
	rosette, tick *figure
}

func newTags(cell float64, l look.Look) tags {
	load := func(name string, ink color.NRGBA) *figure { return newFigure(name, ink, cell, l) }
	return tags{
		letters: [...]*figure{snake.RightHand: load("tag-right", look.Ink), snake.LeftHand: load("tag-left", look.Ink)},
		rosette: load("rosette", look.Yellow), tick: load("tick", look.Yellow),
	}
}

// draw puts the tick of a done half to one side of its heading, clear of the head.
func (t tags) draw(on sheet, hand snake.Hand, done bool, at point, heading snake.Direction) {
	if done {
		on.draw(t.rosette.whole(), at, opaque)
	}
	on.draw(t.letters[hand].whole(), at, opaque)
	if done {
		on.draw(t.tick.whole(), at.plus(unit((heading+3)%4).times(0.68)).minus(unit(heading).times(0.45)), opaque)
	}
}
