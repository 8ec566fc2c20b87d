package figures

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/look"
)

const (
	// Beside the board a figure is a row, with its name at the left. Under it, it is a tile with its name on top.
	rowWidth, leastRow, mostRow = 146, 18, 22
	tileWidth, tileHeight       = 76, 33
	padding                     = 8
	// edge is the room between the panel and the page's edge. The board has a margin of its own.
	edge     = 12
	tipWidth = 250
)

// Panel is the figures on a sheet. The pointer brings up what one means, and a click the choice of them.
type Panel struct {
	widget.BaseWidget
	// Racing reports whether a clock runs. The panel then ignores a pointer, which has only overshot the board.
	Racing func() bool

	host  *screen.Host
	lines []line
	// brief is whether the lines are the few that stand in for a panel that is off.
	brief bool
	grid  grid

	sheet    *ui.Box
	content  *fyne.Container
	tip      fyne.CanvasObject
	tipWords *ui.Prose
}

type line struct {
	figure
	name  *ui.Text
	value *ui.Readout
}

// NewPanel makes a panel, which is hidden until ReadSettings finds that it is wanted.
func NewPanel(host *screen.Host) *Panel {
	p := &Panel{host: host, sheet: ui.NewBox(theme.ColorNameOverlayBackground, 10)}
	p.Racing = func() bool { return false }
	p.sheet.SetColours(theme.ColorNameOverlayBackground, theme.ColorNameSeparator, 1)
	p.tipWords = ui.NewProse("", fyne.TextAlignLeading, look.SizeNameSmallText)
	p.tip = ui.Card(ui.Unpadded(p.tipWords))
	p.content = container.New(ui.Arrange(p.arrange))
	p.ExtendBaseWidget(p)
	p.Hide()
	return p
}

// ReadSettings takes up the player's choice and language. With always, a few figures show even if the panel is off.
func (p *Panel) ReadSettings(always bool) {
	var figures []figure
	if p.brief = !Shown.Get(p.host.Settings); !p.brief {
		figures = chosen(p.host)
	} else if always {
		figures = withKeys(briefKeys)
	}
	p.lines, p.content.Objects = nil, []fyne.CanvasObject{p.sheet}
	for _, f := range figures {
		l := line{f, ui.NewText(text.Get(f.name), ui.Style{Size: 12, Colour: ui.Muted}), ui.NewReadout("0", ui.Style{Size: 13})}
		p.lines, p.content.Objects = append(p.lines, l), append(p.content.Objects, l.name, l.value)
	}
	p.tip.Hide()
	p.content.Add(p.tip)
	p.Hidden = len(figures) == 0
	p.Refresh()
}

// Set shows a moment.
func (p *Panel) Set(m Moment) {
	for _, l := range p.lines {
		l.value.SetText(l.at(m))
	}
}

func share(count, among int) int { return (count + among - 1) / among }

// grid is how the panel fits a page.
type grid struct {
	under         bool
	columns, rows int
	size          fyne.Size
}

// plan leaves the last figures out, rather than take more than a third of a small page from under the board.
func (p *Panel) plan(page fyne.Size) (g grid) {
	count := len(p.lines)
	if g.under = p.brief || ui.OnPhone() && page.Height > page.Width; g.under {
		across := max(int((page.Width-2*edge-padding)/tileWidth), 1)
		count = min(count, across*max(int(page.Height/3/tileHeight), 1))
		g.rows = share(count, across)
		g.columns, g.size = share(count, g.rows), fyne.NewSize(page.Width-2*edge, float32(g.rows)*tileHeight+padding+3)
		return g
	}
	const width = rowWidth + 2*padding
	room := page.Height - 2*edge - 2*padding
	down := max(int(room/leastRow), 1)
	count = min(count, down*max(int(page.Width/2/width), 1))
	g.columns = share(count, down)
	g.rows = share(count, g.columns)
	g.size = fyne.NewSize(float32(g.columns)*width, min(room, float32(g.rows)*mostRow)+2*padding)
	return g
}

// shown are the lines that have a place.
func (p *Panel) shown() []line { return p.lines[:min(len(p.lines), p.grid.columns*p.grid.rows)] }

// Around returns the size of a board with the panel by it.
func (p *Panel) Around(board fyne.Size) fyne.Size {
	if p.Hidden {
		return board
	}
	tall := board.Max(fyne.NewSize(0, float32(len(p.lines))*leastRow+2*edge+2*padding))
	if g := p.plan(tall); !g.under {
		return tall.AddWidthHeight(g.size.Width+edge, 0)
	}
	return board.AddWidthHeight(0, p.plan(board).size.Height+padding)
}

