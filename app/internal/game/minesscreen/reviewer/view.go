package reviewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/minesscreen/lessons"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
	"recess/widgets/minefield"
	"recess/widgets/picture"
)

// Lengths in Fyne's units.
const (
	inset, gap  = 12, 8
	buttonGap   = 4
	sideWidth   = 330
	graphHeight = 76
	// lowGraph is for a page that is lower than roomyHeight, where the summary scrolls with the stops too.
	lowGraph, roomyHeight = 52, 500
)

// listed is how many stops the list holds at a time.
const listed = 40

// view is the board over the graph, with the words beside them or, on a tall page, under them.
type view struct {
	field *minefield.Field
	rated []minefield.Rated
	graph *graph
	// The summary lies in pinned where there is room, and otherwise in scrolled, at the head of the list.
	summary                fyne.CanvasObject
	pinned, scrolled, rows *fyne.Container
	scroll                 *container.Scroll
	chosenRow              fyne.CanvasObject
	buttons, content       *fyne.Container
	// arrows give way where the buttons are crowded. The list and the graph lead to every stop too.
	arrows *fyne.Container
}

func (p *page) build() {
	p.field = minefield.NewForReplay(p.player, p.Host.Clock)
	p.graph = newGraph(p.review, p.stops, p.choose, p.seek)
	p.pinned, p.scrolled, p.rows, p.buttons = container.NewStack(), container.NewStack(), ui.Column(2), container.NewStack()
	p.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, inset), ui.Column(gap, p.scrolled, p.rows)))
	p.content = container.New(ui.Arrange(p.layOut), p.field, p.graph, p.pinned, p.scroll, p.buttons)
	p.showWords()
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Size() fyne.Size {
	const leastWidth, leastHeight = 400, 540
	return p.field.WholeSize().AddWidthHeight(0, graphHeight).Max(fyne.NewSize(leastWidth, leastHeight)).AddWidthHeight(sideWidth, 0)
}

// fitField keeps a board on its side if it was played so, though the field has another shape here.
func (p *page) fitField() {
	const smallBoard, readableCell = 12, 22
	preferences, level, size := p.Preferences(), p.player.Game().Level(), p.content.Size()
	preferences.Turned = preferences.MayTurn && float32(level.Columns-level.Rows)*(size.Width-size.Height) < 0
	// A proof wants all the room that there is, however small the cells are in play.
	preferences.MayTurn, preferences.Trail, preferences.CellSize = false, 0, 0
	// No finger has to hit a cell, so a small board shows whole, and more of a large one.
	if preferences.Touch = preferences.Touch && max(level.Columns, level.Rows) > smallBoard; preferences.Touch {
		preferences.CellSize = readableCell
	}
	p.field.SetPreferences(preferences)
}

func (p *page) layOut(_ []fyne.CanvasObject, size fyne.Size) {
	before := p.field.Size()
	if p.arrange(size); p.field.Size() != before {
		p.fitField()
		p.field.SetRated(p.rated...) // which brings them back into view
	}
}

// arrange goes by the size alone, so that the board never moves.
func (v *view) arrange(size fyne.Size) {
	beside, graph := size.Width > size.Height, float32(graphHeight)
	if size.Height < roomyHeight || !beside {
		graph = lowGraph
	}
	board := fyne.NewSize(size.Width, size.Height*0.48)
	words := ui.Area{X: inset, Y: board.Height + graph + gap, Width: size.Width - 2*inset}
	if beside {
		side := min(sideWidth, size.Width*0.52)
		board = size.SubtractWidthHeight(side, graph+inset)
		words = ui.Area{X: board.Width, Y: inset, Width: side - inset}
	}
	ui.Place(v.field, 0, 0, board.Width, board.Height)
	ui.Place(v.graph, inset, board.Height, board.Width-2*inset, graph)

	v.arrows.Hidden = false
	v.arrows.Hidden = len(v.arrows.Objects) == 0 || v.buttons.MinSize().Width > words.Width
	buttons := max(v.buttons.MinSize().Height, 34)
	bottom := size.Height - inset - buttons
	ui.Place(v.buttons, words.X, bottom, words.Width, buttons)
	v.buttons.Refresh()
	holder, other := v.scrolled, v.pinned
	if beside && size.Height >= roomyHeight {
		holder, other = other, holder
		height := ui.HeightAt(v.summary, words.Width)
		ui.Place(v.pinned, words.X, words.Y, words.Width, height)
		words.Y += height + gap
	}
	holder.Objects, holder.Hidden, other.Objects, other.Hidden = []fyne.CanvasObject{v.summary}, false, nil, true
	holder.Refresh()
	ui.Place(v.scroll, words.X, words.Y, words.Width+inset, bottom-gap-words.Y)
	v.reveal()
}

