// Package action is the screen that the action games share: start screen, play, pause, game over and retry.
package action

import (
	"time"

	"recess/app/internal/heroes"
	"recess/app/internal/prefs"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/storage"
	"recess/widgets/arena"
)

// Kind is what one action game adds to the shared screen.
type Kind struct {
	Game  screen.Game
	Modes []Mode
	// DefaultMode is the Board of the mode that a new player gets.
	DefaultMode string
	Order       storage.Order
	Columns     []heroes.Column
	// Feat sums up a result in a few words.
	Feat func(storage.Result) string
	// Width is the field's in a window of the usual size.
	Width float32
}

// Mode is one way to play, with a Heroes List of its own.
type Mode struct {
	// Board names the mode in the store.
	Board string
	Name  text.ID
	// Start begins a game, which announces its levels through banner.
	Start func(seed uint64, banner func(string)) Run
}

// Run is one game, from its start to its result.
type Run struct {
	Field  arena.Field
	Status arena.Status
	// Outcome says how the game ended, once it has.
	Outcome func() (outcome Outcome, over bool)
	// Outro is how long the field moves on after the end, before the result covers it.
	Outro time.Duration
}

// Outcome is the end of a game.
type Outcome struct {
	Title  text.ID
	Result storage.Result
}

// Register completes a game's description with the shared screen.
func Register(kind Kind) screen.Game {
	game := kind.Game
	game.Open = func(host *screen.Host) screen.Screen { return open(host, kind) }
	game.Best = func(host *screen.Host) (string, bool) {
		for _, mode := range append([]Mode{kind.lastMode(host)}, kind.Modes...) {
			if best, ok := host.Heroes.Best(kind.board(mode).List); ok {
				return text.Fill("launcher.result-on", text.Values{"Result": kind.Feat(best), "Board": text.Get(mode.Name)}), true
			}
		}
		return "", false
	}
	return game
}

func (k Kind) modeSetting() prefs.Setting[string] {
	return prefs.Setting[string]{Key: string(k.Game.ID) + ".mode", Default: k.DefaultMode}
}

func (k Kind) lastMode(host *screen.Host) Mode {
	stored := k.modeSetting().Get(host.Settings)
	for _, mode := range k.Modes {
		if mode.Board == stored {
			return mode
		}
	}
	return k.Modes[0]
}

func (k Kind) board(mode Mode) heroes.Board {
	return heroes.Board{
		List:  storage.List{Game: string(k.Game.ID), Board: mode.Board, Order: k.Order},
		Title: text.Get(mode.Name),
	}
}
