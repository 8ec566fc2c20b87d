package screen

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/keymap"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/ui"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/keys"
	"recess/widgets/sound"
)

// Host is what the window lends to a screen.
type Host struct {
	Clock    clock.Clock
	Settings prefs.Store
	Dialogs  *modal.Stack
	Heroes   *heroes.Keeper
	Keys     keymap.Map
	Sound    *sound.Player
	// KeyOf names the key of an event as a table of keys does.
	KeyOf func(event *fyne.KeyEvent, control bool) keys.Key
	// SettingsChanged applies the stored settings to the whole app.
	SettingsChanged func()
	// Printed returns what the player's keyboard has in a place.
	Printed func(place fyne.KeyName) string
	Saved   SavedGames
	// Watch opens the viewer on a stored result's replay, and WatchReplay on any.
	Watch       func(storage.Result)
	WatchReplay func(*replay.Replay)
	// Play switches to a game, and hands its screen to play.
	Play func(game ID, play func(Screen))
	// Seeded is whether the command line gave the seed, so that a saved game is not wanted.
	Seeded bool
	// Unranked is whether no result of this run goes on a Heroes List.
	Unranked bool
	// Seed returns the seed for a new game.
	Seed func() uint64
	// InFront reports whether a screen is in the window with no dialog over it.
	InFront func(Screen) bool
	// MenuOpen reports whether a menu has the keyboard. There is no event for that, so it must be asked.
	MenuOpen func() bool
	// MenuChanged is called when Levels, Options or Paused would answer differently.
	MenuChanged func()
	// Refit fits the window to a screen's Size, now or when it is next shown.
	Refit func(Screen)
	// SaveFile asks the player where to put a file, writes it, and then calls saved.
	SaveFile func(file File, saved func())
}

// Keyboard draws the keys of a game together with the shared ones.
func (h *Host) Keyboard(own keys.Table) ui.Keyboard {
	return ui.Keyboard{Table: h.Keys.Bound(append(SharedKeys(0), own...)), Printed: h.Printed}
}