// reveal scrolls by as little as shows the chosen stop, or at least its head.
func (v *view) reveal() {
	room, list := v.scroll.Size(), v.scroll.Content
	list.Resize(fyne.NewSize(room.Width, max(ui.HeightAt(list, room.Width), room.Height)))
	if v.chosenRow != nil {
		top := v.rows.Position().Y + v.chosenRow.Position().Y
		v.scroll.Offset.Y = min(max(v.scroll.Offset.Y, top+v.chosenRow.Size().Height-room.Height), top)
	}
	v.scroll.Refresh()
}

// showWords makes what depends on nothing but the language.
func (p *page) showWords() {
	pinned := p.Host.Keyboard(p.Room.Keys).Pinned
	p.arrows = ui.Row(buttonGap)
	if len(p.stops) > 0 {
		p.arrows.Objects = []fyne.CanvasObject{
			pinned(ui.NewButton("", theme.NavigateBackIcon(), func() { p.chooseNext(-1) }), minefield.CursorUp),
			pinned(ui.NewButton("", theme.NavigateNextIcon(), func() { p.chooseNext(1) }), minefield.Reveal),
		}
	}
	closer := ui.NewButton(text.Get("button.close"), nil, p.leave)
	if ui.OnPhone() {
		closer = ui.NewButton("", theme.CancelIcon(), p.leave)
	}
	playOn := pinned(ui.NewButton(text.Get("review.play-on"), nil, p.playOn), minefield.Mark)
	row := container.NewBorder(nil, nil, p.arrows, ui.Pinned(closer, keys.East), playOn)
	p.summary, p.buttons.Objects = summary(p.review), []fyne.CanvasObject{row}
	p.content.Refresh()
}

// showStops lists the stops around the chosen one, which is unfolded.
func (p *page) showStops() {
	first := max(p.chosen, 0) / listed * listed
	end := min(first+listed, len(p.stops))
	more := func(label text.ID, count, index int) fyne.CanvasObject {
		return ui.NewButton(text.Fill(label, text.Values{"Count": text.Number(count)}), nil, func() { p.choose(index) })
	}
	p.rows.Objects, p.chosenRow = nil, nil
	if first > 0 {
		p.rows.Objects = append(p.rows.Objects, more("review.earlier", first, first-1))
	}
	for i := first; i < end; i++ {
		var row fyne.CanvasObject = ui.NewTappable(headOf(p.stops[i]), 10, func() { p.choose(i) })
		if i == p.chosen {
			row = p.unfold(p.stops[i])
			p.chosenRow = row
		}
		p.rows.Objects = append(p.rows.Objects, row)
	}
	if end < len(p.stops) {
		p.rows.Objects = append(p.rows.Objects, more("review.later", len(p.stops)-end, end))
	}
	if len(p.stops) == 0 {
		p.rows.Objects = append(p.rows.Objects, ui.Paragraph(text.Get("review.nothing")))
	}
	p.rows.Refresh()
	p.reveal()
}

func headOf(s stop) fyne.CanvasObject {
	height := float32(32)
	if ui.OnPhone() {
		height = ui.FingerSize
	}
	small := ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignTrailing}
	return ui.Pad(gap, 0, ui.Table{Columns: 4, Wide: 1, ColumnGap: gap}.Of(
		container.NewCenter(ui.Strut(height), picture.New(fyne.NewSquareSize(22), s.rating.Badge())),
		ui.Fitted(s.title(), ui.Style{Size: 14, Bold: true}), ui.NewText(s.measure(), ui.Style{Size: 12}),
		ui.NewText(text.Minutes(s.At), small),
	))
}

func (p *page) unfold(s stop) fyne.CanvasObject {
	body := ui.Column(gap, ui.Paragraph(s.words(p.player.Game().Position())))
	if topic, missed := s.topic(); missed {
		label := text.Fill("review.lesson", text.Values{"Lesson": lessons.Name(topic)})
		if ui.OnPad() {
			body.Add(ui.Strut(0)) // for the badge on the button's corner
		}
		body.Add(p.Host.Keyboard(p.Room.Keys).Pinned(ui.NewButton(label, nil, p.teach), p.Hint))
	}
	sheet := ui.NewBox(theme.ColorNameOverlayBackground, 10)
	sheet.SetColours(theme.ColorNameOverlayBackground, theme.ColorNamePrimary, 1.5)
	return container.NewStack(sheet, ui.Column(0, ui.Strut(2), headOf(s), ui.Pad(inset, 0, body), ui.Strut(inset-2)))
}
