package shell

import (
	"embed"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

//go:embed icons
var icons embed.FS

func icon(name string) fyne.Resource { return ui.IconIn(icons, name) }

// tile is a command with a picture.
type tile struct {
	screen.Command
	icon fyne.Resource
}

// sheet is the table of the menus, sorted by what each command is on a phone.
type sheet struct {
	// modes are what to play, and tiles the few things that are wanted often.
	modes []screen.Command
	tiles []tile
	// settings are the page's own switches and choices, and more is all the rest.
	settings, more []screen.Command
}

// offered returns the commands that this device has.
func offered(commands []screen.Command) (kept []screen.Command) {
	for _, command := range commands {
		if command.Items = offered(command.Items); !command.DesktopOnly || !ui.OnPhone() {
			kept = append(kept, command)
		}
	}
	return kept
}

func isSetting(command screen.Command) bool {
	if command.Kind == screen.SubmenuKind {
		return slices.ContainsFunc(command.Items, isSetting)
	}
	return command.Kind != screen.Once
}

// sortMenus finds a place for every command, so that a new one needs nothing here.
func (s *Shell) sortMenus() (sorted sheet) {
	current, playing := s.page.(screen.Screen)
	if playing {
		sorted.modes = offered(current.Modes())
	} else if s.id != launcherID { // an annex has its own commands in that place
		sorted.modes = slices.DeleteFunc(offered(s.gameMenu()), func(c screen.Command) bool { return s.hasOwnPlace(c.Action) })
	}
	known := map[keys.Action]screen.Command{}
	var own []tile
	for _, m := range s.menus() {
		commands := offered(m.commands)
		if !slices.Contains([]text.ID{"menu.game", "menu.file", "menu.options", "menu.switch", "menu.help"}, m.title) {
			own = append(own, tile{screen.Submenu(text.Get(m.title), commands...), icon("bulb")})
			continue
		}
		for _, command := range append(commands, separator) {
			isMode := m.title == "menu.game" && slices.ContainsFunc(sorted.modes, func(mode screen.Command) bool { return mode.Label == command.Label })
			switch {
			case command.IsSeparator():
				sorted.more = append(sorted.more, command)
			case isMode || s.hasOwnPlace(command.Action):
				known[command.Action] = command
			case m.title == "menu.options" && isSetting(command) && ui.OnPhone():
				sorted.settings = append(sorted.settings, command)
			default:
				sorted.more = append(sorted.more, command)
			}
		}
	}
	sorted.tiles = s.tiles(known, own, sorted.more)
	return sorted
}

// hasOwnPlace reports whether an action is a tile, a button of the bar, a card of the launcher or a row of Settings.
func (s *Shell) hasOwnPlace(action keys.Action) bool {
	for i := range s.Games {
		if action == screen.Switch(i) {
			return true
		}
	}
	return action == screen.Colour && ui.OnPhone() || slices.Contains([]keys.Action{
		screen.New, screen.Heroes, screen.Statistics, screen.ShowSettings, screen.ShowHelp, screen.Launcher, screen.Pause,
	}, action)
}

func (s *Shell) tiles(known map[keys.Action]screen.Command, own []tile, more []screen.Command) (tiles []tile) {
	add := func(action keys.Action, label text.ID, picture fyne.Resource) {
		if command, ok := known[action]; ok {
			command.Label = text.Get(label)
			tiles = append(tiles, tile{command, picture})
		}
	}
	add(screen.New, "panel.new-game", theme.ViewRefreshIcon())
	tiles = append(tiles, own...)
	add(screen.Heroes, "phone.heroes", icon("cup"))
	add(screen.Statistics, "statistics.title", icon("bars"))
	if s.id != launcherID {
		add(screen.Launcher, "menu.launcher", theme.GridIcon())
		add(screen.ShowHelp, "menu.help", theme.HelpIcon())
	}
	add(screen.ShowSettings, "settings.title", theme.SettingsIcon())
	return append(tiles, tile{screen.Submenu(text.Get("phone.more"), more...), theme.MoreHorizontalIcon()})
}

// showSheet shows what to play, and a few actions.
func (s *Shell) showSheet() {
	const gap, width = 6, 440
	sorted, title := s.sortMenus(), s.pageTitle()
	if s.id == launcherID {
		body := ui.Column(0, s.rowOf(sorted.tiles[0].Command), s.rowsOf(sorted.more))
		s.host.Dialogs.Show(modal.Dialog{Title: text.Get("app.name"), Body: body, Width: width, Menu: true})
		return
	}
	modes, tiles := ui.Flow(gap), ui.Tiles()
	for _, mode := range sorted.modes {
		items := []screen.Command{mode}
		if mode.Kind == screen.GroupKind {
			items = mode.Items
		}
		for _, item := range slices.DeleteFunc(items, screen.Command.IsSeparator) {
			chip := ui.NewChip(item.Label, item.Note, func() { s.chooseFromSheet(item) })
			chip.SetOn(item.Checked || slices.ContainsFunc(screen.Leaves(item.Items), func(leaf screen.Command) bool { return leaf.Checked }))
			modes.Add(chip)
		}
	}
	for _, t := range sorted.tiles {
		tiles.Add(ui.NewTile(t.Label, t.icon, func() { s.chooseFromSheet(t.Command) }))
	}
	modes.Hidden = len(modes.Objects) == 0
	s.host.Dialogs.Show(modal.Dialog{Title: title, Body: ui.Column(2*gap, modes, tiles), Width: width, Menu: true})
}

func (s *Shell) chooseFromSheet(command screen.Command) {
	if command.Kind == screen.SubmenuKind {
		s.host.Dialogs.Show(modal.Dialog{Title: strings.TrimSuffix(command.Label, "…"), Body: s.rowsOf(command.Items), Width: 440, Menu: true})
		return
	}
	s.host.Dialogs.DismissAll()
	s.run(command)
}

func (s *Shell) rowsOf(commands []screen.Command) fyne.CanvasObject {
	rows, parted := ui.Column(0), false
	for _, command := range commands {
		if command.IsSeparator() {
			parted = len(rows.Objects) > 0
			continue
		}
		if parted {
			rows.Add(widget.NewSeparator())
		}
		rows.Add(s.rowOf(command))
		parted = false
	}
	return rows
}

func (s *Shell) rowOf(command screen.Command) fyne.CanvasObject {
	var mark fyne.CanvasObject
	switch {
	case command.Kind == screen.GroupKind:
		return ui.Column(0, ui.Strut(8), ui.Heading(command.Label), s.rowsOf(command.Items))
	case command.Kind == screen.SubmenuKind:
		mark = ui.Chevron()
	case command.Kind == screen.OnOff:
		mark = ui.NewSwitch(command.Checked)
	case command.Checked:
		mark = widget.NewIcon(theme.NewPrimaryThemedResource(theme.ConfirmIcon()))
	}
	return ui.NewListRow(command.Label, command.Note, mark, func() { s.chooseFromSheet(command) })
}

func (s *Shell) showSettings() {
	if !ui.OnPhone() {
		settings.Show(s.host, s.Games)
		return
	}
	games := s.Games
	if s.id != launcherID {
		games = []screen.Game{s.game()}
	}
	settings.ShowPage(s.host, games, func() []screen.Command { return s.sortMenus().settings })
}
