package racing

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/look"
	"recess/widgets/minefield"
)

const (
	inset, gap = 14, 8
	// frameWidth and frameHeight are what a field takes around its cells.
	frameWidth, frameHeight = 28, 96
	// sideWidth is that of the lanes beside the board, and narrowestLane the least that one has above it.
	sideWidth, narrowestLane = 190, 150
	footHeight, thumbHeight  = 44, 56
	discSide                 = 76
	roomy                    = 440
)

// page is the player's board, everyone's lanes, and a line with the buttons.
type page struct {
	// columns and rows are the board's.
	columns, rows float32
	field         *minefield.Field
	lanes         *fyne.Container
	line          *ui.Prose
	lineArea      fyne.CanvasObject
	// flag and boardMap show only on a phone.
	giveUp, flag *ui.Button
	boardMap     fyne.CanvasObject
	// foot holds those four, and gives way to a panel.
	foot *fyne.Container
	// disc counts the seconds to the start, and those of a penalty.
	disc     *fyne.Container
	discFace *ui.Box
	discText *ui.Text
	counted  int
	cover    *ui.Cover
	content  *fyne.Container
}

func newPage(field *minefield.Field, columns, rows int, giveUp, toggleFlag func()) *page {
	p := &page{
		columns: float32(columns), rows: float32(rows), field: field, lanes: container.NewWithoutLayout(), cover: ui.NewCover(),
		line: ui.NewProse("", fyne.TextAlignCenter, look.SizeNameSmallText), boardMap: field.Map(),
		giveUp: ui.NewButton(text.Get("panel.give-up"), nil, giveUp), flag: ui.NewButton(text.Get("mines.flag-mode"), nil, toggleFlag),
		discFace: ui.NewBox(theme.ColorNamePrimary, discSide/2),
		discText: ui.NewText("", ui.Style{Size: 44, Bold: true, Align: fyne.TextAlignCenter, Colour: theme.ColorNameForegroundOnPrimary}),
	}
	p.lineArea, p.disc = ui.Unpadded(p.line), container.NewStack(p.discFace, p.discText)
	ui.SetShown(p.boardMap, ui.OnPhone())
	p.disc.Hide()
	p.foot = container.NewWithoutLayout(p.lineArea, p.giveUp, p.boardMap, p.flag)
	p.cover.KeepOff(field)
	p.content = container.New(ui.Arrange(p.arrange), field, p.lanes, p.foot, p.disc, p.cover.Layer())
	return p
}

// Content implements screen.OnlineMatch.
func (p *page) Content() fyne.CanvasObject { return p.content }

// count shows a number of seconds over the board, or with 0 none. It reports whether that is news.
func (p *page) count(seconds int, colour fyne.ThemeColorName) bool {
	if seconds == p.counted {
		return false
	}
	p.counted = seconds
	p.discText.SetText(text.Number(seconds))
	p.discFace.SetColours(colour, theme.ColorNameForegroundOnPrimary, 3)
	ui.SetShown(p.disc, seconds > 0)
	p.content.Refresh() // Fyne repaints for no object that it has not drawn yet
	return true
}

func (p *page) say(words string) {
	if p.line.Words() != words {
		p.line.SetText(words)
		p.content.Refresh()
	}
}

