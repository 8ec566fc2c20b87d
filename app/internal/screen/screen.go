// Package screen is the contract between the window and a game.
package screen

import (
	"errors"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
	"recess/widgets/picture"
)

// ID names a game on the command line and in the store.
type ID string

// Game is all that the window needs to know of a game before it is opened.
type Game struct {
	ID            ID
	Name, Tagline text.ID
	// Poster is painted on any goroutine.
	Poster picture.Painter
	// Best sums up the player's best result, if there is one.
	Best func(*Host) (summary string, ok bool)
	// Keys are the game's own. The window adds those that all games share.
	Keys keys.Table
	// OtherKeys are for ways to play that cannot share Keys, such as two players.
	OtherKeys []KeySet
	// Settings, if set, are the game's rows of the Settings dialog.
	Settings func(*Host) []Setting
	Help     Help
	Open     func(*Host) Screen
	Replays  Replays
	// Online, if set, lets a room play the game.
	Online *Online
	// Daily is set for a game that is part of the daily challenge. Its Screen is then a Challenger.
	Daily *Daily
	// Read, if set, understands a file that the player brings.
	// Its error is ErrOtherKind, or else says in the player's language what is wrong and where.
	Read func(File) (Setup, error)
}

// File is a file that the player brings.
type File struct {
	Name string
	Data []byte
}

// ErrOtherKind means that a file is not meant for the game that was asked.
var ErrOtherKind = errors.New("screen: the file is of another kind")

// Help is the content of a game's Help page.
type Help struct {
	Sections []Section
	Keys     []ui.KeyHint
	// Touch says how to play by touch. On a phone it stands in the place of Keys.
	Touch text.ID
}

// Section is a heading with a paragraph, a legend, or both.
type Section struct {
	Heading, Body text.ID
	Legend        []Legend
	// Desktop leaves the section out on a phone.
	Desktop bool
}

// Legend explains one picture.
type Legend struct {
	Picture picture.Painter
	Says    text.ID
}

// Page is what fills the window: a game's screen, or the launcher.
type Page interface {
	Content() fyne.CanvasObject
	// Size is what the content takes until the player resizes the window.
	Size() fyne.Size
	// Keys returns the actions that the page is played with at this moment, with their standard keys and buttons.
	// While it returns nil, as under a panel, the page gets the actions of navigation instead.
	Keys() keys.Table
	// Act reports whether the page had a use for an event. Navigation that it leaves leads a ring over its buttons.
	Act(input.Event) bool
}

// DeviceWatcher is a Page that depends on the pads in a way that ui's prompts do not cover.
type DeviceWatcher interface {
	// DevicesChanged is called when a pad comes or goes, when the player takes up another device, and when the page is shown.
	DevicesChanged()
}

// Scenic is a Page that a phone gives its whole screen, from edge to edge.
type Scenic interface {
	// KeepClear says which part of a screen of some size is safe from its notch and the system's bars,
	// and which part of that the window's own buttons leave.
	KeepClear(screen fyne.Size, safe, room ui.Area)
}

// Cause is why a page has lost the player's attention.
type Cause uint8

// The causes.
const (
	// Hidden is by a dialog or another page.
	Hidden Cause = iota
	// Distracted is by another window, or by the phone's being turned.
	Distracted
	// MenuOpen is told in each frame that runs under an open menu. No Attend follows it.
	MenuOpen
)

// Interruptible is a Page that moves by itself.
type Interruptible interface {
	// Interrupt says that the player's attention and input have gone elsewhere.
	Interrupt(Cause)
}

// Screen is a game in the window. It lives on, paused, while another is shown.
type Screen interface {
	Page
	Interruptible
	// Start plays what is requested, unless the player would rather keep what that replaces.
	Start(Request)
	// NewGame is the New command: the screen tells a Request for more of what it has.
	NewGame()
	// Modes are the Game menu's ways to play, and Options the game's part of the Options menu.
	Modes() []Command
	Options() []Command
	Paused() bool
	// SetPaused does nothing to a game that is not under way.
	SetPaused(bool)
	// Attend says that the player's attention is back. A paused game stays paused.
	Attend()
	// Back leaves an inner panel, and reports whether there was one.
	Back() bool
	ShowHeroes()
	// Save stores the games in progress.
	Save()
	// SettingsChanged asks the screen to read its settings again, and to show its words in the present language.
	SettingsChanged()
}

// Filer is a Screen with items of its own in the File menu.
type Filer interface {
	FileCommands() []Command
}

// Closer is a Screen with something to finish once the window has gone.
type Closer interface {
	Close()
}

// Assistant is a Screen with an Assist menu.
type Assistant interface {
	AssistCommands() []Command
}
