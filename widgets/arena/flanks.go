package arena

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/widgets/look"
)

// In a wide window the readouts stand in panels beside the field, which then has the whole height.
const (
	flankMargin, flankGap = 12, 8
	// The readouts grow with the field, in steps, from their usual size in a field of this height.
	flankedHeight, zoomStep, greatestZoom = 480, 0.25, 2
	// A card must keep off the readouts. From this height on, it fits between two panels.
	twoPanelHeight = 640
	// In a lower window it takes two columns, and so needs this width beside a single panel.
	cardRoom = 600
)

// flanks is the width of each panel, and how much its readouts are enlarged. Its zero value is no panels.
type flanks struct {
	width, zoom float32
	// single puts all the readouts at the left.
	single bool
}

// flanksFor returns the panels for some room at each side of a field.
func (s *statusBar) flanksFor(room float32, field fyne.Size) flanks {
	height := field.Height
	f := flanks{single: height < twoPanelHeight}
	if !slices.ContainsFunc(s.gauges, func(g *gauge) bool { return g.Right }) || f.single && field.Width+room < cardRoom {
		return flanks{}
	}
	var widest float32
	var heights [2]float32
	for _, g := range s.gauges {
		widest = max(widest, g.picture.MinSize().Width, look.BoldWidth(g.caption.Text, captionSize)) // the caption before any zoom
		heights[f.sideOf(g)] += g.heightInColumn()
	}
	fits := min((room-2*flankMargin-2*flankGap)/widest, (height-2*flankMargin-flankGap)/max(heights[0], heights[1]))
	if fits < 1 {
		return flanks{}
	}
	f.zoom = whole(min(fits, max(height/flankedHeight, 1), greatestZoom)/zoomStep) * zoomStep
	f.width = whole(widest*f.zoom) + 2*flankMargin
	return f
}

func (f flanks) sideOf(g *gauge) int {
	if g.Right && !f.single {
		return 1
	}
	return 0
}

// flanked returns false where there is no room for the panels.
func (v *View) flanked(size fyne.Size, aspect float32) (arrangement, bool) {
	width, height := largest(aspect, size.Width, size.Height)
	field := areaOf((size.Width-width)/2, (size.Height-height)/2, width, height)
	f := v.status.flanksFor(field.at.X, field.size)
	status := areaOf(field.at.X-flankGap-f.width, field.at.Y+flankGap, width+2*(flankGap+f.width), height-flankGap)
	return arrangement{status: status, field: field, flanks: f}, f != flanks{}
}

func (l statusLayout) layOutFlanks(objects []fyne.CanvasObject, size fyne.Size) {
	f := l.bar.flanks
	lefts, bottoms := [...]float32{flankMargin, size.Width - f.width + flankMargin}, [2]float32{}
	for i, o := range objects {
		g := l.bar.gauges[i]
		width, height := whole(g.picture.MinSize().Width*f.zoom), whole(valueHeight*f.zoom)+g.captionHeight()
		if g.Style == Bar {
			width = f.width - 2*flankMargin
		}
		bottoms[f.sideOf(g)] += whole(g.heightInColumn() * f.zoom)
		o.Resize(fyne.NewSize(width, height))
		o.Move(fyne.NewPos(lefts[f.sideOf(g)], bottoms[f.sideOf(g)]-height))
	}
}

// paneLayout puts one pane behind all the readouts, or one behind those of each side.
type paneLayout struct{ bar *statusBar }

func (l paneLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.bar.row.MinSize() }

func (l paneLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const radius = 12
	s := l.bar
	s.row.Resize(size)
	sizes, rounded := [2]fyne.Size{size}, s.floats
	if f := s.flanks; f != (flanks{}) {
		sizes, rounded = [...]fyne.Size{{Width: f.width, Height: flankMargin}, {Width: f.width, Height: flankMargin}}, true
		for _, g := range s.gauges {
			sizes[f.sideOf(g)].Height += whole(g.heightInColumn() * f.zoom)
		}
		if f.single {
			sizes[1] = fyne.Size{}
		}
	}
	for i, pane := range s.panes {
		if pane.CornerRadius = 0; rounded {
			pane.CornerRadius = radius
		}
		pane.Resize(sizes[i])
	}
	s.panes[1].Move(fyne.NewPos(size.Width-sizes[1].Width, 0))
}