// arrange goes by the size alone, so that the board never moves under the pointer.
func (p *page) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	seats := len(p.lanes.Objects)
	if size.IsZero() || seats == 0 {
		return
	}
	p.foot.Resize(size)
	across := seats
	if size.Width-2*inset < float32(seats)*narrowestLane {
		across = 2
	}
	top, foot := gap+float32((seats+across-1)/across)*laneHeight, float32(footHeight)
	if ui.OnPhone() {
		foot += thumbHeight
	}
	cell := func(width, height float32) float32 {
		return min((width-frameWidth)/p.columns, (height-frameHeight)/p.rows)
	}
	if size.Width > size.Height && (ui.OnPhone() || cell(size.Width-sideWidth-inset, size.Height) >= cell(size.Width, size.Height-top-foot)) {
		p.arrangeBeside(size)
	} else {
		ui.Place(p.field, 0, top, size.Width, size.Height-top-foot)
		p.placeLanes(ui.Area{X: inset, Y: gap, Width: size.Width - 2*inset}, across, laneHeight)
		p.arrangeFoot(ui.Area{X: inset, Y: size.Height - foot, Width: size.Width - 2*inset, Height: foot - gap})
	}
	board := ui.AreaAt(p.field.Position(), p.field.Size())
	ui.Place(p.disc, board.X+(board.Width-discSide)/2, board.Y+(board.Height+frameHeight-frameWidth-discSide)/2, discSide, discSide)
	cramped := board.Height < roomy || board.Width < roomy
	if cramped { // a panel then needs the lanes' room too
		board = ui.AreaAt(fyne.Position{}, size)
	}
	ui.SetShown(p.lanes, !cramped || !p.cover.Shown())
	ui.SetShown(p.foot, !p.cover.Shown())
	board.Place(p.cover.Layer())
}

func (p *page) placeLanes(room ui.Area, across int, step float32) {
	width := (room.Width+inset)/float32(across) - inset
	ui.Place(p.lanes, room.X, room.Y, room.Width, float32((len(p.lanes.Objects)+across-1)/across)*step)
	for i, lane := range p.lanes.Objects {
		ui.Place(lane, float32(i%across)*(width+inset), float32(i/across)*step, width, laneHeight)
	}
}

func (p *page) placeLine(room ui.Area) {
	height := ui.HeightAt(p.lineArea, room.Width)
	ui.Place(p.lineArea, room.X, room.Y+(room.Height-height)/2, room.Width, height)
}

func (p *page) arrangeFoot(room ui.Area) {
	const flagWidth = 120
	button := p.giveUp.MinSize().Max(fyne.NewSize(0, 28))
	if !ui.OnPhone() {
		ui.Place(p.giveUp, room.Right()-button.Width, room.Y+(room.Height-button.Height)/2, button.Width, button.Height)
		p.placeLine(ui.Area{X: room.X, Y: room.Y, Width: room.Width - button.Width - gap, Height: room.Height})
		return
	}
	top := room.Bottom() - thumbHeight
	p.placeLine(ui.Area{X: room.X, Y: room.Y, Width: room.Width, Height: top - room.Y})
	ui.Place(p.giveUp, room.X, top, button.Width, thumbHeight)
	ui.Place(p.boardMap, room.X+button.Width+gap, top, room.Width-button.Width-flagWidth-2*gap, thumbHeight)
	ui.Place(p.flag, room.Right()-flagWidth, top, flagWidth, thumbHeight)
}

func (p *page) arrangeBeside(size fyne.Size) {
	const counters = 300 // and the face
	width := min(max(size.Width-counters-inset, narrowestLane-inset), sideWidth)
	left, step := size.Width-width-inset, float32(laneHeight)
	if size.Height >= roomy {
		step += inset
	}
	ui.Place(p.field, gap/2, 0, left-gap, size.Height)
	p.placeLanes(ui.Area{X: left, Y: inset, Width: width}, 1, step)
	rest := ui.Area{X: left, Y: inset + p.lanes.Size().Height, Width: width}
	button := max(p.giveUp.MinSize().Height, 28)
	rest.Height = size.Height - inset - button - gap - rest.Y
	if !ui.OnPhone() {
		ui.Place(p.giveUp, left, rest.Bottom()+gap, width, button)
		p.placeLine(rest)
		return
	}
	narrow := p.giveUp.MinSize().Width
	ui.Place(p.giveUp, left, rest.Bottom()+gap, narrow, button)
	ui.Place(p.flag, left+narrow+gap, rest.Bottom()+gap, width-narrow-gap, button)
	ui.Place(p.boardMap, left, rest.Bottom()-thumbHeight, width, thumbHeight)
	rest.Height -= thumbHeight
	p.placeLine(rest)
}
