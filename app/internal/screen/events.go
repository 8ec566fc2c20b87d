package screen

import (
	"recess/games/replay"
	"recess/storage"
)

// Event is what a page or a dialog tells the window.
type Event interface{ event() }

// The events. A Request is one too.
type (
	// MenuChanged means that Modes, Options or Paused would now answer differently.
	MenuChanged struct{}
	// SettingsChanged means that the stored settings should apply to the whole app.
	SettingsChanged struct{}
	// Resized means that a game's screen has another Size, which the window takes now or when it next shows that.
	Resized struct{ Game ID }
	// Visit opens a page over a game.
	Visit struct {
		Game  ID
		Annex Annex
	}
	// Return shows the game again, or the page that opened this one.
	Return struct{}
	// Watch asks for the viewer.
	Watch struct{ Replay *replay.Replay }
	// WatchShow asks for the viewer on a show that a game has made itself. Replay is the one that can be saved.
	WatchShow struct {
		Game   ID
		Show   Show
		Replay *replay.Replay
	}
	// WatchResult asks for the viewer, on a stored result's replay. Back follows the viewer's closing.
	WatchResult struct {
		Result storage.Result
		Back   func()
	}
	// SaveFile asks the player where to put a file, writes it, and then calls Saved.
	SaveFile struct {
		File  File
		Saved func()
	}
)

func (MenuChanged) event()     {}
func (SettingsChanged) event() {}
func (Resized) event()         {}
func (Visit) event()           {}
func (Return) event()          {}
func (Watch) event()           {}
func (WatchShow) event()       {}
func (WatchResult) event()     {}
func (SaveFile) event()        {}
func (Request) event()         {}
