// Package snakescreen puts Snake on the shared action screen.
package snakescreen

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
	"recess/games/snake"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

type mode struct {
	action.Board
	speed snake.Speed
}

var modes = []mode{
	{action.Board{Key: "classic/normal", Name: "snake.classic"}, snake.Normal},
	{action.Board{Key: "classic/relaxed", Name: "snake.classic-relaxed"}, snake.Relaxed},
}

// Game describes Snake.
func Game() screen.Game {
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: "snake", Name: "snake.name", Tagline: "snake.tagline",
			Poster: snakefield.Poster, Keys: snakefield.Keys(), Help: help(),
		},
		Boards: []action.Board{modes[0].Board, modes[1].Board},
		Direct: func(stage *action.Stage) action.Director { return director{stage} },
		Order:  storage.ByLevels,
		Columns: []heroes.Column{
			{Title: "snake.levels", Value: func(r storage.Result) string { return text.Number(r.Levels) }},
			{Title: "snake.points", Value: func(r storage.Result) string { return text.Number(r.Points) }},
			{Title: "heroes.time", Value: func(r storage.Result) string { return text.Minutes(r.Time) }},
		},
		Feat:  feat,
		Width: 800,
	})
}

func feat(r storage.Result) string {
	points := text.Count("unit.points", r.Points)
	if r.Levels == 0 {
		return points
	}
	return text.Fill("snake.feat", text.Values{"Levels": text.Count("unit.levels", r.Levels), "Points": points})
}

var modeSetting = prefs.Setting[string]{Key: "snake.mode", Default: "classic/normal"}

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
		Title: text.Get("snake.name"), Subtitle: text.Get("panel.start-prompt"),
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
		game, err := snake.New(snake.Config{Seed: seed, Speed: m.speed})
		if err != nil {
			panic(err) // only the seed comes from outside, and any seed will do
		}
		field := snakefield.New(game, func(event snake.Event) {
			if event.Kind == snake.EventLevelCleared {
				d.stage.Announce(text.Fill("snake.level-cleared", text.Values{"Level": text.Number(game.Level())}))
			}
		})
		return action.Run{
			Field: field, Board: m.Key, Hints: help().Keys, Status: status(game), Outro: 200 * time.Millisecond,
			Outcome: func() (action.Outcome, bool) { return outcome(game), game.Finished() },
		}
	}
}

func status(game *snake.Game) arena.Status {
	return arena.Status{
		{Caption: text.Get("status.score"), Size: 4, Value: func() int { return game.Standing(0).Score }},
		{Caption: text.Get("status.level"), Size: 2, Value: game.Level},
		{
			Caption: text.Count("snake.goal", snake.LevelGoal), Style: arena.Bar, Size: snake.LevelGoal,
			Value: func() int { return game.Standing(0).LevelScore },
		},
		{Caption: text.Get("status.lives"), Style: arena.Hearts, Size: 3, Value: func() int { return game.Standing(0).Lives }},
	}
}

func outcome(game *snake.Game) action.Outcome {
	title := text.ID("panel.game-over")
	if game.Phase() == snake.PhaseEnding {
		title = "snake.ending"
	}
	return action.Outcome{Title: text.Get(title), Result: storage.Result{
		Levels: int64(game.LevelsCleared()), Points: int64(game.Standing(0).Score), Time: game.Played(),
	}}
}

func help() screen.Help {
	fruit := func(kind snake.FruitKind, says text.ID) screen.Legend {
		return screen.Legend{Says: says, Picture: picture.Square(func(side int, l look.Look) *image.RGBA {
			return snakefield.FruitPicture(kind, side, l)
		})}
	}
	return screen.Help{
		Sections: []screen.Section{
			{Heading: "help.rules", Body: "snake.help.rules"},
			{Heading: "snake.help.fruit", Body: "snake.help.fruit-lasts", Legend: []screen.Legend{
				fruit(snake.Green, "snake.help.green"), fruit(snake.Orange, "snake.help.orange"), fruit(snake.Red, "snake.help.red"),
			}},
			{Heading: "heroes.title", Body: "snake.help.heroes"},
		},
		Keys: []ui.KeyHint{{Says: "keys.steer", Sets: [][]keys.Action{
			{"snake.right.north", "snake.right.west", "snake.right.south", "snake.right.east"},
			{"snake.left.north", "snake.left.west", "snake.left.south", "snake.left.east"},
		}}},
	}
}
