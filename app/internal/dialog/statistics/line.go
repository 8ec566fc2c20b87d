package statistics

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
	"recess/widgets/look"
)

const starOutline = "M12 2.5l2.9 6.2 6.7.8-4.9 4.6 1.3 6.7-6-3.3-6 3.3 1.3-6.7L2.4 9.5l6.7-.8z"

var (
	fullStar  = theme.NewPrimaryThemedResource(svgIcon("star", starOutline))
	emptyStar = theme.NewDisabledResource(svgIcon("no-star",
		starOutline+"M12 6.1l-1.9 4-4.4.5 3.2 3-.8 4.4 3.9-2.2 3.9 2.2-.8-4.4 3.2-3-4.4-.5z"))
)

func svgIcon(name, path string) fyne.Resource {
	return fyne.NewStaticResource(name+".svg",
		[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="`+path+`"/></svg>`))
}

const headlineSize = 13

func lineHeight() float32 {
	if ui.OnPhone() {
		return ui.FingerSize
	}
	return 36
}

// line is one game of the history: its outcome above its date, its main figure above the others, a star and Watch.
type line struct {
	widget.BaseWidget
	history *history
	index   int

	outcome, date, headline, details *ui.Text
	// wholeOutcome and allDetails show as far as they fit.
	wholeOutcome string
	allDetails   []string
	star         *toggle
	noFlags      fyne.CanvasObject
	// Watch has its label only where there is room.
	watch, shortWatch *ui.Button
	hasReplay         bool
	content           *fyne.Container
}

func newLine(h *history) *line {
	l := &line{
		history: h, outcome: ui.NewText("", ui.Style{Size: headlineSize, Bold: true}), date: ui.NewText("", caption),
		headline: ui.NewText("", ui.Style{Size: headlineSize, Bold: true, Align: fyne.TextAlignTrailing}),
		details:  ui.NewText("", ui.Style{Size: caption.Size, Colour: caption.Colour, Align: fyne.TextAlignTrailing}),
	}
	watch := func() { h.watch(l.index) }
	l.noFlags = heroes.NoFlagsMark()
	l.star = newToggle(func() { h.toggleStar(l.index) })
	l.watch = ui.NewButton(text.Get("shared.watch"), theme.MediaPlayIcon(), watch)
	l.shortWatch = ui.NewButton("", theme.MediaPlayIcon(), watch)
	l.content = container.New(ui.Arrange(l.arrange), l.star, l.outcome, l.noFlags, l.date, l.headline, l.details, l.watch, l.shortWatch)
	l.ExtendBaseWidget(l)
	return l
}

func (l *line) show(index int) {
	game := l.history.game(index)
	l.index = index
	if setVisible(l.content, game != nil); game == nil {
		return
	}
	l.hasReplay, l.wholeOutcome = game.HasReplay, outcome(*game)
	if l.history.query.selection.bestByBBBV {
		l.wholeOutcome = text.Fill("statistics.bbbv", text.Values{"Total": text.Number(game.BBBV)})
	}
	setVisible(l.noFlags, game.NoFlags)
	if l.outcome.SetColour(ui.Muted); game.Won() {
		l.outcome.SetColour(theme.ColorNamePrimary)
	}
	l.date.SetText(text.Date(game.When) + game.When.Local().Format(" 15:04"))
	figures := l.history.figuresOf(*game)
	l.headline.SetText(figures[0])
	l.allDetails = figures[1:]
	l.star.set(game.Starred)
	l.arrange(nil, l.Size())
}

func outcome(game storage.Result) string {
	id := text.ID("statistics.won")
	switch {
	case game.Lost && game.GameOver:
		id = "statistics.given-up"
	case game.Lost:
		id = "statistics.lost"
	case game.GameOver:
		id = "statistics.game-over"
	}
	if game.Imported {
		return text.Fill("statistics.imported-result", text.Values{"Result": text.Get(id)})
	}
	if game.Unranked {
		return text.Fill("statistics.unranked", text.Values{"Result": text.Get(id)})
	}
	return text.Get(id)
}

// figuresOf returns a game's figures, the most telling first. There is at least one.
func (h *history) figuresOf(game storage.Result) (figures []string) {
	if h.query.list.Order != storage.ByTime && len(h.columns) > 0 {
		for _, column := range h.columns {
			figures = append(figures, text.Fill("statistics.figure", text.Values{"Name": text.Get(column.Title), "Value": column.Value(game)}))
		}
		return figures
	}
	figures = []string{text.Seconds(game.Time)}
	if game.BBBV == 0 {
		return figures
	}
	clicks := text.Count("unit.clicks", int64(game.Clicks))
	if !game.Won() || game.Time == 0 {
		part := text.Values{"Solved": text.Number(game.SolvedBBBV), "Total": text.Number(game.BBBV)}
		return append(figures, text.Fill("statistics.cleared", part), clicks)
	}
	size := text.Fill("statistics.bbbv", text.Values{"Total": text.Number(game.BBBV)})
	speed := text.Fill("statistics.speed", text.Values{"Speed": twoPlaces(float64(game.BBBV) / game.Time.Seconds())})
	switch by := h.query.sorting.By; { // what the lines are sorted by must not be the part that does not fit
	case h.query.selection.bestByBBBV:
		return append(figures, speed, clicks)
	case by == storage.MostSpeed:
		return []string{speed, figures[0], size, clicks}
	case by == storage.MostEfficiency && game.Clicks > 0:
		return []string{percent(float64(game.BBBV) / float64(game.Clicks)), figures[0], size, clicks}
	default:
		return append(figures, size, speed, clicks)
	}
}

func (l *line) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const roomyWidth, scrollBar, between = 380, 6, 6
	watch, other := l.shortWatch, l.watch
	if size.Width >= roomyWidth {
		watch, other = other, watch
	}
	setVisible(watch, l.hasReplay)
	setVisible(other, false)
	button, star := watch.MinSize(), l.star.MinSize()
	right := size.Width - scrollBar - button.Width
	ui.Place(watch, right, (size.Height-button.Height)/2, button.Width, button.Height)
	ui.Place(l.star, 0, 0, star.Width, size.Height)

	width, upper, lower := right-between-star.Width, l.outcome.MinSize().Height, l.date.MinSize().Height
	top := (size.Height - upper - lower) / 2
	var mark float32
	if l.noFlags.Visible() {
		mark = l.noFlags.MinSize().Width + between
	}
	l.outcome.SetText(ui.Shorten(l.wholeOutcome, headlineSize, width-l.headline.MinSize().Width-between-mark))
	ui.Place(l.noFlags, star.Width+l.outcome.MinSize().Width, top, mark+between, upper)
	ui.Place(l.outcome, star.Width, top, width, upper)
	ui.Place(l.headline, star.Width, top, width, upper)
	ui.Place(l.date, star.Width, top+upper, width, lower)
	ui.Place(l.details, star.Width, top+upper, width, lower)
	l.details.SetText(fitting(l.allDetails, width-l.date.MinSize().Width-2*between))
}

// fitting joins as many of the first details as fit a width.
func fitting(details []string, width float32) string {
	for ; len(details) > 0; details = details[:len(details)-1] {
		if joined := strings.Join(details, " · "); look.RegularSize(joined, caption.Size).Width <= width {
			return joined
		}
	}
	return ""
}

// Tapped implements fyne.Tappable.
func (l *line) Tapped(*fyne.PointEvent) {
	l.history.moveTo(l.index)
	l.history.focus()
}

// MinSize implements fyne.Widget.
func (*line) MinSize() fyne.Size { return fyne.NewSize(0, lineHeight()) }

// CreateRenderer implements fyne.Widget.
func (l *line) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.content) }

// toggle is a line's star.
type toggle struct {
	widget.BaseWidget
	icon   *widget.Icon
	tapped func()
}

func newToggle(tapped func()) *toggle {
	t := &toggle{icon: widget.NewIcon(emptyStar), tapped: tapped}
	t.ExtendBaseWidget(t)
	return t
}

func (t *toggle) set(on bool) {
	if on {
		t.icon.SetResource(fullStar)
	} else {
		t.icon.SetResource(emptyStar)
	}
}

// Tapped implements fyne.Tappable.
func (t *toggle) Tapped(*fyne.PointEvent) { t.tapped() }

// Cursor implements desktop.Cursorable.
func (*toggle) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MinSize implements fyne.Widget.
func (*toggle) MinSize() fyne.Size {
	if ui.OnPhone() {
		return fyne.NewSquareSize(ui.FingerSize)
	}
	return fyne.NewSquareSize(28)
}

// CreateRenderer implements fyne.Widget.
func (t *toggle) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewCenter(t.icon))
}
