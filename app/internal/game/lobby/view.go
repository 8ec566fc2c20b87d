package lobby

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/picture"
)

// stage is what has the window and bears the panels: a match, or else the hall.
type stage interface {
	Content() fyne.CanvasObject
	Keys() keys.Table
	Act(input.Event) bool
	Cover(ui.Panel)
	UpdateCover(ui.Panel)
	Uncover()
}

// view is the lobby's content: a stage, and a line of news over it.
type view struct {
	content *fyne.Container
	hall    *hall
	stage   stage
	toast   *ui.Toast
	clock   clock.Clock
	// stale says that the stage has yet to get its panel.
	stale bool
	// screen, safe and room are a phone's, as KeepClear was told.
	screen     fyne.Size
	safe, room ui.Area
}

func newView(host *screen.Host) *view {
	v := &view{hall: newHall(), clock: host.Clock}
	v.content = container.New(ui.Arrange(v.arrange))
	v.setStage(v.hall)
	return v
}

// setStage drops any line of news, which was placed for the stage before.
func (v *view) setStage(s stage) {
	v.stage, v.stale, v.toast = s, true, ui.NewToast(v.clock)
	v.content.Objects = []fyne.CanvasObject{s.Content(), v.toast.Layer}
	v.content.Refresh()
}

// takeStage also reports whether the stage is new.
func (v *view) takeStage() (s stage, fresh bool) {
	fresh, v.stale = v.stale, false
	return v.stage, fresh
}

func (v *view) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	whole := ui.AreaAt(fyne.Position{}, size)
	room := whole
	if !v.screen.IsZero() {
		room = v.room
	}
	room.Place(v.toast.Layer)
	if scenic, fills := v.stage.(screen.Scenic); fills && !v.screen.IsZero() {
		scenic.KeepClear(v.screen, v.safe, v.room)
		room = whole
	}
	room.Place(v.stage.Content())
}

func (v *view) announce(words string) {
	counters := ui.CountersIn(v.content)
	if corner := v.toast.Layer.Position(); counters != (ui.Area{}) {
		counters = counters.Moved(-corner.X, -corner.Y)
	}
	v.toast.Show(words, counters)
}

// hall is the stage between matches: a picture of the game, under a panel.
type hall struct {
	content  *fyne.Container
	cover    *ui.Cover
	backdrop *fyne.Container
	// game and settings are what the backdrop shows.
	game     screen.ID
	settings party.Settings
	room     ui.Area
}

func newHall() *hall {
	h := &hall{cover: ui.NewCover(), backdrop: container.NewStack()}
	h.content = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		if h.backdrop.Resize(size); h.room == (ui.Area{}) {
			h.cover.Layer().Resize(size)
		} else {
			h.room.Place(h.cover.Layer())
		}
	}), h.backdrop, h.cover.Layer())
	return h
}

func (h *hall) Content() fyne.CanvasObject { return h.content }
func (*hall) Keys() keys.Table             { return nil }
func (h *hall) Act(event input.Event) bool { return h.cover.Act(event) }
func (h *hall) Cover(panel ui.Panel)       { h.cover.Show(panel) }
func (h *hall) UpdateCover(panel ui.Panel) { h.cover.Update(panel) }
func (h *hall) Uncover()                   { h.cover.Clear() }

func (h *hall) KeepClear(_ fyne.Size, _, room ui.Area) {
	if h.room != room {
		h.room = room
		h.content.Refresh()
	}
}

// showBackdrop follows the game and its settings.
func (l *Lobby) showBackdrop() {
	h, online := l.view.hall, l.game.Online
	settings := online.Game.Served.Usual
	if l.stay != nil && l.stay.status.Settings != nil {
		settings = l.stay.status.Settings
	}
	if h.game == l.game.ID && (h.settings == settings || online.Backdrop == nil) {
		return
	}
	h.game, h.settings = l.game.ID, settings
	if online.Backdrop != nil {
		h.backdrop.Objects = []fyne.CanvasObject{online.Backdrop(l.host, settings)}
	} else {
		h.backdrop.Objects = []fyne.CanvasObject{picture.NewStill(l.game.Poster)}
	}
	h.backdrop.Refresh()
}
