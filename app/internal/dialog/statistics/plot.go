package statistics

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"recess/widgets/look"
)

// plotMargin leaves room for the dots and the labels at a plot's edges.
const plotMargin = 7

// plot is two series over one axis, their values evenly spaced from left to right.
type plot struct {
	results, records []float64
	axis             axis
}

func (p plot) y(value float64, size fyne.Size) float32 {
	share := (p.axis.high() - value) / (p.axis.high() - p.axis.low)
	return plotMargin + float32(share)*(size.Height-2*plotMargin)
}

func (p plot) points(values []float64, size fyne.Size) []fyne.Position {
	points := make([]fyne.Position, len(values))
	for i, value := range values {
		points[i] = fyne.NewPos(size.Width/2, p.y(value, size))
		if len(values) > 1 {
			points[i].X = plotMargin + float32(i)/float32(len(values)-1)*(size.Width-2*plotMargin)
		}
	}
	return points
}

func (p plot) draw(pen pen) {
	const roomForADot = 12
	for _, tick := range p.axis.ticks() {
		pen.rule(p.y(tick, pen.size))
	}
	results, records := p.points(p.results, pen.size), p.points(p.records, pen.size)
	pen.shade(resultsStroke, results, p.y(p.axis.low, pen.size))
	pen.line(recordStroke, stairs(records)...)
	pen.line(resultsStroke, results...)
	pen.dots(recordStroke, records[len(records)-1])
	if float32(len(results))*roomForADot > pen.size.Width {
		results = results[len(results)-1:]
	}
	pen.dots(resultsStroke, results...)
}

// stairs holds each value level until the next, since a record stands until it is broken.
func stairs(points []fyne.Position) []fyne.Position {
	steps := []fyne.Position{points[0]}
	for i, point := range points[1:] {
		steps = append(steps, fyne.NewPos(point.X, points[i].Y), point)
	}
	return steps
}

// A stroke is a kind of line. The two series differ by their dashes too, for monochrome.
type stroke struct {
	colour func(look.Look) color.NRGBA
	width  float64
	dashed bool
}

var (
	resultsStroke = stroke{width: 2, colour: func(l look.Look) color.NRGBA {
		return l.Either(look.Blue, l.Themed(look.Ink, look.Paper))
	}}
	recordStroke = stroke{width: 2, dashed: true, colour: func(l look.Look) color.NRGBA {
		return l.Either(l.Themed(look.RGB(0xd9730d), look.Yellow), l.Colour(look.Steel))
	}}
)

func (s stroke) drawSample(pen pen) {
	middle := pen.size.Height / 2
	pen.line(s, fyne.NewPos(0, middle), fyne.NewPos(pen.size.Width, middle))
}

// A pen draws smooth shapes, given in Fyne's units, on a frame of a size in those units.
type pen struct {
	frame *image.RGBA
	size  fyne.Size
	look  look.Look
}

func (p pen) scale() float64 { return float64(p.frame.Rect.Dx()) / float64(p.size.Width) }

func (p pen) pixel(at fyne.Position) fixed.Point26_6 {
	return rasterx.ToFixedP(float64(at.X)*p.scale(), float64(at.Y)*p.scale())
}

func (p pen) scanner() (width, height int, scanner rasterx.Scanner) {
	width, height = p.frame.Rect.Dx(), p.frame.Rect.Dy()
	return width, height, rasterx.NewScannerGV(width, height, p.frame, p.frame.Rect)
}

func (p pen) trace(path rasterx.Adder, points []fyne.Position, closed bool) {
	path.Start(p.pixel(points[0]))
	for i, point := range points[1:] {
		if point != points[i] {
			path.Line(p.pixel(point))
		}
	}
	path.Stop(closed)
}

// rule draws a line of the grid, on whole pixels.
func (p pen) rule(y float32) {
	margin, top := int(plotMargin*p.scale()), int(float64(y)*p.scale())
	line := image.Rect(margin, top, p.frame.Rect.Dx()-margin, top+max(int(p.scale()), 1))
	draw.Draw(p.frame, line, image.NewUniform(look.Faded(p.look.Colour(look.Steel), 60)), image.Point{}, draw.Over)
}

func (p pen) line(s stroke, points ...fyne.Position) {
	if len(points) < 2 {
		return
	}
	var dashes []float64
	if s.dashed {
		dashes = []float64{4 * p.scale(), 3 * p.scale()}
	}
	dasher := rasterx.NewDasher(p.scanner())
	dasher.SetStroke(fixed.Int26_6(s.width*p.scale()*64), 0, rasterx.ButtCap, nil, rasterx.RoundGap, rasterx.Round, dashes, 0)
	dasher.SetColor(s.colour(p.look))
	p.trace(dasher, points, false)
	dasher.Draw()
}

func (p pen) dots(s stroke, points ...fyne.Position) {
	const radius = 3.2
	filler := rasterx.NewFiller(p.scanner())
	filler.SetColor(s.colour(p.look))
	for _, point := range points {
		rasterx.AddCircle(float64(point.X)*p.scale(), float64(point.Y)*p.scale(), radius*p.scale(), filler)
	}
	filler.Draw()
}

// shade fills the area between a line and the floor, fading downwards.
func (p pen) shade(s stroke, points []fyne.Position, floor float32) {
	const topOpacity, floorOpacity = 90, 6
	colour, height := s.colour(p.look), p.frame.Rect.Dy()
	rows := make([]color.Color, height)
	for y := range rows {
		rows[y] = look.Faded(colour, uint8(topOpacity-(topOpacity-floorOpacity)*y/height))
	}
	filler := rasterx.NewFiller(p.scanner())
	filler.SetColor(rasterx.ColorFunc(func(_, y int) color.Color { return rows[min(max(y, 0), height-1)] }))
	corners := []fyne.Position{{X: points[len(points)-1].X, Y: floor}, {X: points[0].X, Y: floor}}
	p.trace(filler, append(corners, points...), true)
	filler.Draw()
}
