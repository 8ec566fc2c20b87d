package arena

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/widgets/look"
	"recess/widgets/picture"
)

const (
	statusHeight = 56
	valueHeight  = 30
	captionSize  = 10
)

// Status is the row of readouts above a field, from left to right.
type Status []Readout

// Readout is one value of the status display.
type Readout struct {
	Caption string
	Style   Style
	// Size is the number of places for Digits, of icons for Hearts and Shields, and the full value for Bar.
	Size  int
	Value func() int
	// Paint, if set, draws on a clear frame in the place of the style's picture, whenever Value has changed.
	Paint picture.Painter
	// Right puts the readout at the right of the field in a large, wide window, and the others at its left.
	// A Status with none stays above the field.
	Right bool
}

// Style is how a Readout shows its value.
type Style uint8

// The styles.
const (
	Digits Style = iota
	// Bar fills up towards a goal, and takes the width that the other readouts leave.
	Bar
	Hearts
	Shields
)

// statusBar draws its values as pictures: as text, every score would stay behind as a texture.
type statusBar struct {
	widget.BaseWidget
	// panes lie behind the readouts. Only panels at both sides need the second.
	panes  [2]*canvas.Rectangle
	gauges []*gauge
	row    *fyne.Container
	// floats makes it a pane of dark glass over the scenery.
	floats bool
	column bool
	flanks flanks
}

func newStatusBar(status Status, floats bool) *statusBar {
	s := &statusBar{panes: [...]*canvas.Rectangle{{}, {}}, floats: floats}
	s.row = container.New(statusLayout{s})
	for _, readout := range status {
		g := newGauge(readout)
		s.gauges = append(s.gauges, g)
		s.row.Add(container.New(g, g.caption, g.picture))
	}
	s.ExtendBaseWidget(s)
	return s
}

// release cuts a bar that is no longer shown from the game that its readouts ask.
func (s *statusBar) release() {
	for _, g := range s.gauges {
		g.Value, g.Paint = nil, nil
	}
}

func (s *statusBar) update() {
	for _, g := range s.gauges {
		if value := g.Value(); value != g.shown {
			g.shown = value
			g.picture.Refresh()
		}
	}
}

func (s *statusBar) recolour() {
	l := look.Current()
	for _, pane := range s.panes {
		if pane.FillColor = l.Colour(look.Night); s.floats {
			pane.FillColor = l.Colour(look.Faded(look.Night, 0xd0))
		}
	}
	for _, g := range s.gauges {
		g.caption.Color = l.Colour(look.Mist)
	}
}

func (s *statusBar) Refresh() {
	s.recolour()
	s.BaseWidget.Refresh()
}

func (s *statusBar) CreateRenderer() fyne.WidgetRenderer {
	s.recolour()
	return widget.NewSimpleRenderer(container.New(paneLayout{s}, s.panes[0], s.panes[1], s.row))
}

func (s *statusBar) setForm(column bool, f flanks) {
	if column == s.column && f == s.flanks {
		return
	}
	s.column, s.flanks = column, f
	for _, g := range s.gauges {
		g.caption.TextSize = captionSize * max(f.zoom, 1)
	}
	s.Refresh()
}

func (s *statusBar) rowSize() fyne.Size {
	width := float32(statusGap)
	for _, o := range s.row.Objects {
		width += leastWidth(o) + statusGap
	}
	return fyne.NewSize(width, statusHeight)
}

func (s *statusBar) columnSize() fyne.Size {
	const narrowestBar = 88
	size := fyne.NewSize(narrowestBar, statusGap)
	for i, o := range s.row.Objects {
		size = fyne.NewSize(max(size.Width, leastWidth(o)), size.Height+s.gauges[i].heightInColumn())
	}
	return size.AddWidthHeight(2*statusGap, 0)
}

// statusLayout sets the readouts in a row, and shares the spare width among the bars. Or it sets them in a column.
type statusLayout struct {
	bar *statusBar
}

const statusGap = 8

func (l statusLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.bar.column {
		return l.bar.columnSize()
	}
	if l.bar.flanks != (flanks{}) {
		return fyne.Size{}
	}
	return l.bar.rowSize()
}

func (l statusLayout) layOutColumn(objects []fyne.CanvasObject, size fyne.Size) {
	bottom := float32(0)
	for i, o := range objects {
		g, width := l.bar.gauges[i], leastWidth(o)
		if bottom += g.heightInColumn(); g.Style == Bar {
			width = size.Width - 2*statusGap
		}
		o.Resize(fyne.NewSize(width, o.MinSize().Height))
		o.Move(fyne.NewPos(statusGap, whole(bottom-o.MinSize().Height)))
	}
}

func (l statusLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, o := range objects {
		o.Show()
	}
	if l.bar.column {
		l.layOutColumn(objects, size)
		return
	}
	if l.bar.flanks != (flanks{}) {
		l.layOutFlanks(objects, size)
		return
	}
	spare := max(size.Width-l.bar.rowSize().Width, 0)
	extraGap := min(whole(spare/32), statusGap)
	spare -= extraGap * float32(len(objects)+1)
	var bars []float32
	for i, o := range objects {
		if l.bar.gauges[i].Style == Bar {
			bars = append(bars, leastWidth(o))
		}
	}
	barWidth := evenWidth(bars, spare)
	x := statusGap + extraGap
	for i, o := range objects {
		width := leastWidth(o)
		if l.bar.gauges[i].Style == Bar {
			width = max(width, barWidth)
		}
		o.Resize(fyne.NewSize(width, o.MinSize().Height))
		o.Move(fyne.NewPos(x, 4))
		if l.bar.floats && size.Width > 0 && x+width > size.Width { // as beside a replay's controls on a small phone
			o.Hide()
		}
		x += width + statusGap + extraGap
	}
}

func leastWidth(o fyne.CanvasObject) float32 { return whole(o.MinSize().Width + 0.99) }

// evenWidth is what spare room can bring the narrowest bars up to, so that rivals' bars can be compared.
func evenWidth(bars []float32, spare float32) (width float32) {
	slices.Sort(bars)
	for i, bar := range bars {
		if i > 0 && bar > width {
			break
		}
		spare += bar
		width = whole(spare / float32(i+1))
	}
	return width
}
