package statistics

import (
	"fmt"
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
	"recess/widgets/look"
	"recess/widgets/picture"
)

var (
	caption   = ui.Style{Size: 11, Colour: ui.Muted}
	noteStyle = ui.Style{Size: 13, Colour: ui.Muted}
)

// A measure is something that a chart follows.
type measure struct {
	title text.ID
	// of gives a period's values, in the units of the axis.
	of           func(storage.Period) (mean, best float64)
	lessIsBetter bool
	label        func(value float64) string
}

func wholeNumber(value float64) string { return text.Number(int64(value)) }

func meanAndBest(p storage.Period) (mean, best float64) { return p.Mean, p.Best }

var (
	byTime   = measure{title: "statistics.chart-seconds", of: meanAndBest, lessIsBetter: true, label: wholeNumber}
	byPoints = measure{title: "status.score", of: meanAndBest, label: wholeNumber}
	// An axis has whole steps, so speed is counted in tenths.
	bySpeed = measure{
		title: "heroes.speed", label: func(tenths float64) string { return fmt.Sprintf("%.1f", tenths/10) },
		of: func(p storage.Period) (mean, best float64) { return 10 * p.MeanSpeed, 10 * p.BestSpeed },
	}
)

func progressCharts(stats storage.Statistics, order storage.Order, withSpeed bool) []fyne.CanvasObject {
	switch {
	case len(stats.Progress) == 0:
		return []fyne.CanvasObject{container.NewCenter(ui.NewText(text.Get("statistics.no-progress"), noteStyle))}
	case withSpeed:
		return []fyne.CanvasObject{byTime.chart(stats), bySpeed.chart(stats)}
	case order == storage.ByTime:
		return []fyne.CanvasObject{byTime.chart(stats)}
	default:
		return []fyne.CanvasObject{byPoints.chart(stats)}
	}
}

// chart shows progress from the first scored game to the last: the results, and the record so far.
func (m measure) chart(stats storage.Statistics) fyne.CanvasObject {
	var results, records []float64
	_, record := m.of(stats.Progress[0])
	for _, period := range stats.Progress {
		mean, best := m.of(period)
		if (best < record) == m.lessIsBetter {
			record = best
		}
		results, records = append(results, mean), append(records, record)
	}
	all := slices.Concat(results, records)
	plot := plot{results: results, records: records, axis: axisFor(slices.Min(all), slices.Max(all))}
	first, last := text.Date(stats.Progress[0].First), text.Date(stats.Progress[len(stats.Progress)-1].Last)
	dates := ui.Row(0, ui.NewText(first, caption), layout.NewSpacer(), ui.NewText(last, caption))
	return m.frame(plot, legend(stats, m.title), dates)
}

func legend(stats storage.Statistics, title text.ID) fyne.CanvasObject {
	results := text.ID("statistics.chart-games")
	if stats.Scored > len(stats.Progress) {
		results = "statistics.chart-average"
	}
	key := func(s stroke, name text.ID) fyne.CanvasObject {
		return ui.Row(4, drawing(fyne.NewSize(18, 0), s.drawSample), ui.NewText(text.Get(name), caption))
	}
	return ui.Row(8, ui.NewText(text.Get(title), ui.Style{Size: 11, Bold: true}), layout.NewSpacer(),
		key(resultsStroke, results), key(recordStroke, "statistics.chart-record"))
}

// frame sets a plot between its legend and its dates, with the values of its axis at the left.
func (m measure) frame(p plot, legend, dates fyne.CanvasObject) fyne.CanvasObject {
	lines := drawing(fyne.Size{}, p.draw)
	var labels []fyne.CanvasObject
	var labelSize fyne.Size
	for _, tick := range p.axis.ticks() {
		label := ui.NewText(m.label(tick), ui.Style{Size: caption.Size, Colour: caption.Colour, Align: fyne.TextAlignTrailing})
		labels, labelSize = append(labels, label), labelSize.Max(label.MinSize())
	}
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		line, left := labelSize.Height, labelSize.Width+2
		area := fyne.NewSize(size.Width-left, max(size.Height-2*line-4, 0))
		ui.Place(legend, 0, 0, size.Width, line)
		ui.Place(lines, left, line+4, area.Width, area.Height)
		ui.Place(dates, left+plotMargin, size.Height-line, area.Width-2*plotMargin, line)
		crowded := area.Height < line*float32(len(labels))
		for i, tick := range p.axis.ticks() {
			ui.Place(labels[i], 0, line+4+p.y(tick, area)-line/2, labelSize.Width, line)
			setVisible(labels[i], !crowded || i == 0 || i == len(labels)-1)
		}
	}), append(labels, legend, lines, dates)...)
}

// drawing is a picture that is drawn in Fyne's units, whatever the screen's scale.
func drawing(minSize fyne.Size, draw func(pen)) fyne.CanvasObject {
	var p *picture.Picture
	p = picture.New(minSize, func(frame *image.RGBA, l look.Look) {
		clear(frame.Pix)
		if size := p.Size(); size.Width >= 1 && size.Height >= 1 {
			draw(pen{frame: frame, size: size, look: l})
		}
	})
	return p
}

// axis runs from one round value to another, in so many steps.
type axis struct {
	low, step float64
	steps     int
}

// axisFor returns the finest axis of at most five steps that holds both values.
func axisFor(least, most float64) axis {
	const maxSteps = 5
	span := max(most-least, math.Abs(most)/5, 2)
	for power := math.Pow(10, math.Floor(math.Log10(span/maxSteps))); ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			low := math.Floor(least/step) * step
			if steps := math.Ceil((most - low) / step); steps <= maxSteps && step >= 1 && step*maxSteps >= span {
				return axis{low: low, step: step, steps: max(int(steps), 1)}
			}
		}
	}
}

func (a axis) high() float64 { return a.low + float64(a.steps)*a.step }

func (a axis) ticks() []float64 {
	ticks := make([]float64, a.steps+1)
	for i := range ticks {
		ticks[i] = a.low + float64(i)*a.step
	}
	return ticks
}
