package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

const commandKey = fyne.KeyModifierSuper

// macKeys stand beside the F keys, which a Mac's keyboard gives only with Fn.
var macKeys = map[keys.Action]desktop.CustomShortcut{
	screen.New:        {KeyName: fyne.KeyN, Modifier: commandKey},
	screen.Colour:     {KeyName: fyne.KeyK, Modifier: commandKey},
	screen.Heroes:     {KeyName: fyne.KeyL, Modifier: commandKey},
	screen.ShowHelp:   {KeyName: fyne.KeyI, Modifier: commandKey},
	screen.FullScreen: {KeyName: fyne.KeyF, Modifier: commandKey | fyne.KeyModifierControl},
	screen.Launcher:   {KeyName: fyne.Key0, Modifier: commandKey | fyne.KeyModifierAlt},
	screen.Switch(0):  {KeyName: fyne.Key1, Modifier: commandKey | fyne.KeyModifierAlt},
	screen.Switch(1):  {KeyName: fyne.Key2, Modifier: commandKey | fyne.KeyModifierAlt},
	screen.Switch(2):  {KeyName: fyne.Key3, Modifier: commandKey | fyne.KeyModifierAlt},
}

// editingKeys must get past the menu, which sees a key first, to a text field. The window's own handler runs them.
var editingKeys = []fyne.KeyName{fyne.KeyA, fyne.KeyC, fyne.KeyV, fyne.KeyX, fyne.KeyY, fyne.KeyZ}

// macItems makes the items of a menu of macOS, whose own first menu has Quit.
func (s *Shell) macItems(commands []screen.Command) (items []*fyne.MenuItem) {
	table := s.keyTable()
	commands = slices.DeleteFunc(slices.Clone(commands), func(command screen.Command) bool { return command.Action == screen.Exit })
	return s.menuItems(commands, func(command screen.Command, item *fyne.MenuItem) {
		if item.Shortcut = macShortcut(command.Action, table); item.Label == text.Get("menu.about") {
			item.Label = "About" // by which alone Fyne knows it, and gives it the place and the name of the system's own
		}
	})
}

// macShortcut is nil, or a key with Command. The menu would take a plain key from the games and from text fields.
func macShortcut(action keys.Action, table keys.Table) fyne.Shortcut {
	for _, key := range table.Keys(action) {
		if key.Control && !slices.Contains(editingKeys, key.Name) {
			return &desktop.CustomShortcut{KeyName: key.Name, Modifier: commandKey}
		}
	}
	shortcut, ok := macKeys[action]
	if _, taken := table.Action(keys.Key{Name: shortcut.KeyName, Control: true}); !ok || taken && shortcut.Modifier == commandKey {
		return nil
	}
	return &shortcut
}

// macMenuWasOpen is asked before each frame. A menu of macOS takes no focus of Fyne's, but holds up
// the whole window while it is open, so its sign is a long wait since the last frame.
func (s *Shell) macMenuWasOpen() bool {
	const longWait = 300 * time.Millisecond
	return s.MacMenu && s.Clock.Now().Sub(s.lastFrame) > longWait
}
