// Package statistics is the Statistics window: a board's figures, charts of progress, and its history.
package statistics

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/clock"
)

const gap, scrollBarRoom = 10, 6

// scopes are the kinds of Minesweeper game that the whole window can be narrowed to.
var scopes = []struct {
	name   text.ID
	filter storage.Filter
}{
	{"statistics.own-games", storage.Filter{}},
	{"heroes.no-flags", storage.Filter{NoFlags: true}},
	{"statistics.imported", storage.Filter{Imported: true}},
}

// statisticsWindow shows the overview and the history together where there is room, and otherwise by turns.
type statisticsWindow struct {
	host  *screen.Host
	lists heroes.Lists
	list  heroes.List
	scope storage.Filter
	// dropSummary cancels the last question to the store.
	dropSummary clock.Cancel

	dialog   modal.Dialog
	scopeBar *fyne.Container
	// overview scrolls the summary.
	overview *container.Scroll
	summary  *fyne.Container
	history  *history
	// turn goes from one to the other, and is hidden while both show.
	turn      *modal.Button
	atHistory bool
}

// Show opens the window on a game's boards.
func Show(host *screen.Host, lists heroes.Lists) { open(host, lists) }

func open(host *screen.Host, lists heroes.Lists) *statisticsWindow {
	w := &statisticsWindow{host: host, lists: lists, list: lists.All[lists.Current], summary: container.NewStack(), dropSummary: func() {}}
	w.overview, w.scopeBar = container.NewVScroll(ui.Pad(scrollBarRoom, 0, w.summary)), w.newScopeBar()
	w.history = newHistory(host, lists, w.reopen)
	w.turn = host.Dialogs.NewButton("statistics.history", w.turnPage)
	choice := lists.NewSelect(host.Dialogs, func(list heroes.List) {
		w.list = list
		w.load()
	})
	w.dialog = modal.Dialog{
		Title: text.Get("statistics.title"), Head: choice, Width: 900, Height: 720, Aside: w.turn, Focus: choice,
		Body: container.New(ui.Arrange(w.arrange), w.scopeBar, w.overview, w.history.content),
	}
	w.load()
	host.Dialogs.Show(w.dialog)
	return w
}

// reopen shows the window as it was left for the viewer.
func (w *statisticsWindow) reopen() {
	w.host.Dialogs.Show(w.dialog)
	w.history.focus()
}

func (w *statisticsWindow) newScopeBar() *fyne.Container {
	bar := container.NewGridWithRows(1)
	if !w.lists.HasBBBV {
		return bar
	}
	var buttons []*modal.Button
	light := func() {
		for i, button := range buttons {
			if button.Importance = widget.MediumImportance; scopes[i].filter == w.scope {
				button.Importance = widget.HighImportance
			}
			button.Refresh()
		}
	}
	for _, scope := range scopes {
		button := w.host.Dialogs.NewButton(scope.name, func() {
			w.scope = scope.filter
			light()
			w.load()
		})
		buttons = append(buttons, button)
		bar.Add(button)
	}
	light()
	return bar
}

func (w *statisticsWindow) load() {
	list, counted := w.list.Key, w.scope
	counted.Ranked = !counted.Imported && !w.list.Unlisted
	lists := w.lists
	lists.Columns = lists.ColumnsOf(w.list)
	w.history.columns = lists.Columns
	w.dropSummary()
	w.dropSummary = records.Ask(w.host.Records, func(disk *storage.Store) storage.Summary { return disk.Summarize(list, counted) },
		func(summary storage.Summary) {
			w.summary.Objects = []fyne.CanvasObject{overview(summary, list.Order, lists)}
			w.summary.Refresh()
			w.overview.Refresh()
		})
	w.history.show(list, w.scope)
}

// overview is the figures above the charts, which take the room that is left.
func overview(summary storage.Summary, order storage.Order, lists heroes.Lists) fyne.CanvasObject {
	const leastChartHeight = 112
	charts := progressCharts(summary.Statistics, order, lists.HasBBBV)
	for i, chart := range charts {
		charts[i] = ui.Pad(0, gap/2, container.NewStack(ui.Strut(leastChartHeight), chart))
	}
	return container.NewBorder(figures(summary, order, lists), nil, nil, nil, container.NewGridWithColumns(1, charts...))
}

func (w *statisticsWindow) turnPage() {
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

func (w *statisticsWindow) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const widthForBoth = 620
	both := size.Width >= widthForBoth
	setVisible(w.turn, !both)
	setVisible(w.overview, both || !w.atHistory)
	setVisible(w.history.content, both || w.atHistory)

	width, top := size.Width, float32(0)
	if both {
		width = size.Width/2 - gap
	}
	if w.lists.HasBBBV {
		height := w.history.controls.MinSize().Height
		ui.Place(w.scopeBar, 0, 0, width, height)
		top = height + rowGap
	}
	ui.Place(w.overview, -scrollBarRoom, top, width+2*scrollBarRoom, size.Height-top)
	if both {
		top = 0
	}
	ui.Place(w.history.content, size.Width-width, top, width, size.Height-top)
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
