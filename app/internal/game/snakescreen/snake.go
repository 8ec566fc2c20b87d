// Package snakescreen directs Snake on the shared action screen.
package snakescreen

import (
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/action"
	"recess/app/internal/game/snakeeditor"
	"recess/app/internal/game/snakescreen/thumbs"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/snakefield"
)

const (
	gameID     = "snake"
	fieldWidth = 800
)

// Game describes Snake.
func Game() screen.Game { return action.Register(kind()) }

func kind() action.Kind {
	return action.Kind{
		Game: screen.Game{
			ID: gameID, Daily: dailyPart, Name: "snake.name", Tagline: "snake.tagline",
			Poster: snakefield.Poster, Keys: snakefield.Keys(), Help: help(), Read: readLevel, Settings: thumbs.Settings,
			OtherKeys: []screen.KeySet{{Name: "match.keys", Keys: snakefield.MatchKeys()}, {Name: "editor.key-set", Keys: snakeeditor.Keys()}},
			Replays:   screen.Replays{Game: replay.Snake.Game(), Load: loadReplay}, Online: onlinePlay(),
		},
		Lists:   allLists(),
		Direct:  func(tools *action.Tools) action.Director { return newDirector(tools) },
		Order:   storage.ByLevels,
		Columns: []heroes.Column{levelsColumn("snake.levels"), pointsColumn, timeColumn},
		Slots:   []action.Slot{{Name: endlessSlot, Resume: "endless.resume"}},
		Feat:    feat,
		Width:   fieldWidth,
	}
}
