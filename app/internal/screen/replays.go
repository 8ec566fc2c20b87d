package screen

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"recess/games/replay"
	"recess/storage"
)

// Replays is how a game's replays are shown.
type Replays struct {
	Game replay.Game
	// Load plays a replay through once, off the UI thread. What it returns is called back on that thread.
	Load func(context.Context, *replay.Replay) (func(*Host) Show, error)
	// Measure, if set, works out off the UI thread the result of a replay, and the list that it would be imported into.
	Measure func(context.Context, *replay.Replay) (storage.List, storage.Result, error)
}

// Recorded returns the games as package replay reads their files.
func Recorded(games []Game) (recorded replay.Games) {
	for _, game := range games {
		recorded = append(recorded, game.Replays.Game)
	}
	return recorded
}

// GameOf returns the game of a replay that was opened for these games, or recorded by one of them.
func GameOf(games []Game, r *replay.Replay) Game {
	return games[slices.IndexFunc(games, func(g Game) bool { return g.Replays.Game.Kind == r.Kind() })]
}

// Show is one game's side of the replay viewer.
type Show interface {
	Content() fyne.CanvasObject
	// Size is what the content takes, or zero to leave the window as the game has it.
	Size() fyne.Size
	Player() replay.Player
	// Tick lets a sixtieth of a second of the game pass.
	Tick()
	// Jumped is called after the player has been moved by anything but Tick.
	Jumped()
	// Draw shows the present state.
	Draw()
	// Commands are the game's own switches and buttons in the viewer.
	Commands() []Command
	// Close stops any work in the background.
	Close()
}

// Adjustable is a Show with settings or words of its own.
type Adjustable interface {
	SettingsChanged()
}

// Timed is a Show of a game that is played against the clock, whose time the viewer gives to the millisecond.
type Timed interface {
	Times() (played, whole time.Duration)
}
