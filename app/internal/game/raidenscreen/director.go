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
	reachedSetting  = prefs.Setting[landmark]{Key: "raiden.reached", Default: landmark{Mission: 1}}
)

// landmark is a place that can be practised: the start of a mission, or its boss.
type landmark struct {
	Mission int  `json:"mission"`
	Boss    bool `json:"boss"`
}

func (l landmark) beyond(other landmark) bool {
	return l.Mission > other.Mission || (l.Mission == other.Mission && l.Boss && !other.Boss)
}

type director struct {
	tools *action.Tools
	// field is the one on the display.
	field *raidenfield.Field
	demos uint64
	// practiceNext makes the next start screen open at Practice.
	practiceNext bool
}

func (d *director) settings() prefs.Store { return d.tools.Host.Settings }

// config is the game that the start screen has chosen.
func (d *director) config() raiden.Config {
	config := raiden.Config{Rules: raiden.LatestRules, Difficulty: raiden.Normal, Fighters: 1}
	if !ui.OnPhone() { // the second player needs a keyboard
		config.Fighters = min(max(playersSetting.Get(d.settings()), 1), raiden.MaxFighters)
	}
	mode := modeSetting.Get(d.settings())
	if i := slices.IndexFunc(lists[0][:], func(b action.List) bool { return b.Key == mode }); i >= 0 {
		config.Difficulty = raiden.Difficulty(i)
	}
	return config
}

func listOf(config raiden.Config) string { return lists[config.Fighters-1][config.Difficulty].Key }

func (d *director) List() string { return listOf(d.config()) }
func (d *director) Usual() screen.Request {
	return d.tools.Host.Request(setup(d.config()), screen.MainSlot)
}

// setup is the screen.Setup of Raiden. The request has the seed.
type setup raiden.Config

func (setup) Game() screen.ID { return gameID }

func (d *director) Modes() (commands []screen.Command) {
	chosen := d.config().Difficulty
	for difficulty, list := range lists[0] {
		commands = append(commands, screen.Command{Kind: screen.Choice, Label: text.Get(list.Name), Checked: raiden.Difficulty(difficulty) == chosen, Run: func() {
			d.tools.Tell(action.ToStart{First: func() { modeSetting.Set(d.settings(), list.Key) }})
		}})
	}
	return append(commands, screen.Command{Label: text.Get("raiden.practice-menu"), Run: func() {
		d.tools.Tell(action.ToStart{First: func() { d.practiceNext = true }})
	}})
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
	if d.practiceNext {
		d.practiceNext = false
		return d.practicePanel(d.reached().Mission, false)
	}
	return d.startPanel(0)
}

func (d *director) startPanel(highlighted int) ui.Panel {
	const difficultyRow, playersRow, practiceRow = 1, 2, 3
	config := d.config()
	var difficulties []string
	for _, list := range lists[0] {
		difficulties = append(difficulties, text.Get(list.Name))
	}
	// The best result and the keys follow both settings.
	changed := func(row int) {
		d.tools.Tell(action.PanelChanged{Panel: d.startPanel(row)})
		d.tools.Host.Tell(screen.MenuChanged{})
	}
	panel := ui.Panel{
		Title: text.Get("raiden.name"), Aside: true, Default: highlighted, Below: d.tools.KeyHints(d.hints(config.Fighters)...),
		Options: []ui.Option{
			{Label: text.Get("raiden.play"), Note: d.tools.Best(d.List()), Run: func() { d.tools.Host.Tell(d.Usual()) }},
			difficultyRow: {Label: text.Get("raiden.difficulty"), Values: difficulties, Selected: int(config.Difficulty), Changed: func(i int) {
				modeSetting.Set(d.settings(), lists[0][i].Key)
				changed(difficultyRow)
			}},
			playersRow: {
				Label: text.Get("raiden.players"), Values: []string{text.Number(1), text.Number(2)}, Selected: config.Fighters - 1,
				Changed: func(i int) {
					playersSetting.Set(d.settings(), i+1)
					changed(playersRow)
				},
			},
			practiceRow: {Label: text.Get("raiden.practice-menu"), Run: d.openPractice},
		},
	}
	if ui.OnPhone() {
		panel.Options = slices.Delete(panel.Options, playersRow, playersRow+1)
	}
	return panel
}

func (d *director) reached() landmark {
	reached := reachedSetting.Get(d.settings())
	reached.Mission = min(max(reached.Mission, 1), raiden.Missions)
	return reached
}

// reach opens a place for practice.
func (d *director) reach(place landmark) {
	if place.Mission <= raiden.Missions && place.beyond(d.reached()) {
		reachedSetting.Set(d.settings(), place)
	}
}

// openPractice offers the last mission reached, for Enter to start.
func (d *director) openPractice() { d.showPractice(d.reached().Mission, false) }

func (d *director) showPractice(mission int, choosing bool) {
	d.tools.Tell(action.PanelChanged{Panel: d.practicePanel(mission, choosing)})
}

func (d *director) practicePanel(mission int, choosing bool) ui.Panel {
	reached := d.reached()
	var names []string
	for i, name := range missionNames[:reached.Mission] {
		names = append(names, text.Numbered(i+1, name))
	}
	practise := func(bossOnly bool) func() {
		config := d.config()
		config.Practice = raiden.Practice{Mission: mission, BossOnly: bossOnly}
		return func() { d.tools.Host.Tell(d.tools.Host.Request(setup(config), screen.PracticeSlot)) }
	}
	back := func() { d.tools.Tell(action.PanelChanged{Panel: d.StartPanel()}) }
	options := []ui.Option{{Label: text.Get("raiden.practise-mission"), Run: practise(false)}}
	if !(landmark{Mission: mission, Boss: true}).beyond(reached) {
		options = append(options, ui.Option{Label: text.Get("raiden.practise-boss"), Note: text.Get(bossNames[mission-1]), Run: practise(true)})
	}
	panel := ui.Panel{
		Title: text.Get("raiden.practice"), Aside: true, Subtitle: text.Get("raiden.practice-note"), Back: back,
		Below: d.tools.KeyHints(d.hints(d.config().Fighters)...),
		Options: append(options,
			ui.Option{Label: text.Get("raiden.mission"), Values: names, Selected: mission - 1, Changed: func(i int) { d.showPractice(i+1, true) }},
			ui.Option{Label: text.Get("button.back"), Run: back},
		),
	}
	if choosing {
		panel.Default = len(options)
	}
	return panel
}
