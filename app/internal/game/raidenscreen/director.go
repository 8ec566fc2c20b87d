package raidenscreen

import (
	"slices"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/widgets/raidenfield"
)

var (
	modeSetting     = prefs.Setting[string]{Key: "raiden.mode", Default: "normal"}
	playersSetting  = prefs.Setting[int]{Key: "raiden.players", Default: 1}
	shakeSetting    = prefs.Setting[bool]{Key: "raiden.shake", Default: true}
	flashesSetting  = prefs.Setting[bool]{Key: "raiden.flashes", Default: true}
	autofireSetting = prefs.Setting[bool]{Key: "raiden.autofire"}
)

type director struct {
	tools *action.Tools
	// field is the one on the display.
	field *raidenfield.Field
	demos uint64
	// practiceFrom is the place that is chosen, while the start screen is at Practice.
	practiceFrom *landmark
	// rowNext is the row that the next start screen highlights, and shown the player whose craft the demo flies.
	rowNext, shown int
}

func (d *director) settings() prefs.Store { return d.tools.Host.Settings }

// config is the game that the start screen has chosen.
func (d *director) config() raiden.Config {
	players, chosen := 1, modeSetting.Get(d.settings())
	if !ui.OnPhone() { // the second player needs a keyboard
		players = min(max(playersSetting.Get(d.settings()), 1), raiden.MaxFighters)
	}
	config := modes[raiden.Normal].config(players)
	if i := slices.IndexFunc(modes[:], func(m mode) bool { return m.key == chosen }); i >= 0 {
		config = modes[i].config(players)
	}
	for player := range players {
		config.Crafts[player] = d.craft(player)
	}
	return config
}

func (d *director) List() string { return listOf(d.config()) }
func (d *director) Usual() screen.Request {
	return d.tools.Host.Request(setup(d.config()), screen.MainSlot)
}

// setup is the screen.Setup of Raiden. The request has the seed.
type setup raiden.Config

func (setup) Game() screen.ID { return gameID }

func (d *director) Modes() (commands []screen.Command) {
	chosen := modeOf(d.config())
	for i, m := range modes {
		commands = append(commands, screen.Command{Kind: screen.Choice, Label: text.Get(m.lists[0]), Checked: i == chosen, Run: func() {
			d.tools.Tell(action.ToStart{First: func() {
				modeSetting.Set(d.settings(), m.key)
				d.practiceFrom = nil
			}})
		}})
	}
	return append(commands, screen.Command{Label: text.Get("shared.practice-more"), Run: func() {
		d.tools.Tell(action.ToStart{First: d.turnToPractice})
	}}, screen.Command{Label: text.Get("online.play"), Run: d.playOnline})
}

func (d *director) Options() []screen.Command {
	apply := func() { applyOptions(d.settings(), d.field) }
	autofire := screen.ToggleCommand("raiden.autofire", autofireSetting, d.settings(), func() {
		apply()
		d.tools.Host.Tell(screen.SettingsChanged{}) // for the list of keys
	})
	autofire.DesktopOnly = true // a finger always has it
	return []screen.Command{
		autofire,
		screen.ToggleCommand("raiden.shake", shakeSetting, d.settings(), apply),
		screen.ToggleCommand("raiden.flashes", flashesSetting, d.settings(), apply),
	}
}

func applyOptions(settings prefs.Store, field *raidenfield.Field) {
	field.SetAutofire(autofireSetting.Get(settings))
	field.SetShake(shakeSetting.Get(settings))
	field.SetFlashes(flashesSetting.Get(settings))
}

func (d *director) StartPanel() ui.Panel {
	if d.practiceFrom != nil {
		return d.practicePanel(0)
	}
	row := d.rowNext
	d.rowNext = 0
	return d.startPanel(row)
}

func (d *director) showStartPanel() { d.tools.Tell(action.PanelChanged{Panel: d.StartPanel()}) }

func (d *director) startPanel(highlighted int) ui.Panel {
	const modeRow, playersRow = 1, 2
	config := d.config()
	// The best result and the keys follow the settings.
	changed := func(row int) {
		d.tools.Tell(action.PanelChanged{Panel: d.startPanel(row)})
		d.tools.Host.Tell(screen.MenuChanged{})
	}
	options := []ui.Option{
		{Label: text.Get("shared.play"), Note: d.tools.Best(d.List()), Run: func() { d.tools.Host.Tell(d.Usual()) }},
		modeRow: d.modeOption(config, func() { changed(modeRow) }),
	}
	if !ui.OnPhone() { // before the rows that it adds, so that it stays under the pointer
		options = append(options, d.playersOption(config, func() { changed(playersRow) }))
	}
	for player := range config.Fighters {
		label, row := playerNames[player], len(options)
		if config.Fighters == 1 {
			label = "raiden.fighter"
		}
		// A new demo shows the craft at work.
		options = append(options, d.craftOption(label, player, func() {
			d.tools.Tell(action.ToStart{First: func() { d.rowNext, d.shown = row, player }})
		}))
	}
	return ui.Panel{
		Title: text.Get("raiden.name"), Form: ui.Slim, Default: highlighted,
		Below: d.tools.Host.BriefFoot(kind().Game.AllKeys(), hints(d.settings(), config.Fighters)...),
		Options: append(options,
			ui.Option{Label: text.Get("shared.practice-more"), Run: func() {
				d.turnToPractice()
				d.showStartPanel()
			}},
			ui.Option{Label: text.Get("online.play"), Run: d.playOnline, Beside: true},
		),
	}
}

func (d *director) modeOption(config raiden.Config, changed func()) ui.Option {
	option := ui.Option{Label: text.Get("shared.mode"), Selected: modeOf(config), Changed: func(i int) {
		modeSetting.Set(d.settings(), modes[i].key)
		changed()
	}}
	for _, m := range modes {
		option.Values = append(option.Values, text.Get(m.lists[0]))
	}
	return option
}

func (d *director) playersOption(config raiden.Config, changed func()) ui.Option {
	return ui.Option{
		Label: text.Get("shared.players"), Values: []string{text.Number(1), text.Number(2)}, Selected: config.Fighters - 1,
		Changed: func(i int) {
			playersSetting.Set(d.settings(), i+1)
			changed()
		},
	}
}
