package lessons

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

// Classroom is what the lessons share with the game that they teach.
type Classroom struct {
	Host        *screen.Host
	Game        screen.ID
	Hint        keys.Binding
	Sounds      prefs.Setting[bool]
	Preferences func() minefield.Preferences
}

// OpenCourse shows the list of lessons.
func OpenCourse(room Classroom) { open(room).showCourse() }

// Open shows one lesson. Back leads from there to the page that asked for it.
func Open(room Classroom, topic drill.Topic) {
	p := open(room)
	p.begin(topic)
	p.direct = true
}

// page is a screen.Annex.
type page struct {
	Classroom
	lesson
	supply      supply
	cancelPause clock.Cancel
	// direct lasts until the list of lessons has been shown.
	direct bool
	// panel, unless it is nil, makes what shows in the place of the lesson.
	panel func() ui.Panel

	// field is nil until the first puzzle has come.
	field *minefield.Field
	*view
}

func open(room Classroom) *page {
	p := &page{Classroom: room, supply: supply{host: room.Host}, cancelPause: func() {}, view: newView()}
	room.Host.Tell(screen.Visit{Game: room.Game, Annex: p})
	return p
}

func (p *page) leave() { p.Host.Tell(screen.Return{}) }

func (p *page) showCourse() {
	p.Close()
	p.game, p.direct = nil, false
	p.setPanel(p.coursePanel)
}

func (p *page) showGame(recorder *replay.MinesRecorder) {
	if p.field == nil {
		p.field = minefield.New(recorder, p.Host.Clock)
		p.field.OnEvent = p.onEvent
		p.field.OnFace = func() { p.start(p.topic, p.part) }
		p.board.Add(p.field)
	}
	p.field.SetGame(recorder)
	p.field.SetPaused(p.panel != nil)
	if p.applyPreferences(); ui.OnPad() {
		p.field.ShowCursor()
	}
}

func (p *page) applyPreferences() {
	preferences := p.Preferences()
	preferences.CellSize, preferences.MayTurn, preferences.Touch = 0, false, false // the whole board is always in view
	preferences.Untimed = p.part != timed
	p.field.SetPreferences(preferences)
}

// setPanel puts a panel in the place of the lesson, whose clock then stands, or with nil takes it away.
func (p *page) setPanel(panel func() ui.Panel) {
	if p.panel = panel; panel == nil {
		p.cover.Clear()
	} else {
		p.cover.Show(panel())
	}
	if p.game != nil {
		p.field.SetPaused(panel != nil)
	}
	p.update()
}

func (p *page) resume() { p.setPanel(nil) }

func (p *page) update() {
	if p.game == nil || p.panel != nil {
		p.hideLesson()
	} else {
		legend := p.Host.Keyboard(minefield.Keys()).Legend(
			ui.Hint("pad.open", minefield.Reveal), ui.Hint("keys.mark", minefield.Mark), screen.ButtonsHint,
		)
		p.showLesson(heading(p.topic), p.status(), p.words(), legend, p.actions())
	}
	p.Host.Tell(screen.MenuChanged{})
}

func (*page) Title() text.ID { return "lessons.window" }

func (*page) Size() fyne.Size { return fyne.NewSize(780, 530) }

func (p *page) Commands() (commands []screen.Command) {
	if p.game != nil {
		commands = p.actions()
	}
	return append(commands, screen.Command{Label: text.Get("lessons.close"), Run: p.leave})
}

func (p *page) Refresh() {
	if p.field != nil {
		p.applyPreferences()
	}
	p.setPanel(p.panel)
}

func (p *page) Back() bool {
	if p.direct || p.game == nil && p.panel != nil {
		return false
	}
	p.showCourse()
	return true
}

// Interrupt pauses a drill, and hides its board.
func (p *page) Interrupt(cause screen.Cause) {
	if p.game == nil || cause == screen.MenuOpen {
		return
	}
	p.field.ReleaseButtons()
	if p.part == timed && p.panel == nil {
		p.setPanel(p.pausePanel)
	}
}

func (p *page) Close() {
	p.cancelPause()
	p.supply.stop()
	if p.field != nil {
		p.field.SetPaused(true)
	}
}

func (p *page) Keys() keys.Table {
	if p.panel != nil || p.game == nil {
		return nil
	}
	return append(minefield.Keys(), p.Hint)
}

func (p *page) Act(event input.Event) bool {
	switch {
	case p.Keys() == nil:
		return p.cover.Act(event)
	case event.Stroke == input.Pressed:
		p.field.Press(event.Action)
	case event.Stroke == input.Repeated:
		p.field.Repeat(event.Action)
	}
	return true
}
