package statistics

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/keys"
)

const rowGap = 6

// history shows a list's games. Only the lines in sight are made, and only their pages read.
type history struct {
	widget.List
	host    *screen.Host
	columns []heroes.Column
	// back follows the closing of the viewer.
	back func()

	content, controls *fyne.Container
	sort              *modal.Select
	empty             *ui.Text
	hint              fyne.CanvasObject

	query query
	lines
	// asked are the latest questions to the store.
	asked []question
	// current is the line that the keys act on.
	current int
}

type question struct {
	page   int
	cancel clock.Cancel
}

func newHistory(host *screen.Host, lists heroes.Lists, back func()) *history {
	h := &history{host: host, columns: lists.Columns, back: back}
	h.Length = func() int { return h.count }
	h.CreateItem = func() fyne.CanvasObject { return newLine(h) }
	h.UpdateItem = func(index int, item fyne.CanvasObject) {
		if l, ok := item.(*line); ok {
			l.show(index)
		}
	}
	h.ExtendBaseWidget(h)

	hint := text.ID("statistics.keys")
	if ui.OnPhone() {
		hint = "statistics.touch"
	}
	h.hint = ui.Pad(0, 2, ui.Prompt(hint, "pad.history", ui.Buttons{"Watch": keys.South, "Star": keys.West}, caption))
	h.empty, h.controls = ui.NewText("", noteStyle), h.newControls(lists)
	h.content = container.NewBorder(ui.Column(rowGap/2, h.controls, ui.Strut(0)), h.hint, nil, nil, h, container.NewCenter(h.empty))
	return h
}

func (h *history) newControls(lists heroes.Lists) *fyne.Container {
	selections, sortings := selectionsFor(lists), sortingsFor(lists)
	var shows, sorts []string
	for _, s := range selections {
		shows = append(shows, text.Get(s.name))
	}
	for _, s := range sortings {
		sorts = append(sorts, text.Get(s.name))
	}
	h.sort = h.host.Dialogs.NewSelect(sorts, 0, func(index int) {
		h.query.sorting = sortings[index].Sorting
		h.load()
	})
	show := h.host.Dialogs.NewSelect(shows, 0, func(index int) {
		h.query.selection = selections[index]
		setVisible(h.sort, !h.query.selection.bestByBBBV)
		h.controls.Refresh()
		h.load()
	})
	show.PlaceHolder, h.sort.PlaceHolder = " ", " " // whose width Fyne would keep room for
	return container.NewGridWithRows(1, show, h.sort)
}

func (h *history) show(list storage.List, scope storage.Filter) {
	h.query.list, h.query.scope = list, scope
	h.load()
}

// load leaves the old lines in sight until the new ones have come.
func (h *history) load() {
	for _, old := range h.asked {
		old.cancel()
	}
	h.pages = nil
	h.asked = []question{{0, records.Ask(h.host.Records, h.query.firstLines, func(first lines) {
		h.lines, h.asked = first, nil
		says := text.ID("statistics.no-games")
		if h.query.filter() != (storage.Filter{}) || h.query.selection.bestByBBBV {
			says = "statistics.no-such-games"
		}
		h.empty.SetText(text.Get(says))
		setVisible(h, h.count > 0)
		setVisible(h.hint, h.count > 0)
		setVisible(h.empty, h.count == 0)
		h.content.Refresh()
		h.moveTo(0)
	})}}
}

func (h *history) focus() {
	if h.count > 0 {
		h.host.Dialogs.Focus(h)
	}
}

// game returns the game on a line, or nil until that has been read.
func (h *history) game(index int) *storage.Result {
	page, asked := h.pages[index/pageLength]
	if !asked && h.pages != nil {
		h.askFor(index / pageLength)
	}
	if index%pageLength >= len(page) {
		return nil
	}
	return &page[index%pageLength]
}

// askFor gives up on pages that the player has scrolled past.
func (h *history) askFor(number int) {
	const pagesInSight = 2
	if len(h.asked) == pagesInSight {
		if passed := h.asked[0]; h.pages[passed.page] == nil {
			passed.cancel()
			delete(h.pages, passed.page)
		}
		h.asked = h.asked[1:]
	}
	q := h.query
	h.pages[number] = nil
	h.asked = append(h.asked, question{number, records.Ask(h.host.Records,
		func(disk *storage.Store) []storage.Result { return q.page(disk, number) },
		func(page []storage.Result) {
			h.pages[number] = page
			h.Refresh()
		})})
}

func (h *history) moveTo(index int) {
	h.current = max(min(index, h.count-1), 0)
	h.Highlight(h.current)
}

func (h *history) toggleStar(index int) {
	if game := h.game(index); game != nil {
		id, starred := game.ID, !game.Starred
		game.Starred = starred
		h.host.Records.Write(func(disk *storage.Store) { disk.Star(id, starred) })
		h.RefreshItem(index)
	}
}

func (h *history) watch(index int) {
	if game := h.game(index); game != nil && game.HasReplay {
		h.moveTo(index)
		h.host.Tell(screen.WatchResult{Result: *game, Back: h.back})
	}
}

func (h *history) linesInSight() int {
	return max(int(h.Size().Height/(lineHeight()+theme.Padding())), 1)
}

// TypedKey implements fyne.Focusable.
func (h *history) TypedKey(event *fyne.KeyEvent) {
	page := h.linesInSight()
	moves := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -h.count, fyne.KeyEnd: h.count,
	}
	switch name := event.Name; {
	case moves[name] != 0:
		h.moveTo(h.current + moves[name])
	case name == fyne.KeySpace:
		h.toggleStar(h.current)
	case name == fyne.KeyReturn || name == fyne.KeyEnter:
		h.watch(h.current)
	default:
		h.host.Dialogs.TypedKey(event)
	}
}

// Steer implements rove.Steerable. The history keeps the ring until that passes one of its ends.
func (h *history) Steer(action keys.Action) bool {
	page, before := h.linesInSight(), h.current
	switch action {
	case input.Choose:
		h.watch(h.current)
	case input.Second:
		h.toggleStar(h.current)
	default:
		h.moveTo(h.current + map[keys.Action]int{input.Up: -1, input.Down: 1, input.ScrollUp: -page, input.ScrollDown: page}[action])
		return h.current != before
	}
	return true
}
