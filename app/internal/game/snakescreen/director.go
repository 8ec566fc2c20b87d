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
)

// director implements action.Director.
type director struct {
	stage    *action.Stage
	settings settings
	page     page
	// focus is the option that the next panel highlights, or -1 for its usual one.
	focus int
	// custom is the player's own level, while one is open.
	custom *customLevel
}

func newDirector(stage *action.Stage) *director {
	return &director{stage: stage, settings: stored.Get(stage.Host.Settings).mended(), focus: -1}
}

// change stores the settings as an edit leaves them.
func (d *director) change(edit func(*settings)) {
	edit(&d.settings)
	d.settings = d.settings.mended()
	stored.Set(d.stage.Host.Settings, d.settings)
	d.stage.Host.MenuChanged()
}

func (d *director) show(p page) {
	d.page = p
	d.stage.ShowStart()
}

// showAgain rebuilds the page and the board behind it, with the same option highlighted.
func (d *director) showAgain(focus int) {
	d.focus = focus
	d.stage.ShowStart()
}

func (d *director) reached() int { return clamp(reached.Get(d.stage.Host.Settings), 1, snake.Levels) }

func (d *director) practiceLevel() int { return min(d.settings.PracticeLevel, d.reached()) }

// usualSetup is the game that the present page would start.
func (d *director) usualSetup() setup {
	s := setup{people: 1, config: snake.Config{Mode: d.settings.Mode, Speed: d.settings.Speed}}
	switch d.page {
	case practicePage:
		s.config.Mode, s.config.Practice, s.config.Level = snake.TwoHands, true, d.practiceLevel()
	case matchPage:
		m := d.match()
		s.people, s.strength = m.People, m.Strength
		s.config.Mode, s.config.Players, s.config.Level, s.config.Rounds = m.Mode, m.People+m.Bots, m.Level, m.Rounds
	case mainPage:
	}
	if d.custom != nil {
		s.config.Custom, s.config.Level = d.custom.board, d.custom.pace
	}
	return s
}

func (d *director) match() matchSetup {
	m := d.settings.Match
	if ui.OnPhone() { // a restored backup may ask for two, who need a keyboard
		m.People = 1
	}
	return m.fitted(d.seats())
}

func (d *director) seats() int {
	if d.custom != nil {
		return d.custom.board.Seats()
	}
	return snake.MaxPlayers
}

func (d *director) playUsual() { d.stage.Play(d.Usual()) }

// Usual implements action.Director.
func (d *director) Usual() action.Starter { return d.starter(d.usualSetup()) }

func (d *director) starter(s setup) action.Starter {
	return func(seed uint64) action.Run { return newPlay(d.stage, s, seed).run() }
}

// Backdrop implements action.Director.
func (d *director) Backdrop() action.Run {
	return newPlay(d.stage, d.usualSetup(), d.stage.Host.Seed()).preview()
}

// Board implements action.Director.
func (d *director) Board() string { return boards[d.settings.Mode][d.settings.Speed].Key }

// StartPanel implements action.Director.
func (d *director) StartPanel() ui.Panel {
	panel := [...]func() ui.Panel{mainPage: d.mainPanel, practicePage: d.practicePanel, matchPage: d.matchPanel}[d.page]()
	if d.focus >= 0 {
		panel.Default, d.focus = d.focus, -1
	}
	return panel
}

// Levels implements action.Director.
func (d *director) Levels() (commands []screen.Command) {
	online := d.stage.Session() != nil
	for _, mode := range modes {
		commands = append(commands, screen.Command{
			Label: modeName(mode), Checked: !online && d.page == mainPage && d.settings.Mode == mode,
			Run: func() {
				d.change(func(s *settings) { s.Mode = mode })
				d.show(mainPage)
			},
		})
	}
	commands = append(commands, screen.Command{Label: text.Get("online.play"), Checked: online, Run: d.playOnline}, screen.Command{
		Label: text.Get("snake.practice-more"), Checked: d.page == practicePage, Run: func() { d.show(practicePage) },
	})
	if d.seats() > 1 {
		commands = append(commands, screen.Command{
			Label: text.Get("snake.match-more"), Checked: d.page == matchPage, Run: func() { d.show(matchPage) },
		})
	}
	return commands
}

// Options implements action.Director.
func (d *director) Options() []screen.Command { return nil }
