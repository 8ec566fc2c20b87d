package screen

import "recess/app/internal/kit/text"

// Annex is a page that opens over a game, such as the viewer or a lesson. The game waits under it, paused.
type Annex interface {
	Page
	Interruptible
	// Title is that of the window. It may have a gap named Game.
	Title() text.ID
	// Commands head the Game menu.
	Commands() []Command
	// Back leaves an inner part, and reports whether there was one.
	Back() bool
	// Refresh shows the words and the settings anew.
	Refresh()
	// Close is for when another page takes the window.
	Close()
}
