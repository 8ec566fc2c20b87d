package screen

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/online/party"
	"recess/widgets/keys"
	"recess/widgets/picture"
)

// Online is what a game brings to a room.
type Online struct {
	// Game has the same name as the game's ID.
	Game party.Game
	// Summary puts settings in one line.
	Summary func(party.Settings) string
	// Choices, if set, are the host's rows for the settings. They are made anew after each change.
	Choices func(Choosing) []ui.Option
	// Own names what each player chooses for themselves, if the Game has Choices.
	Own OwnChoice
	// Backdrop, if set, lies behind the lobby in the place of the poster.
	Backdrop func(*Host, party.Settings) fyne.CanvasObject
	// SeatPicture, if set, marks a seat in the lobby in the place of its number. It is given the holder's Own choice.
	SeatPicture func(seat, choice int) picture.Painter
	// Size, if set, is the least that a match should have of the window.
	Size func(party.Settings) fyne.Size
	// NoStandIn says that no bot plays for one who has dropped.
	NoStandIn bool
	// Show gives the window to the status's Match, which has heard its opening.
	Show func(*Host, party.Status) OnlineMatch
}

// Choosing is the host at the settings.
type Choosing struct {
	Host     *Host
	Settings party.Settings
	// Edition is the game's latest that everyone in the room has.
	Edition int
	// Players counts the seats that are taken.
	Players int
	Set     func(party.Settings)
}

// OwnChoice is a row of the lobby.
type OwnChoice struct {
	Label  text.ID
	Values []text.ID
}

// OnlineMatch has the window for one match. It may be Scenic, and Pausable.
type OnlineMatch interface {
	// Content, Keys and Act are those of a Page. While there is a panel, Keys is nil and Act steers that.
	Content() fyne.CanvasObject
	Keys() keys.Table
	Act(input.Event) bool
	// The match goes on, whatever has the player's attention.
	Interruptible
	Attend()
	SettingsChanged()

	// Cover, UpdateCover and Uncover show the lobby's panels over the play, as a ui.Cover does.
	Cover(ui.Panel)
	UpdateCover(ui.Panel)
	Uncover()

	// Follow is called many times a second, also while another page shows.
	Follow(party.Status) Moment
	// Panel is for a break and for the end: a title, figures, and the game's own options. The lobby adds the rest.
	Panel() ui.Panel
	// Hints are the foot of the match's menu.
	Hints() []fyne.CanvasObject
	// Close is the last call, whether the match is over or not.
	Close()
}

// Pausable is an OnlineMatch that is told when its room's clock stops, which only a room of one person does.
type Pausable interface {
	SetPaused(bool)
}

// Moment is where a match stands, as the player should see it.
type Moment uint8

// The moments.
const (
	InPlay Moment = iota
	AtBreak
	Over
)

// PlayOnline is the Event that goes to the player's room, or else to where one is made or joined for a game.
type PlayOnline struct {
	Game ID
	// Alone makes a room at once, with no network, some Bots, and Settings unless they are nil.
	Alone    bool
	Settings party.Settings
	Bots     []party.Strength
}

func (PlayOnline) event() {}

// BotStrengths names each party.Strength.
var BotStrengths = [...]text.ID{party.Easy: "shared.easy", party.Medium: "shared.medium", party.Hard: "shared.hard"}

// MemberName is what a member of a room is called.
func MemberName(m party.Member) string {
	number := text.Values{"Number": text.Number(m.Number)}
	switch {
	case m.Bot:
		return text.Fill("shared.bot", number)
	case m.Name != "":
		return m.Name
	case m.Number == 0:
		return text.Get("online.watcher")
	}
	return text.Fill("shared.player", number)
}
