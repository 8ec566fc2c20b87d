package screen

import (
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/keymap"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/sound"
)

// Host is what the window lends to a screen: services that the screen calls, and one way to be heard.
type Host struct {
	Clock    clock.Clock
	Settings prefs.Store
	Dialogs  *modal.Stack
	Heroes   *heroes.Keeper
	Keys     keymap.Map
	Input    *input.Layer
	Sound    *sound.Player
	Handset  *handset.Handset
	Records  *records.Store
	Seeds    Seeds
	// Tell passes an event up to the window.
	Tell func(Event)
}

// Seeds is where new games get their chance from.
type Seeds struct {
	Next func() uint64
	// Unranked is whether no result of this run goes on a Heroes List.
	Unranked bool
}

// Keyboard draws the keys of a game together with the shared ones.
func (h *Host) Keyboard(own keys.Table) ui.Keyboard {
	return ui.Keyboard{Table: h.Keys.Bound(append(SharedKeys(0), own...)), Printed: h.Keys.Printed}
}
