package snakefield

import (
	"image"
	"image/color"

	"recess/widgets/arena"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// LengthReadout shows how much of the board of Endless is filled.
func LengthReadout(caption string, source Source) arena.Readout {
	return arena.Readout{
		Caption: caption, Style: arena.Bar, Value: func() int { return source.Game().Endless().Length },
		Paint: func(frame *image.RGBA, l look.Look) {
			e, track := source.Game().Endless(), shrink(frame.Rect, frame.Rect.Dy()/6)
			paintBar(frame, track, e.Length, e.Cells, l.Either(liveries[0].hue, look.RGB(0xb0b0b0)))
			paintCount(frame, track, e.Length, l)
		},
	}
}

// StreakReadout shows the multiplier of Endless, and the time that is left to keep it.
func StreakReadout(caption string, source Source) arena.Readout {
	return arena.Readout{
		Caption: caption, Style: arena.Bar,
		Value: func() int { return source.Game().Endless().MovesLeft<<8 | source.Game().Endless().Multiplier },
		Paint: func(frame *image.RGBA, l look.Look) {
			e, side := source.Game().Endless(), frame.Rect.Dy()
			ink := l.Either(look.Yellow, look.White)
			if e.Multiplier == 1 {
				ink = l.Colour(look.Mist)
			}
			times := newFigure("times", ink, float64(side)*0.55, l).whole()
			times.Draw(frame, times.Centred(side/4, side*11/20))
			sprite.NewDigits(side*4/5, ink, color.NRGBA{}, l).Draw(frame, side*3/4, side/2, e.Multiplier, 0xff)
			track := shrink(frame.Rect, side/4)
			track.Min.X += side * 6 / 5
			paintBar(frame, track, e.MovesLeft, e.Moves, ink)
		},
	}
}

// StarPicture returns a star that is won, or the place of one, as [PlayerPicture] does a dot.
func StarPicture(won bool, side int, l look.Look) *image.RGBA {
	on, middle := squareSheet(side, 1)
	draw := func(ink color.NRGBA, size float64) {
		on.draw(newFigure("win", ink, size*on.cellSize(), l).whole(), middle, opaque)
	}
	if won {
		draw(l.Either(look.Mix(look.Orange, look.Ink, 0.3), l.Themed(look.Ink, look.White)), 1)
		draw(l.Either(look.Yellow, l.Themed(look.Ink, look.White)), 0.78)
	} else {
		draw(look.Steel, 1)
		draw(l.Themed(look.White, look.Night), 0.74)
	}
	return on.frame
}
