// Package raidenscreen puts Raiden Lite on the shared action screen.
package raidenscreen

import (
	"image"
	"slices"
	"time"

	"recess/app/internal/action"
	"recess/app/internal/heroes"
	"recess/app/internal/prefs"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/app/internal/ui"
	"recess/games/raiden"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/raidenfield"
)

type mode struct {
	action.Board
	difficulty raiden.Difficulty
}

var modes = []mode{
	{action.Board{Key: "easy", Name: "raiden.easy"}, raiden.Easy},
	{action.Board{Key: "normal", Name: "raiden.normal"}, raiden.Normal},
	{action.Board{Key: "hard", Name: "raiden.hard"}, raiden.Hard},
}

// Game describes Raiden Lite.
func Game() screen.Game {
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: "raiden", Name: "raiden.name", Tagline: "raiden.tagline",
			Poster: raidenfield.Poster, Keys: raidenfield.Keys(), Help: help(),
		},
		Boards: []action.Board{modes[0].Board, modes[1].Board, modes[2].Board},
		Direct: func(stage *action.Stage) action.Director { return director{stage} },
		Order:  storage.ByPoints,
		Columns: []heroes.Column{
			{Title: "status.score", Value: func(r storage.Result) string { return text.Number(r.Points) }},
			{Title: "status.stage", Value: func(r storage.Result) string { return text.Number(r.Levels + 1) }},
		},
		Feat:  func(r storage.Result) string { return text.Count("unit.points", r.Points) },
		Width: 540,
	})
}

var modeSetting = prefs.Setting[string]{Key: "raiden.mode", Default: "normal"}

type director struct {
	stage *action.Stage
}

func (d director) mode() mode {
	stored := modeSetting.Get(d.stage.Host.Settings)
	return modes[max(slices.IndexFunc(modes, func(m mode) bool { return m.Key == stored }), 0)]
}

func (d director) Board() string             { return d.mode().Key }
func (d director) Usual() action.Starter     { return d.starter(d.mode()) }
func (d director) Backdrop() action.Run      { return d.Usual()(d.stage.Host.Seed()) }
func (d director) Options() []screen.Command { return nil }

func (d director) Levels() (commands []screen.Command) {
	for _, m := range modes {
		commands = append(commands, screen.Command{Label: text.Get(m.Name), Checked: m == d.mode(), Run: func() {
			modeSetting.Set(d.stage.Host.Settings, m.Key)
			d.stage.ShowStart()
		}})
	}
	return commands
}

func (d director) StartPanel() ui.Panel {
	panel := ui.Panel{
		Title: text.Get("raiden.name"), Subtitle: text.Get("panel.start-prompt"),
		Default: slices.Index(modes, d.mode()), Below: d.stage.KeyHints(help().Keys...),
	}
	for _, m := range modes {
		panel.Options = append(panel.Options, ui.Option{Label: text.Get(m.Name), Note: d.stage.Best(m.Key), Run: func() {
			modeSetting.Set(d.stage.Host.Settings, m.Key)
			d.stage.Play(d.starter(m))
		}})
	}
	return panel
}

func (d director) starter(m mode) action.Starter {
	return func(seed uint64) action.Run {
		game := raiden.New(raiden.Config{Seed: seed, Difficulty: m.difficulty})
		field := raidenfield.New(game, func(event raiden.Event) {
			switch event.Kind {
			case raiden.MissionCleared:
				d.stage.Announce(text.Fill("raiden.stage-cleared", text.Values{"Stage": text.Number(game.Status().Mission)}))
			case raiden.MissionStarted:
				d.stage.Announce(text.Fill("raiden.stage", text.Values{"Stage": text.Number(game.Status().Mission)}))
			default:
			}
		})
		return action.Run{
			Field: field, Board: m.Key, Hints: help().Keys, Status: status(game), Outro: 1200 * time.Millisecond,
			Outcome: func() (action.Outcome, bool) {
				s := game.Status()
				return action.Outcome{Title: text.Get("panel.game-over"), Result: storage.Result{
					Levels: int64(s.MissionsCleared), Points: s.Score,
					Time: time.Duration(s.Steps) * time.Second / raiden.StepsPerSecond,
				}}, s.Over
			},
		}
	}
}

func status(game *raiden.Game) arena.Status {
	const fullBar = 200
	return arena.Status{
		{Caption: text.Get("status.score"), Size: 7, Value: func() int { return int(game.Status().Score) }},
		{Caption: text.Get("status.stage"), Size: 2, Value: func() int { return game.Status().Mission }},
		{Caption: text.Get("raiden.target"), Style: arena.Bar, Size: fullBar, Value: func() int {
			s := game.Status()
			return int(min(s.MissionPoints, s.Target) * fullBar / s.Target)
		}},
		{Caption: text.Get("status.lives"), Style: arena.Hearts, Size: 3, Value: func() int { return game.Fighter(0).Lives }},
		{Style: arena.Shields, Size: 1, Value: func() int {
			if game.Fighter(0).Shield {
				return 1
			}
			return 0
		}},
	}
}

func help() screen.Help {
	bonus := func(kind raiden.BonusKind, says text.ID) screen.Legend {
		return screen.Legend{Says: says, Picture: picture.Square(func(side int, l look.Look) *image.RGBA {
			return raidenfield.BonusPicture(kind, side, l)
		})}
	}
	return screen.Help{
		Sections: []screen.Section{
			{Heading: "help.rules", Body: "raiden.help.rules"},
			{Heading: "raiden.help.bonuses", Legend: []screen.Legend{
				bonus(raiden.VulcanBonus, "raiden.help.gun"), bonus(raiden.HomingBonus, "raiden.help.missile"),
				bonus(raiden.ShieldBonus, "raiden.help.shield"), bonus(raiden.LifeBonus, "raiden.help.life"),
				bonus(raiden.Medal, "raiden.help.medal"),
			}},
		},
		Keys: []ui.KeyHint{
			ui.Hint("keys.fly", raidenfield.Up, raidenfield.Left, raidenfield.Down, raidenfield.Right),
			ui.Hint("keys.fire", raidenfield.Fire),
		},
	}
}
