// Package statistics is the Statistics window: a board's figures, a chart of progress, and its history.
package statistics

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
)

// Store is where the history is kept.
type Store interface {
	Statistics(storage.List) storage.Statistics
	History(list storage.List, skip, count int) []storage.Result
	Star(storage.ResultID, bool)
}

const gap = 10

// window shows the overview and the history together where there is room, and otherwise by turns.
type window struct {
	host    *screen.Host
	store   Store
	columns []heroes.Column

	figures *fyne.Container
	chart   *fyne.Container
	history *history
	body    *fyne.Container
	// turn goes from one to the other, and is hidden while both show.
	turn      *modal.Button
	atHistory bool
}

// Show opens the window on a game's boards.
func Show(host *screen.Host, store Store, lists heroes.Lists) {
	w := &window{host: host, store: store, columns: lists.Columns, figures: container.NewStack(), chart: container.NewStack()}
	w.history = newHistory(host, store, lists.Columns)
	w.turn = host.Dialogs.NewButton("statistics.history", w.turnPage)
	w.body = container.New(ui.Arrange(w.arrange), w.figures, w.chart, w.history.content)
	choice := lists.NewSelect(host.Dialogs, func(list heroes.List) { w.show(list.Key) })
	w.show(lists.All[lists.Current].Key)
	host.Dialogs.Show(modal.Dialog{
		Title: text.Get("statistics.title"), Head: choice, Body: w.body, Width: 860, Height: 720, Aside: w.turn, Focus: choice,
	})
}

func (w *window) show(list storage.List) {
	stats := w.store.Statistics(list)
	w.figures.Objects = []fyne.CanvasObject{figures(stats, list.Order, w.columns)}
	w.chart.Objects = []fyne.CanvasObject{chart(stats, list.Order)}
	w.history.show(list, stats.Games)
	w.body.Refresh()
}

func (w *window) turnPage() {
	w.atHistory = !w.atHistory
	label := text.ID("statistics.history")
	if w.atHistory {
		label = "statistics.overview"
	}
	w.turn.SetText(text.Get(label))
	w.host.Dialogs.Refresh()
	if w.atHistory {
		w.history.focus()
	}
}

func (w *window) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const (
		columnsWidth, columnsHeight = 620, 220
		stackHeight                 = 440
	)
	columns := size.Width >= columnsWidth && size.Height >= columnsHeight
	both := columns || size.Height >= stackHeight
	setVisible(w.turn, !both)
	setVisible(w.figures, both || !w.atHistory)
	setVisible(w.chart, both || !w.atHistory)
	setVisible(w.history.content, both || w.atHistory)

	overview, history := size, fyne.Position{}
	switch {
	case columns:
		overview.Width = size.Width/2 - gap
		history.X = size.Width/2 + gap
	case both:
		overview.Height = size.Height * 0.52
		history.Y = overview.Height + gap
	}
	w.arrangeOverview(overview)
	ui.Place(w.history.content, history.X, history.Y, size.Width-history.X, size.Height-history.Y)
}

func (w *window) arrangeOverview(size fyne.Size) {
	const leastChartHeight, figuresWidth = 110, 290
	height := w.figures.MinSize().Height
	if size.Height-height < leastChartHeight && size.Width > 1.6*figuresWidth { // a phone on its side
		ui.Place(w.figures, 0, 0, figuresWidth, height)
		ui.Place(w.chart, figuresWidth+gap, 0, size.Width-figuresWidth-gap, size.Height)
		return
	}
	ui.Place(w.figures, 0, 0, size.Width, height)
	ui.Place(w.chart, 0, height+gap, size.Width, size.Height-height-gap)
}

func setVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}