// PlaceIn puts the panel at an edge of a page, and returns the room that is left for the board.
func (p *Panel) PlaceIn(page fyne.Size) fyne.Size {
	if p.Hidden {
		return page
	}
	p.grid = p.plan(page)
	size := p.grid.size
	defer p.arrange(nil, size)
	if p.grid.under {
		ui.Place(p, edge, page.Height-size.Height-padding, size.Width, size.Height)
		return page.SubtractWidthHeight(0, size.Height+padding)
	}
	ui.Place(p, page.Width-size.Width-edge, (page.Height-size.Height)/2, size.Width, size.Height)
	return page.SubtractWidthHeight(size.Width+edge, 0)
}

// place is where a figure lies. Tiles run across, and rows down.
func (p *Panel) place(index int, size fyne.Size) (fyne.Position, fyne.Size) {
	columns, rows := p.grid.columns, p.grid.rows
	width := size.Width / float32(columns)
	if p.grid.under {
		return fyne.NewPos(float32(index%columns)*width, padding/2+float32(index/columns)*tileHeight), fyne.NewSize(width, tileHeight)
	}
	height := (size.Height - 2*padding) / float32(rows)
	return fyne.NewPos(float32(index/rows)*width, padding+float32(index%rows)*height), fyne.NewSize(width, height)
}

func (p *Panel) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	ui.Place(p.sheet, 0, 0, size.Width, size.Height)
	for i, l := range p.lines {
		l.name.Hidden = i >= len(p.shown())
		if l.value.Hidden = l.name.Hidden; l.value.Hidden {
			continue
		}
		at, room := p.place(i, size)
		name, height := l.name.MinSize(), l.value.MinSize().Height
		if p.grid.under {
			l.value.SetStyle(theme.ColorNameForeground, fyne.TextAlignCenter)
			ui.Place(l.name, at.X+(room.Width-name.Width)/2, at.Y, name.Width, name.Height)
			ui.Place(l.value, at.X+2, at.Y+name.Height, room.Width-4, height)
			continue
		}
		l.value.SetStyle(theme.ColorNameForeground, fyne.TextAlignTrailing)
		const inset, gap = padding + 2, 4
		ui.Place(l.name, at.X+inset, at.Y+(room.Height-name.Height)/2, name.Width, name.Height)
		ui.Place(l.value, at.X+inset+name.Width+gap, at.Y+(room.Height-height)/2, room.Width-2*inset-name.Width-gap, height)
	}
}

func (p *Panel) lineAt(point fyne.Position) int {
	for i := range p.shown() {
		at, size := p.place(i, p.Size())
		if in := point.Subtract(at); min(in.X, in.Y) >= 0 && in.X < size.Width && in.Y < size.Height {
			return i
		}
	}
	return -1
}

// MouseIn implements desktop.Hoverable.
func (p *Panel) MouseIn(event *desktop.MouseEvent) { p.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (p *Panel) MouseMoved(event *desktop.MouseEvent) {
	over := p.lineAt(event.Position)
	if over < 0 || p.Racing() {
		p.MouseOut()
		return
	}
	words := p.lines[over].explanation()
	if p.tip.Visible() && p.tipWords.Words() == words {
		return
	}
	p.tipWords.SetText(words)
	at, _ := p.place(over, p.Size())
	p.tip.Show()
	p.sheet.Refresh() // Fyne knows no canvas to repaint for what has never been visible
	height := ui.HeightAt(p.tip, tipWidth)
	if p.grid.under {
		ui.Place(p.tip, min(at.X, p.Size().Width-tipWidth), -height-4, tipWidth, height)
	} else {
		ui.Place(p.tip, -tipWidth-4, max(min(at.Y-padding, p.Size().Height-height), edge-p.Position().Y), tipWidth, height)
	}
}

// MouseOut implements desktop.Hoverable.
func (p *Panel) MouseOut() { p.tip.Hide() }

// Tapped implements fyne.Tappable.
func (p *Panel) Tapped(*fyne.PointEvent) {
	if p.MouseOut(); !p.Racing() {
		Choose(p.host)
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	return ui.Press{Run: func(fyne.Position) { p.Tapped(nil) }, Unlit: true}.Over(widget.NewSimpleRenderer(p.content))
}
