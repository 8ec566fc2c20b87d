package shell

import (
	"recess/app/internal/dialog/help"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/app/internal/page/viewer"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

type menu struct {
	title    text.ID
	commands []screen.Command
}

var separator screen.Command

// menus describes the menu bar as things stand. Keys run the same commands.
func (s *Shell) menus() []menu {
	menus := []menu{{"menu.game", s.gameMenu()}, {"menu.file", s.fileMenu()}, {"menu.options", s.optionsMenu()}}
	if assistant, ok := s.page.(screen.Assistant); ok {
		menus = append(menus, menu{"menu.assist", assistant.AssistCommands()})
	}
	return append(menus, menu{"menu.switch", s.switchMenu()}, menu{"menu.help", []screen.Command{
		{Label: text.Get("menu.help-page"), Action: screen.ShowHelp, Run: s.showHelp},
		{Label: text.Get("menu.about"), Run: func() { help.About(s.host.Dialogs, s.app.Metadata().Version) }},
	}})
}

func (s *Shell) showHelp() {
	if _, ok := s.viewing(); ok {
		help.ShowOverReplay(s.host, s.game(), viewer.Keys())
	} else {
		help.Show(s.host, s.game())
	}
}

func (s *Shell) gameMenu() []screen.Command {
	inColour := !settings.Monochrome.Get(s.host.Settings)
	colour := screen.Command{Kind: screen.OnOff, Label: text.Get("menu.colour"), Action: screen.Colour, Checked: inColour, Run: func() {
		settings.Monochrome.Set(s.host.Settings, inColour)
		s.applySettings()
	}}
	exit := screen.Command{Label: text.Get("menu.exit"), Action: screen.Exit, DesktopOnly: true, Run: s.exit}
	if v, ok := s.viewing(); ok {
		return append(s.viewerCommands(v), separator, colour, separator, exit)
	}
	if annex, ok := s.annex(); ok {
		return append(annex.Commands(), separator, colour, separator, exit)
	}
	current, ok := s.page.(screen.Screen)
	if !ok {
		return []screen.Command{colour, separator, exit}
	}

	commands := []screen.Command{{Label: text.Get("menu.new"), Action: screen.New, Run: current.NewGame}, separator}
	for i, mode := range current.Modes() {
		if mode.Action == "" {
			mode.Action = screen.Mode(i)
		}
		commands = append(commands, mode)
	}
	// Opening the menu pauses an action game. The item acts on the state that it shows, so that Pause never resumes.
	paused := current.Paused()
	return append(commands, separator,
		screen.Command{Label: text.Get("menu.pause"), Action: screen.Pause, Checked: paused, Run: func() { current.SetPaused(!paused) }},
		colour, separator,
		screen.Command{Label: text.Get("menu.heroes"), Action: screen.Heroes, Run: current.ShowHeroes},
		s.statisticsCommand(),
		separator, exit,
	)
}

func (s *Shell) optionsMenu() (commands []screen.Command) {
	if current, ok := s.page.(screen.Screen); ok && len(current.Options()) > 0 {
		commands = append(current.Options(), separator)
	}
	full := s.window.FullScreen()
	return append(commands, screen.Command{
		Label: text.Get("menu.settings"), Action: screen.ShowSettings, Run: s.showSettings,
	}, screen.Command{
		Label: text.Get("menu.full-screen"), Action: screen.FullScreen, Kind: screen.OnOff, Checked: full, DesktopOnly: true,
		Run: func() {
			fullScreen.Set(s.host.Settings, !full)
			s.setFullScreen(!full)
		},
	})
}

func (s *Shell) switchMenu() []screen.Command {
	item := func(label text.ID, action keys.Action, id screen.ID) screen.Command {
		return screen.Command{Label: text.Get(label), Action: action, Checked: s.id == id, Run: func() { s.bringUp(id) }}
	}
	commands := []screen.Command{item("menu.launcher", screen.Launcher, launcherID), separator}
	for i, game := range s.Games {
		commands = append(commands, item(game.Name, screen.Switch(i), game.ID))
	}
	if label, ok := s.lobby.WayBack(); ok && !s.inLobby() {
		commands = append(commands, screen.Command{Label: label, Run: s.showLobby})
	}
	return append(commands, s.dailyCommands()...)
}

// run does a command. Under a dialog only a few work, and New closes the dialog first.
func (s *Shell) run(command screen.Command) {
	if s.host.Dialogs.Open() {
		switch command.Action {
		case screen.New:
			s.host.Dialogs.DismissAll()
		case screen.Exit, screen.Colour, screen.FullScreen:
		default:
			return
		}
	}
	s.lastFrame = s.Clock.Now() // what was chosen from a Mac's menu is not to be paused for that menu
	command.Run()
	s.rebuildMenu()
}
