package action

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/arena"
	"recess/widgets/keys"
)

// Activity is what has the display. Its methods are told of the window's commands and news of those names.
type Activity interface {
	// Ticked follows each tick of the field.
	Ticked()
	New()
	Paused() bool
	SetPaused(bool)
	Interrupt(screen.Cause)
	Attend()
	// Back is for when no panel has a way back. It reports whether it did something.
	Back() bool
	// Redraw shows the same things again, after a change of settings.
	Redraw()
	// LeaveQuestion is what to ask before another activity takes the display, if that would lose something.
	LeaveQuestion() (question modal.Question, ask bool)
	// Leave gives the display up at once.
	Leave()
	// Close is for when the window has gone.
	Close()
}

// actionScreen implements screen.Screen. It moves between activities, and hands the rest on to the one that it has.
type actionScreen struct {
	*Tools
	director Director
	display  *Display
	activity Activity
	// pads is how many there were when the screen last looked.
	pads int
	// games holds the latest game of each slot, until that is over and has been left.
	games map[screen.SlotName]*localGame
}

func open(host *screen.Host, kind Kind) *actionScreen {
	s := &actionScreen{Tools: &Tools{Host: host, kind: kind}, pads: host.Input.Pads(), games: map[screen.SlotName]*localGame{}}
	s.Tell = s.hear
	s.display = newDisplay(host, kind.Game.Keys, func() { s.activity.Ticked() })
	s.display.stirred = s.stir
	s.director = kind.Direct(s.Tools)
	s.showSavedOrStart()
	return s
}

func (s *actionScreen) hear(event Event) {
	switch event := event.(type) {
	case ToStart:
		s.afterLeaving(func() { s.follow(event, screen.Request{}) })
	case Left:
		s.showStart()
	case PanelChanged:
		s.stir()
		s.display.Cover(s.withWaitingGames(event.Panel))
	case Announcement:
		s.display.Announce(event.Words)
	case StatusChanged:
		s.display.StatusChanged()
	case FieldChanged:
		s.display.content.Refresh()
	}
}

// afterLeaving calls then, unless the activity has a question and the player would rather stay.
func (s *actionScreen) afterLeaving(then func()) {
	if question, ask := s.activity.LeaveQuestion(); ask {
		s.Host.Dialogs.Ask(question, then)
	} else {
		then()
	}
}

// Start implements screen.Screen.
func (s *actionScreen) Start(request screen.Request) {
	if _, isDaily := request.Setup.(screen.Challenge); isDaily {
		s.afterLeaving(func() { s.challenge(request) })
		return
	}
	s.afterLeaving(func() { s.follow(s.director.Answer(request), request) })
}

func (s *actionScreen) follow(answer Answer, request screen.Request) {
	switch answer := answer.(type) {
	case Run:
		s.Host.Input.Reseat()
		s.play(answer, request)
	case ToStart:
		if answer.First != nil {
			answer.First()
		}
		s.showStart()
	}
}

// change ends the activity, and gives the display to the one that begin makes.
func (s *actionScreen) change(begin func() Activity) {
	if s.activity != nil {
		s.activity.Leave()
	}
	s.display.SetMoving(false)
	s.forgetEndedGames()
	s.activity = begin()
	s.Host.Tell(screen.MenuChanged{})
}

func (s *actionScreen) showStart() {
	s.change(func() Activity {
		start := &startScreen{host: s.Host, director: s.director, display: s.display, panel: func() ui.Panel {
			return s.withWaitingGames(s.director.StartPanel())
		}}
		start.draw(s.display.Cover)
		return start
	})
}

func (s *actionScreen) Content() fyne.CanvasObject { return s.display.content }
func (s *actionScreen) Modes() []screen.Command    { return s.director.Modes() }
func (s *actionScreen) Options() []screen.Command  { return s.director.Options() }
func (s *actionScreen) NewGame()                   { s.activity.New() }
func (s *actionScreen) Paused() bool               { return s.activity.Paused() }
func (s *actionScreen) SetPaused(pause bool)       { s.activity.SetPaused(pause) }
func (s *actionScreen) Back() bool                 { return s.display.cover.Back() || s.activity.Back() }

func (s *actionScreen) Keys() keys.Table           { return s.display.keys() }
func (s *actionScreen) Act(event input.Event) bool { return s.display.act(event) }

// KeepClear implements screen.Scenic.
func (s *actionScreen) KeepClear(screen fyne.Size, safe, room ui.Area) {
	s.display.KeepClear(screen, safe, room)
}

// DevicesChanged implements screen.DeviceWatcher.
func (s *actionScreen) DevicesChanged() {
	_, atStart := s.activity.(*startScreen)
	if pads := s.Host.Input.Pads(); pads != s.pads {
		if s.pads = pads; atStart {
			s.activity.Redraw()
		}
	}
}

func (s *actionScreen) Size() fyne.Size {
	return arena.SizeFor(s.display.run.Field.Shape(), s.kind.Width)
}

func (s *actionScreen) Interrupt(cause screen.Cause) {
	s.display.hidden = s.display.hidden || cause == screen.Hidden
	s.display.hands.ReleaseAll()
	s.activity.Interrupt(cause)
}

func (s *actionScreen) Attend() {
	s.display.hidden = false
	s.activity.Attend()
}

func (s *actionScreen) SettingsChanged() {
	s.display.hands.ReleaseAll()
	s.display.StatusChanged()
	s.activity.Redraw()
}

// Close implements screen.Closer.
func (s *actionScreen) Close() { s.activity.Close() }
