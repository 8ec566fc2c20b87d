package screen

import (
	"strconv"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/widgets/keys"
)

// The actions that all games share.
const (
	New          keys.Action = "app.new"
	Pause        keys.Action = "app.pause"
	Colour       keys.Action = "app.colour"
	Heroes       keys.Action = "app.heroes"
	Statistics   keys.Action = "app.statistics"
	ShowSettings keys.Action = "app.settings"
	OpenFile     keys.Action = "app.open"
	Exit         keys.Action = "app.exit"
	FullScreen   keys.Action = "app.full-screen"
	Launcher     keys.Action = "app.launcher"
	ShowHelp     keys.Action = "app.help"
	Menu         keys.Action = "app.menu"
	// PageButtons moves keys and pads from the play to the buttons around it, and back.
	PageButtons keys.Action = "app.page-buttons"
)

// Mode is the action that chooses one of the Modes of the game on screen, counted from 0.
func Mode(index int) keys.Action { return keys.Action("app.level-" + strconv.Itoa(index+1)) }

// Switch is the action that switches to a game, counted from 0.
func Switch(index int) keys.Action { return keys.Action("app.game-" + strconv.Itoa(index+1)) }

// SharedKeys returns the shared actions with their standard keys, for an app with so many games.
func SharedKeys(games int) keys.Table {
	table := keys.Table{
		keys.Bind(ShowHelp, fyne.KeyF1),
		keys.Bind(New, fyne.KeyF2),
		keys.Bind(Colour, fyne.KeyF3),
		keys.Bind(Heroes, fyne.KeyF4),
		keys.Bind(Launcher, fyne.KeyF5),
		keys.Bind(FullScreen, fyne.KeyF11),
		keys.Bind(Pause, fyne.KeyP, fyne.KeyEscape).On(keys.Start),
		keys.Bind(Menu, fyne.KeyF10).On(keys.Select),
		keys.Bind(PageButtons, fyne.KeyTab).On(keys.LeftStickClick),
		keys.BindControl(Statistics, fyne.KeyT),
		keys.BindControl(ShowSettings, fyne.KeyComma),
		keys.BindControl(OpenFile, fyne.KeyO),
		keys.BindControl(Exit, fyne.KeyQ),
	}
	for i, key := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4} {
		table = append(table, keys.BindControl(Mode(i), key))
	}
	for i, key := range []fyne.KeyName{fyne.KeyF6, fyne.KeyF7, fyne.KeyF8, fyne.KeyF9}[:min(games, 4)] {
		table = append(table, keys.Bind(Switch(i), key))
	}
	return table
}

// ActionText says what an action does. The catalogues have every action's name under its own.
func ActionText(action keys.Action) text.ID { return text.ID("action." + action) }

// ActionName is ActionText in the player's language.
func ActionName(action keys.Action) string { return text.Get(ActionText(action)) }

// KeySet is the keys of one way to play a game. Two sets may give one key different meanings.
type KeySet struct {
	Name text.ID
	Keys keys.Table
}

// KeySets returns all of a game's own keys.
func (g Game) KeySets() []KeySet {
	return append([]KeySet{{Name: g.Name, Keys: g.Keys}}, g.OtherKeys...)
}

// AllKeys returns the keys of all sets in one table.
func (g Game) AllKeys() (table keys.Table) {
	for _, set := range g.KeySets() {
		table = append(table, set.Keys...)
	}
	return table
}
