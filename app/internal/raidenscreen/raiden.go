// Package raidenscreen puts Raiden Lite on the shared action screen.
package raidenscreen

import (
	"image"
	"time"

	"recess/app/internal/action"
	"recess/app/internal/heroes"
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

// Game describes Raiden Lite.
func Game() screen.Game {
	return action.Register(action.Kind{
		Game: screen.Game{
			ID: "raiden", Name: "raiden.name", Tagline: "raiden.tagline",
			Poster: raidenfield.Poster, Keys: raidenfield.Keys(), Help: help(),
		},
		Modes: []action.Mode{
			{Board: "easy", Name: "raiden.easy", Start: starter(raiden.Easy)},
			{Board: "normal", Name: "raiden.normal", Start: starter(raiden.Normal)},
			{Board: "hard", Name: "raiden.hard", Start: starter(raiden.Hard)},
		},
		DefaultMode: "normal",
		Order:       storage.ByPoints,
		Columns: []heroes.Column{
			{Title: "status.score", Value: func(r storage.Result) string { return text.Number(r.Points) }},
			{Title: "status.stage", Value: func(r storage.Result) string { return text.Number(r.Levels + 1) }},
		},
		Feat:  func(r storage.Result) string { return text.Count("unit.points", r.Points) },
		Width: 540,
	})
}

func starter(difficulty raiden.Difficulty) func(uint64, func(string)) action.Run {
	return func(seed uint64, banner func(string)) action.Run {
		game := raiden.New(raiden.Config{Seed: seed, Difficulty: difficulty})
		field := raidenfield.New(game, func(event raiden.Event) {
			switch event.Kind {
			case raiden.StageCleared:
				banner(text.Fill("raiden.stage-cleared", text.Values{"Stage": text.Number(game.Status().Stage)}))
			case raiden.StageStarted:
				banner(text.Fill("raiden.stage", text.Values{"Stage": text.Number(game.Status().Stage)}))
			default:
			}
		})
		return action.Run{
			Field: field, Status: status(game), Outro: 1200 * time.Millisecond,
			Outcome: func() (action.Outcome, bool) {
				s := game.Status()
				return action.Outcome{Title: "panel.game-over", Result: storage.Result{
					Levels: int64(s.StagesCleared), Points: s.Score,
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
		{Caption: text.Get("status.stage"), Size: 2, Value: func() int { return game.Status().Stage }},
		{Caption: text.Get("raiden.target"), Style: arena.Bar, Size: fullBar, Value: func() int {
			s := game.Status()
			return int(min(s.StagePoints, s.StageTarget) * fullBar / s.StageTarget)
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
				bonus(raiden.GunBonus, "raiden.help.gun"), bonus(raiden.MissileBonus, "raiden.help.missile"),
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
