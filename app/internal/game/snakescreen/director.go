package snakescreen

import (
	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/snake"
)

// page is one panel of the start screen.
type page uint8

const (
	mainPage page = iota
	practicePage
	matchPage
	endlessPage
	levelsPage
)

// director implements action.Director.
type director struct {
	tools    *action.Tools
	settings settings
	page     page
	// focus is the option that the next panel highlights, or -1 for its usual one.
	focus int
	// custom is the player's own level, while one is open.
	custom *customLevel
}

func newDirector(tools *action.Tools) *director {
	return &director{tools: tools, settings: stored.Get(tools.Host.Settings).mended(), focus: -1}
}

// change stores the settings as an edit leaves them.
func (d *director) change(edit func(*settings)) {
	edit(&d.settings)
	d.settings = d.settings.mended()
	stored.Set(d.tools.Host.Settings, d.settings)
	d.tools.Host.Tell(screen.MenuChanged{})
}

func (d *director) show(p page) {
	d.tools.Tell(action.ToStart{First: func() {
		if d.page = p; p == endlessPage || p == levelsPage {
			d.custom = nil
		}
	}})
}

// showAgain rebuilds the page and the board behind it, with the same option highlighted.
func (d *director) showAgain(focus int) {
	d.focus = focus
	d.tools.Tell(action.ToStart{})
}

func (d *director) practiceLevel() int { return min(d.settings.PracticeLevel, d.reached()) }

func (d *director) plainSetup() setup {
	return setup{people: 1, config: snake.Config{Rules: snake.LatestRules, Mode: d.settings.Mode, Speed: d.settings.Speed}}
}

// usualSetup is the game that the present page would start.
func (d *director) usualSetup() setup {
	s := d.plainSetup()
	switch d.page {
	case practicePage:
		s.config.Mode, s.config.Practice, s.config.Level = snake.TwoHands, true, d.practiceLevel()
		s.config.Pack = d.settings.Pack
	case levelsPage:
		s.config.Pack, s.config.Level, s.config.Single = d.settings.Pack, min(d.settings.Level, d.reached()), true
	case endlessPage:
		e := d.settings.Endless
		s.config.Endless, s.config.Walls, s.config.Mode = e.Size, e.Walls, e.Mode
	case matchPage:
		m := d.match()
		s.people, s.strength = m.People, m.Strength
		m.apply(&s.config, d.custom != nil)
	case mainPage:
	}
	if d.custom != nil {
		s.config.Custom, s.config.Pack, s.config.Level = d.custom.board, snake.FirstPack, d.custom.pace
	}
	return s
}

func (d *director) seats() int {
	if d.custom != nil {
		return d.custom.board.Seats()
	}
	return snake.MaxPlayers
}

func (d *director) playUsual() { d.tools.Host.Tell(d.Usual()) }

// Usual implements action.Director.
func (d *director) Usual() screen.Request { return d.request(d.usualSetup()) }

func (d *director) request(s setup) screen.Request { return d.tools.Host.Request(s, s.slot()) }

// Answer implements action.Director.
func (d *director) Answer(request screen.Request) action.Answer {
	switch asked := request.Setup.(type) {
	case setup:
		if asked.config.Single { // the map keeps up with Next Level
			d.change(func(s *settings) { s.Pack, s.Level = asked.config.Pack, asked.config.Level })
		}
		return newPlay(d.tools, asked, request.Seed).run()
	case customLevel:
		return action.ToStart{First: func() { d.custom, d.page = &asked, mainPage }}
	default:
		return action.ToStart{}
	}
}

// Backdrop implements action.Director.
func (d *director) Backdrop() action.Run {
	return newPlay(d.tools, d.usualSetup(), d.tools.Host.Seeds.Next()).preview()
}

// List implements action.Director.
func (d *director) List() string {
	switch d.page {
	case endlessPage:
		return listOf(d.usualSetup().config).Key
	case levelsPage:
		return listOf(d.wholePack().config).Key
	default:
		return listOf(d.plainSetup().config).Key
	}
}

// StartPanel implements action.Director.
func (d *director) StartPanel() ui.Panel {
	panel := [...]func() ui.Panel{
		mainPage: d.mainPanel, practicePage: d.practicePanel, matchPage: d.matchPanel, endlessPage: d.endlessPanel, levelsPage: d.levelsPanel,
	}[d.page]()
	if d.focus >= 0 {
		panel.Default, d.focus = d.focus, -1
	}
	return panel
}

// Modes implements action.Director.
func (d *director) Modes() (commands []screen.Command) {
	for _, mode := range modes {
		commands = append(commands, screen.Command{
			Kind: screen.Choice, Label: modeName(mode), Checked: d.page == mainPage && d.settings.Mode == mode,
			Run: func() {
				d.tools.Tell(action.ToStart{First: func() {
					d.page = mainPage
					d.change(func(s *settings) { s.Mode = mode })
				}})
			},
		})
	}
	commands = append(commands,
		screen.Command{Label: text.Get("endless.more"), Checked: d.page == endlessPage, Run: func() { d.show(endlessPage) }},
		screen.Command{Label: text.Get("packs.more"), Checked: d.page == levelsPage, Run: func() { d.show(levelsPage) }},
		screen.Command{Label: text.Get("shared.practice-more"), Checked: d.page == practicePage, Run: func() { d.show(practicePage) }},
	)
	if d.seats() > 1 {
		commands = append(commands, screen.Command{
			Label: text.Get("snake.match-more"), Checked: d.page == matchPage, Run: func() { d.show(matchPage) },
		})
	}
	return append(commands,
		screen.Command{Label: text.Get("editor.library-more"), Run: d.openMyLevels},
		screen.Command{Label: text.Get("online.play"), Run: d.playOnline},
	)
}

// Options implements action.Director.
func (d *director) Options() []screen.Command { return nil }
