package minefield

import (
	"image"
	"image/color"

	"recess/games/mines"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/picture"
)

// Rating is what a review thinks of a move. Each has a badge with a sign of its own, so none rests on colour.
type Rating uint8

// The ratings.
const (
	// BestGuess is as good as any that there was, and RiskyGuess a forced one that was not.
	BestGuess Rating = iota + 1
	RiskyGuess
	// UnluckyGuess was forced, and met a mine.
	UnluckyGuess
	// NeedlessGuess passed over a safe cell. A Blunder did so and lost, or opened a certain mine.
	NeedlessGuess
	Blunder
	MisplacedFlag
	SlowMove
	// SafeMove is what could have been played instead.
	SafeMove
)

var badges = [...]struct {
	art         string
	ground, ink color.NRGBA
}{
	BestGuess:     {"star", look.RGB(0x1f9d55), look.White},
	RiskyGuess:    {"dubious", look.Yellow, look.Ink},
	UnluckyGuess:  {"mine", look.RGB(0x7c4ddb), look.White},
	NeedlessGuess: {"question", look.Orange, look.Ink},
	Blunder:       {"blunder", look.RGB(0xd92d35), look.White},
	MisplacedFlag: {"flag-monochrome", look.Pink, look.Ink},
	SlowMove:      {"hourglass", look.RGB(0x2f7be8), look.White},
	SafeMove:      {"tick", look.RGB(0x1f9d55), look.White},
}

// Badge paints the rating's badge, as large as a square frame.
func (r Rating) Badge() picture.Painter {
	return func(frame *image.RGBA, l look.Look) {
		clear(frame.Pix)
		side := min(frame.Rect.Dx(), frame.Rect.Dy())
		r.drawBadge(frame, image.Rect(0, 0, side, side), l)
	}
}

func (r Rating) drawBadge(frame *image.RGBA, area image.Rectangle, l look.Look) {
	badge, side := badges[r], area.Dx()
	rim := max(side/14, 1)
	sprite.FillRounded(frame, area, side/2, look.White)
	sprite.FillRounded(frame, area.Inset(rim), side/2-rim, l.Either(badge.ground, look.Black))
	drawArt(frame, area.Inset(rim+side/16), badge.art, l.Either(badge.ink, look.White), l)
}

// Rated is a cell that a review points out.
type Rated struct {
	Cell   mines.Cell
	Rating Rating
}

// SetRated rings some cells and pins their badges to them, in the place of any others. It scrolls to the first.
// While there are any, a replay's pointer and the buttons that it holds are out of the way.
func (f *Field) SetRated(rated ...Rated) {
	if f.rated = rated; len(rated) > 0 {
		const context = 2
		c := rated[0].Cell
		f.scrollTo(mines.Cell{Column: c.Column - context, Row: c.Row - context})
		f.scrollTo(mines.Cell{Column: c.Column + context, Row: c.Row + context})
		f.scrollTo(c)
	}
	f.Refresh()
}

func (f *Field) paintRated(frame *image.RGBA, g geometry, l look.Look) {
	line := max(g.cell/14, 1)
	side := max(g.cell*2/3, pixels(18, g.scale))
	view, ok := frame.SubImage(g.view.Inset(-2 * line)).(*image.RGBA)
	if !ok {
		return
	}
	for _, r := range f.rated {
		area := g.cellArea(r.Cell)
		area.Max = area.Max.Sub(image.Pt(1, 1).Mul(gridLine(g.cell)))
		outline(view, area.Inset(-2*line), 3*line, look.White)
		outline(view, area.Inset(-line), 2*line, l.Either(badges[r.Rating].ground, look.Black))
	}
	for _, r := range f.rated {
		if area := g.cellArea(r.Cell); area.Overlaps(g.view) {
			corner := image.Pt(min(area.Max.X-side/3, frame.Rect.Max.X-side), area.Min.Y-side*2/3)
			r.Rating.drawBadge(frame, image.Rect(0, 0, side, side).Add(corner), l)
		}
	}
}
