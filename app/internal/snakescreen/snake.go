// Package snakescreen puts Snake on the shared action screen.
package snakescreen

import (
	"image"
	"time"

	"recess/app/internal/action"
	"recess/app/internal/heroes"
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

// Game describes Snake.
func Game() screen.Game {
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: "snake", Name: "snake.name", Tagline: "snake.tagline",
			Poster: snakefield.Poster, Keys: snakefield.Keys(), Help: help(),
		},
		Modes: []action.Mode{
			{Board: "classic/normal", Name: "snake.classic", Start: starter(snake.Normal)},
			{Board: "classic/relaxed", Name: "snake.classic-relaxed", Start: starter(snake.Relaxed)},
		},
		DefaultMode: "classic/normal",
		Order:       storage.ByLevels,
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

func starter(speed snake.Speed) func(uint64, func(string)) action.Run {
	return func(seed uint64, banner func(string)) action.Run {
		game, err := snake.New(snake.Config{Seed: seed, Speed: speed})
		if err != nil {
			panic(err) // only the seed comes from outside, and any seed will do
		}
		field := snakefield.New(game, func(event snake.Event) {
			if event.Kind == snake.EventLevelCleared {
				banner(text.Fill("snake.level-cleared", text.Values{"Level": text.Number(game.Level())}))
			}
		})
		return action.Run{
			Field: field, Status: status(game), Outro: 200 * time.Millisecond,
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
	return action.Outcome{Title: title, Result: storage.Result{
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
