// Package snakescreen directs Snake on the shared action screen.
package snakescreen

import (
	"slices"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/action"
	"recess/app/internal/game/snakeeditor"
	"recess/app/internal/game/snakescreen/thumbs"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/games/snake"
	"recess/storage"
	"recess/widgets/snakefield"
)

// lists holds the Heroes List of each mode and speed.
var lists = [...][2]action.List{
	snake.TwoHands: {
		snake.Normal:  {Key: "two-hands/normal", Name: "snake.two-hands"},
		snake.Relaxed: {Key: "two-hands/relaxed", Name: "snake.two-hands-relaxed"},
	},
	snake.Classic: {
		snake.Normal:  {Key: "classic/normal", Name: "snake.classic"},
		snake.Relaxed: {Key: "classic/relaxed", Name: "snake.classic-relaxed"},
	},
}

// matches holds the history of matches, on one keyboard and online.
var matches = action.List{Key: "match", Name: "snake.match", Unlisted: true}

const (
	gameID     = "snake"
	fieldWidth = 800
)

// modes lists the modes as they are offered.
var modes = [...]snake.Mode{snake.TwoHands, snake.Classic}

func modeName(mode snake.Mode) string { return text.Get(lists[mode][snake.Normal].Name) }

var levelNames = [snake.Levels]text.ID{
	"snake.level.meadow", "snake.level.lagoon", "snake.level.citadel", "snake.level.orchard",
	"snake.level.glacier", "snake.level.dunes", "snake.level.harbour", "snake.level.canyon",
	"snake.level.garden", "snake.level.foundry", "snake.level.stars", "snake.level.volcano",
}

func levelName(level int) string { return text.Numbered(level, levelNames[level-1]) }

var packNames = [snake.Packs]text.ID{"snake.pack.journey", "snake.pack.portals", "snake.pack.gates"}

func packName(pack snake.Pack) string { return text.Get(packNames[pack]) }

// builtInName is a level's name without its number.
func builtInName(pack snake.Pack, level int) string {
	if pack == snake.FirstPack {
		return text.Get(levelNames[level-1])
	}
	return pack.Level(level).Name
}

// Game describes Snake.
func Game() screen.Game { return action.Register(kind()) }

func kind() action.Kind {
	return action.Kind{
		Game: screen.Game{
			ID: gameID, Name: "snake.name", Tagline: "snake.tagline",
			Poster: snakefield.Poster, Keys: snakefield.Keys(), Help: help(), Read: readLevel, Settings: thumbs.Settings,
			OtherKeys: []screen.KeySet{{Name: "match.keys", Keys: snakefield.MatchKeys()}, {Name: "editor.key-set", Keys: snakeeditor.Keys()}},
			Replays:   screen.Replays{Kind: replay.Snake, Load: loadReplay}, Online: onlinePlay(),
		},
		Lists:  slices.Concat(lists[snake.TwoHands][:], lists[snake.Classic][:], []action.List{matches}),
		Direct: func(tools *action.Tools) action.Director { return newDirector(tools) },
		Order:  storage.ByLevels,
		Columns: []heroes.Column{
			{Title: "snake.levels", Value: func(r storage.Result) string { return text.Number(r.Levels) }},
			{Title: "snake.points", Value: func(r storage.Result) string { return text.Number(r.Points) }},
			{Title: "heroes.time", Value: func(r storage.Result) string { return text.Minutes(r.Time) }},
		},
		Feat:  feat,
		Width: fieldWidth, DescribeDay: describeDay,
	}
}

func feat(r storage.Result) string {
	points := text.Count("unit.points", r.Points)
	if r.Levels == 0 {
		return points
	}
	return text.Fill("snake.feat", text.Values{"Levels": text.Count("unit.levels", r.Levels), "Points": points})
}
