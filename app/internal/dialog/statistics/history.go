package statistics

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/keys"
)

// pageLength is how many games are read from the store at a time.
const pageLength = 100

// history shows a list's games, newest first. Only the lines in sight are made, and only their pages read.
type history struct {
	widget.List
	host    *screen.Host
	store   Store
	columns []heroes.Column
	content *fyne.Container
	empty   fyne.CanvasObject
	hint    fyne.CanvasObject

	list  storage.List
	games int
	pages map[int][]storage.Result
	// current is the line that the keys act on.
	current int
}

func newHistory(host *screen.Host, store Store, columns []heroes.Column) *history {
	h := &history{host: host, store: store, columns: columns}
	h.Length = func() int { return h.games }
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
	h.empty = note("statistics.no-games")
	h.content = container.NewBorder(nil, h.hint, nil, nil, h, h.empty)
	return h
}

func (h *history) show(list storage.List, games int) {
	h.list, h.games, h.pages = list, games, map[int][]storage.Result{}
	setVisible(h, games > 0)
	setVisible(h.hint, games > 0)
	setVisible(h.empty, games == 0)
	h.moveTo(0)
}

func (h *history) focus() {
	if h.games > 0 {
		h.host.Dialogs.Focus(h)
	}
}

// game returns the game on a line. It is blank if the store has lost it since the games were counted.
func (h *history) game(index int) *storage.Result {
	number := index / pageLength
	page, read := h.pages[number]
	if !read {
		page = h.store.History(h.list, number*pageLength, pageLength)
		h.pages[number] = page
	}
	if index%pageLength >= len(page) {
		return &storage.Result{}
	}
	return &page[index%pageLength]
}

func (h *history) moveTo(index int) {
	h.current = max(min(index, h.games-1), 0)
	h.Highlight(h.current)
}

func (h *history) toggleStar(index int) {
	game := h.game(index)
	game.Starred = !game.Starred
	h.store.Star(game.ID, game.Starred)
	h.RefreshItem(index)
}

func (h *history) watch(index int) {
	if game := h.game(index); game.HasReplay {
		h.host.Tell(screen.WatchResult{Result: *game})
	}
}

// TypedKey implements fyne.Focusable.
func (h *history) TypedKey(event *fyne.KeyEvent) {
	page := max(int(h.Size().Height/(lineHeight()+theme.Padding())), 1)
	moves := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -h.games, fyne.KeyEnd: h.games,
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
