package action

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
)

// Tools is what the screen lends to a Director and to an Activity.
type Tools struct {
	Host *screen.Host
	// Tell passes an event up to the screen.
	Tell func(Event)

	kind Kind
}

// Event is what a Director or an Activity tells the screen.
type Event interface{ event() }

// The events.
type (
	// ToStart asks for the start screen, with a new backdrop. First, if set, is called once that is certain.
	ToStart struct{ First func() }
	// Left means that the activity has ended at the player's own word.
	Left struct{}
	// PanelChanged replaces the start screen's panel, and keeps its backdrop.
	PanelChanged struct{ Panel ui.Panel }
	// Announcement shows a line over the field for a moment.
	Announcement struct{ Words string }
	// StatusChanged means that the run has other readouts.
	StatusChanged struct{}
	// FieldChanged means that the field looks different, though it has not ticked.
	FieldChanged struct{}
)

func (ToStart) event()       {}
func (Left) event()          {}
func (PanelChanged) event()  {}
func (Announcement) event()  {}
func (StatusChanged) event() {}
func (FieldChanged) event()  {}

// Best sums up the first result of a list, or returns "" if it is empty.
func (t *Tools) Best(list string) string {
	if best, ok := t.Host.Heroes.Best(t.kind.list(list).Key); ok {
		return t.kind.ranking(list).Feat(best)
	}
	return ""
}

// BestPoints returns the points of the first result of a list, or 0.
func (t *Tools) BestPoints(list string) int64 {
	best, _ := t.Host.Heroes.Best(t.kind.list(list).Key)
	return best.Points
}

// KeyHints is the foot of one of the game's panels.
func (t *Tools) KeyHints(hints ...ui.KeyHint) []fyne.CanvasObject {
	return t.Host.PanelFoot(t.kind.Game.AllKeys(), hints...)
}

// Keep puts a game that was played with others into a list's history. It does not rank.
func (k Kind) Keep(host *screen.Host, list string, result storage.Result, recorder heroes.Recorder) {
	result.When, result.Unranked, result.Slot = host.Clock.Now(), true, string(screen.NoSlot)
	host.Heroes.Record(k.list(list), result, recorder)
}
