// Package raidenscreen puts Raiden Lite on the shared action screen.
package raidenscreen

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/widgets/keys"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/raidenfield"
)

const (
	gameID     = "raiden"
	fieldWidth = 540
)

var (
	missionNames = [raiden.Missions]text.ID{
		"raiden.mission-1", "raiden.mission-2", "raiden.mission-3", "raiden.mission-4",
		"raiden.mission-5", "raiden.mission-6", "raiden.mission-7", "raiden.mission-8",
	}
	// bossNames go by raiden.BossKind.
	bossNames = [...]text.ID{
		"raiden.boss-1", "raiden.boss-2", "raiden.boss-3", "raiden.boss-4",
		"raiden.boss-5", "raiden.boss-6", "raiden.boss-7", "raiden.boss-8",
		"raiden.mid-boss-1", "raiden.mid-boss-2", "raiden.mid-boss-3", "raiden.mid-boss-4",
		"raiden.mid-boss-5", "raiden.mid-boss-6", "raiden.mid-boss-7", "raiden.mid-boss-8",
	}
	setPieceNames = [raiden.Missions]text.ID{
		"raiden.set-piece-1", "raiden.set-piece-2", "raiden.set-piece-3", "raiden.set-piece-4",
		"raiden.set-piece-5", "raiden.set-piece-6", "raiden.set-piece-7", "raiden.set-piece-8",
	}
)

// Game describes Raiden Lite.
func Game() screen.Game { return action.Register(kind()) }

func kind() action.Kind {
	usual := rankingOf(raiden.Campaign)
	return action.Kind{
		Game: screen.Game{
			ID: gameID, Daily: dailyPart, Name: "raiden.name", Tagline: "raiden.tagline", Poster: raidenfield.Poster, Help: help(), Settings: touchSettings,
			Online:    onlinePlay(),
			Keys:      append(raidenfield.Keys(), keys.Bind(rewindAction, fyne.KeyR, fyne.KeyBackspace).On(keys.North)),
			Replays:   screen.Replays{Game: replay.Raiden.Game(), Load: loadReplay},
			OtherKeys: []screen.KeySet{{Name: "raiden.two-player-keys", Keys: twoPlayerKeys()}},
		},
		Lists:  allLists(),
		Direct: func(tools *action.Tools) action.Director { return &director{tools: tools} },
		Order:  usual.Order, Columns: usual.Columns, Feat: usual.Feat,
		Width: fieldWidth,
	}
}

func twoPlayerKeys() keys.Table {
	return append(raidenfield.TwoPlayerKeys(), keys.Bind(pairRewindAction, fyne.KeyR, fyne.KeyBackspace))
}

func flyHint(says text.ID, a raidenfield.Actions) ui.KeyHint {
	return ui.Hint(says, a.Up, a.Left, a.Down, a.Right)
}

// hintsOf gives each of a player's actions a line.
func hintsOf(a raidenfield.Actions, fly, fire, bomb, slow text.ID) []ui.KeyHint {
	return []ui.KeyHint{flyHint(fly, a), ui.Hint(fire, a.Fire), ui.Hint(bomb, a.Bomb), ui.Hint(slow, a.Slow)}
}

// keyHints are four lines for one player or for two, which is what a panel has room for.
func keyHints(players int) []ui.KeyHint {
	if players == 1 {
		return hintsOf(raidenfield.Solo, "keys.fly", "keys.fire", "raiden.keys.bomb", "raiden.keys.slow")
	}
	first, second := raidenfield.Duo[0], raidenfield.Duo[1]
	hints := []ui.KeyHint{
		flyHint("raiden.keys.first-fly", first), ui.Hint("raiden.keys.first-rest", first.Fire, first.Bomb, first.Slow),
		flyHint("raiden.keys.second-fly", second), ui.Hint("raiden.keys.second-rest", second.Fire, second.Bomb, second.Slow),
	}
	for _, alone := range keyHints(1) {
		hints = append(hints, alone.ForPad())
	}
	return hints
}

// hints are keyHints as the settings have it.
func hints(settings prefs.Store, players int) []ui.KeyHint {
	hints := keyHints(players)
	for i, hint := range hints {
		if hint.Says == "keys.fire" && autofireSetting.Get(settings) {
			hints[i].Says = "raiden.keys.hold-fire"
		}
	}
	return hints
}

func help() screen.Help {
	bonus := func(kind raiden.BonusKind, says text.ID) screen.Legend {
		return screen.Legend{Says: says, Picture: picture.Square(func(side int, l look.Look) *image.RGBA {
			return raidenfield.BonusPicture(kind, side, l)
		})}
	}
	var fighters []screen.Legend
	for i, craft := range crafts {
		fighters = append(fighters, screen.Legend{Says: craft.help, Picture: craftPicture(raiden.Craft(i))})
	}
	return screen.Help{
		Sections: []screen.Section{
			{Heading: "help.rules", Body: "raiden.help.rules"},
			{Heading: "raiden.help.mouse", Body: "raiden.help.mouse-body", Desktop: true},
			{Heading: "raiden.help.scoring", Body: "raiden.help.scoring-body"},
			{Heading: "raiden.help.fighters", Body: "raiden.help.fighters-body", Legend: fighters},
			{Heading: "raiden.help.missions", Body: "raiden.help.missions-body"},
			{Heading: "raiden.help.bonuses", Body: "raiden.help.bonuses-body", Legend: []screen.Legend{
				bonus(raiden.VulcanBonus, "raiden.help.vulcan"), bonus(raiden.LaserBonus, "raiden.help.laser"), bonus(raiden.ArcBonus, "raiden.help.arc"),
				bonus(raiden.HomingBonus, "raiden.help.homing"), bonus(raiden.RocketBonus, "raiden.help.rocket"),
				bonus(raiden.BombBonus, "raiden.help.bomb"), bonus(raiden.ShieldBonus, "raiden.help.shield"),
				bonus(raiden.Medal, "raiden.help.medal"),
			}},
			{Heading: "raiden.help.ways", Body: "raiden.help.ways-body"},
			{Heading: "raiden.help.online", Body: "raiden.help.online-body"},
		},
		Touch: "raiden.help.touch",
		Keys: slices.Concat(keyHints(1), []ui.KeyHint{ui.Hint("raiden.keys.rewind", rewindAction)},
			hintsOf(raidenfield.Duo[0], "raiden.keys.first-fly", "raiden.keys.first-fire", "raiden.keys.first-bomb", "raiden.keys.first-slow"),
			hintsOf(raidenfield.Duo[1], "raiden.keys.second-fly", "raiden.keys.second-fire", "raiden.keys.second-bomb", "raiden.keys.second-slow"),
		),
	}
}
