package action

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/widgets/arena"
)

// ReplayField is an action game's replay with the field that shows it.
type ReplayField struct {
	Player replay.Player
	// Field takes its steps from Player.
	Field arena.Field
	// Overlay, if set, lies over the field.
	Overlay fyne.CanvasObject
	Status  func() arena.Status
	// Jumped brings the field up to a player that has moved without it.
	Jumped func()
	// Commands, if set, gives the game's own buttons in the viewer.
	Commands func() []screen.Command
}

// Show is the screen.Show of an action game.
type Show struct {
	shown   ReplayField
	view    *arena.View
	content *fyne.Container
}

// NewShow shows a replay on its field.
func NewShow(shown ReplayField) *Show {
	s := &Show{shown: shown, view: arena.NewView(shown.Field, shown.Status())}
	s.content = container.NewStack(s.view)
	if shown.Overlay != nil {
		s.content.Add(ui.Beside(s.view, shown.Overlay))
	}
	return s
}

// StatusChanged asks for the readouts again.
func (s *Show) StatusChanged() { s.view.SetStatus(s.shown.Status()) }

// Content implements screen.Show.
func (s *Show) Content() fyne.CanvasObject { return s.content }

// Size implements screen.Show.
func (*Show) Size() fyne.Size { return fyne.Size{} }

// Player implements screen.Show.
func (s *Show) Player() replay.Player { return s.shown.Player }

// Tick implements screen.Show.
func (s *Show) Tick() { s.shown.Field.Tick() }

// Draw implements screen.Show.
func (s *Show) Draw() { s.view.Draw() }

// Commands implements screen.Show.
func (s *Show) Commands() []screen.Command {
	if s.shown.Commands == nil {
		return nil
	}
	return s.shown.Commands()
}

// Close implements screen.Show.
func (*Show) Close() {}

// Jumped implements screen.Show.
func (s *Show) Jumped() {
	s.shown.Jumped()
	s.StatusChanged()
}
