package reviewer

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sort"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
	"recess/games/mines/solver/review"
	"recess/widgets/look"
	"recess/widgets/minefield"
	"recess/widgets/picture"
)

// Lengths in Fyne's units.
const (
	badgeSide, chosenSide = 20, 28
	// graphInset keeps a badge at either end, or at the top, whole.
	graphInset = chosenSide / 2
)

// graph is the timeline: the share of the board that was open, with a badge for each stop. It is flat where
// the player hesitated. A click on a badge chooses that, and any other click or drag a time.
type graph struct {
	widget.BaseWidget
	review *review.Review
	stops  []stop
	onStop func(index int)
	onTime func(time.Duration)

	at      time.Duration
	chosen  int
	picture *picture.Picture
	badges  map[badgeKey]*image.RGBA
}

type badgeKey struct {
	rating minefield.Rating
	side   int
	look   look.Look
}

func newGraph(r *review.Review, stops []stop, onStop func(int), onTime func(time.Duration)) *graph {
	g := &graph{review: r, stops: stops, onStop: onStop, onTime: onTime, badges: map[badgeKey]*image.RGBA{}}
	g.picture = picture.New(fyne.Size{}, picture.Rounded(g.paint))
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) set(at time.Duration, chosen int) {
	g.at, g.chosen = at, chosen
	g.Refresh()
}

func (g *graph) span() float64 { return float64(max(g.Size().Width-2*graphInset, 1)) }

func (g *graph) xOf(at time.Duration) float64 {
	return graphInset + g.span()*float64(at)/float64(max(g.review.Time, 1))
}

func (g *graph) timeAt(x float64) time.Duration {
	return time.Duration(min(max((x-graphInset)/g.span(), 0), 1) * float64(g.review.Time))
}

func (g *graph) yOf(at time.Duration) float64 {
	pace, open := g.review.Pace, 0.0
	if next := sort.Search(len(pace), func(i int) bool { return pace[i].At > at }); next > 0 {
		open = pace[next-1].Open
	}
	return graphInset + (1-open)*float64(g.Size().Height-2*graphInset)
}

// place is where a stop's badge lies. Of those that would cover each other, the later stand higher or lower.
func (g *graph) place(index int) (x, y float64) {
	const crowd = 3
	x, y = g.xOf(g.stops[index].when()), g.yOf(g.stops[index].when())
	covered := 0
	for before := index - 1; before >= max(index-crowd+1, 0) && x-g.xOf(g.stops[before].when()) < badgeSide*0.7; before-- {
		covered++
	}
	shift := float64(covered * badgeSide * 3 / 4)
	if height := float64(g.Size().Height); y < height/2 {
		return x, min(y+shift, height-graphInset)
	}
	return x, max(y-shift, graphInset)
}

func (g *graph) paint(frame *image.RGBA, l look.Look) {
	scale := float64(frame.Rect.Dx()) / float64(max(g.Size().Width, 1))
	fill := func(area image.Rectangle, c color.NRGBA) {
		draw.Draw(frame, area, image.NewUniform(c), image.Point{}, draw.Over)
	}
	ground, ink := l.Themed(look.White, look.Night), l.Either(l.Themed(look.RGB(0x2468d8), look.RGB(0x6aa8ff)), l.Themed(look.Ink, look.Paper))
	fill(frame.Rect, ground)
	head, line := int(g.xOf(g.at)*scale), max(int(math.Round(2*scale)), 1)
	before := int(g.yOf(0) * scale)
	for x := range frame.Rect.Dx() {
		y, strength := int(g.yOf(g.timeAt(float64(x)/scale))*scale), 0.42
		if x > head {
			strength = 0.22
		}
		fill(image.Rect(x, y, x+1, frame.Rect.Dy()), look.Mix(ground, ink, strength))
		fill(image.Rect(x-line+1, min(y, before), x+1, max(y, before)+line), look.Mix(ground, ink, 0.16+2*strength))
		before = y
	}
	fill(image.Rect(head-line/2, 0, head-line/2+line, frame.Rect.Dy()), l.Themed(look.Ink, look.Paper))
	for i, s := range g.stops {
		if s.rating != minefield.SafeMove && i != g.shown() {
			g.paintBadge(frame, i, badgeSide*scale, scale, l)
		}
	}
	if g.chosen != between {
		g.paintBadge(frame, g.shown(), chosenSide*scale, scale, l)
	}
}

// shown is the stop whose badge stands for the chosen one. The two of a loss share the first's.
func (g *graph) shown() int {
	if g.chosen != between && g.stops[g.chosen].rating == minefield.SafeMove {
		return g.chosen - 1
	}
	return g.chosen
}

func (g *graph) paintBadge(frame *image.RGBA, index int, side, scale float64, l look.Look) {
	key := badgeKey{g.stops[index].rating, int(side), l}
	if g.badges[key] == nil {
		g.badges[key] = image.NewRGBA(image.Rect(0, 0, key.side, key.side))
		key.rating.Badge()(g.badges[key], l)
	}
	x, y := g.place(index)
	badge := g.badges[key]
	draw.Draw(frame, badge.Rect.Add(image.Pt(int(x*scale-side/2), int(y*scale-side/2))), badge, image.Point{}, draw.Over)
}

// Tapped implements fyne.Tappable.
func (g *graph) Tapped(event *fyne.PointEvent) {
	nearest, reach := between, float64(badgeSide)*0.75
	if ui.OnPhone() {
		reach = ui.FingerSize * 0.6
	}
	for i, s := range g.stops {
		x, y := g.place(i)
		// A click above or below a badge means it too.
		if far := math.Hypot(x-float64(event.Position.X), (y-float64(event.Position.Y))/4); far < reach && s.rating != minefield.SafeMove {
			nearest, reach = i, far
		}
	}
	if nearest == between {
		g.onTime(g.timeAt(float64(event.Position.X)))
	} else {
		g.onStop(nearest)
	}
}

// Dragged implements fyne.Draggable.
func (g *graph) Dragged(event *fyne.DragEvent) { g.onTime(g.timeAt(float64(event.Position.X))) }

// DragEnd implements fyne.Draggable.
func (*graph) DragEnd() {}

// Cursor implements desktop.Cursorable.
func (*graph) Cursor() desktop.Cursor { return desktop.PointerCursor }

// Scenery keeps the ring off the graph: keys and pads move through a review by themselves.
func (*graph) Scenery() {}

// CreateRenderer implements fyne.Widget.
func (g *graph) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.picture) }
