package minefield

import (
	"image"
	"image/color"
	"slices"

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

// SetRated rings some cells and pins their badges to them, in the place of any others. It scrolls to the first,
// and to the second if both fit. While there are any, a replay's pointer and the buttons that it holds are out of the way.
func (f *Field) SetRated(rated ...Rated) {
	const context, followed = 2, 2
	f.rated = rated
	for _, r := range slices.Backward(rated[:min(len(rated), followed)]) {
		for _, by := range [...]int{-context, context, 0} {
			f.scrollTo(mines.Cell{Column: r.Cell.Column + by, Row: r.Cell.Row + by})
		}
	}
	f.Refresh()
}

func (f *Field) reviewing() bool { return f.player != nil && len(f.rated) > 0 }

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
			middle := area.Min.Add(area.Size().Div(2)).Add(f.freeCorner(g, area).Mul(g.cell/2 + side/8))
			r.Rating.drawBadge(frame, image.Rect(0, 0, side, side).Add(middle.Sub(image.Pt(side/2, side/2))), l)
		}
	}
}

// freeCorner is the way from a cell to a corner where a badge stays in view, and hides no part of a proof.
func (f *Field) freeCorner(g geometry, area image.Rectangle) image.Point {
	ways := [...]image.Point{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}
	best, least := ways[0], len(ways)
	for _, way := range ways {
		cost := 0
		if beyond := g.cellAt(area.Min.Add(area.Size().Div(2)).Add(way.Mul(g.cell))); beyond == offBoard {
			cost = 2
		} else if f.signs[beyond] != 0 {
			cost = 1
		}
		if cost < least {
			best, least = way, cost
		}
	}
	return best
}
