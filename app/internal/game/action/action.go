// Package action is the screen that the action games share: start screen, play, pause, game over and retry.
package action

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/sound"
)

// Kind describes one action game.
type Kind struct {
	Game screen.Game
	// Boards are its Heroes Lists. The launcher shows the best of the first that has one.
	Boards  []Board
	Order   storage.Order
	Columns []heroes.Column
	// Feat sums up a result in a few words.
	Feat func(storage.Result) string
	// Width is the field's in a window of the usual size.
	Width float32
	// Direct makes the game's Director, when the game is first opened.
	Direct func(*Stage) Director
}

// Board is one Heroes List.
type Board struct {
	// Key names the list in the store.
	Key  string
	Name text.ID
	// Unlisted is a board with a history but no Heroes List. Such boards come last.
	Unlisted bool
}

// Director decides what is played on a Stage: it owns a game's modes, their settings and its start screen.
type Director interface {
	// Backdrop is what lies behind the start screen.
	Backdrop() Run
	StartPanel() ui.Panel
	// Usual is what New plays from the start screen: the mode that is chosen there.
	Usual() Starter
	// Board is the Key of the list that the Heroes List opens at.
	Board() string
	Levels() []screen.Command
	Options() []screen.Command
}

// Resumer is a Director whose games are saved as they go.
type Resumer interface {
	// Resume returns a saved game, and what New plays after it.
	Resume(note, saved []byte) (Run, Starter, error)
}

// Tape is the recorder of a Run.
type Tape interface {
	heroes.Tape
	Capture() replay.Capture
}

// Starter begins a game. New and Play Again call it again.
type Starter func(seed uint64) Run

// Run is one game, from its start to its result.
type Run struct {
	Field arena.Field
	// Status gives the readouts as the game stands, in the present language.
	Status func() arena.Status
	// Keys, if set, is one of the game's OtherKeys, in the place of its usual keys.
	Keys keys.Table
	// Hints are the keys that the pause panel shows.
	Hints []ui.KeyHint
	// Board is the Key of the history that the game goes into, and of its list unless it is Unranked.
	Board    string
	Unranked bool
	// Tape records the game.
	Tape Tape
	// Note is what the Resumer needs beside the game. A game without one is not saved.
	Note []byte
	// Outcome says how the game ended, once it has. A Backdrop needs none unless it is a Demo.
	Outcome func() (outcome Outcome, over bool)
	// Outro is how long the field moves on after the end, before the result covers it.
	Outro time.Duration
	// Music, if set, says what plays at this moment of the game.
	Music func() sound.Track
	// Overlay, if set, lies over the field while the game runs, for words of its own.
	Overlay fyne.CanvasObject
	// Demo makes a Backdrop play by itself while the window has the player's attention.
	Demo bool
}

// Outcome is the end of a game.
type Outcome struct {
	Title  string
	Result storage.Result
	// Interlude is a break in a game that goes on, as between the rounds of a match. It is not recorded.
	Interlude bool
	// Summary, if any, stands in the place of the result's figures and rank.
	Summary []fyne.CanvasObject
	// First are options that come before Play Again, and More are those that follow it.
	First, More []ui.Option
}

// Register completes a game's description with the shared screen.
func Register(kind Kind) screen.Game {
	game := kind.Game
	game.Open = func(host *screen.Host) screen.Screen { return newStage(host, kind) }
	game.Best = func(host *screen.Host) (string, bool) {
		for _, board := range kind.Boards {
			if best, ok := host.Heroes.Best(kind.list(board.Key).List); ok {
				return text.Fill("launcher.result-on", text.Values{"Result": kind.Feat(best), "Board": text.Get(board.Name)}), true
			}
		}
		return "", false
	}
	return game
}

func (k Kind) indexOf(key string) int {
	return max(slices.IndexFunc(k.Boards, func(b Board) bool { return b.Key == key }), 0)
}

func (k Kind) list(key string) heroes.Board {
	return heroes.Board{
		List:  storage.List{Game: string(k.Game.ID), Board: key, Order: k.Order},
		Title: text.Get(k.Boards[k.indexOf(key)].Name),
	}
}
