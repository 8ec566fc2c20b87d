package snakescreen

import (
	"recess/app/internal/kit/text"
	"recess/games/snake"
)

// modes and speeds list those as they are offered.
var (
	modes  = [...]snake.Mode{snake.TwoHands, snake.Classic}
	speeds = [...]snake.Speed{snake.Relaxed, snake.Normal, snake.Fast}
)

var (
	modeNames  = [...]text.ID{snake.Classic: "snake.classic", snake.TwoHands: "snake.two-hands"}
	speedNames = [...]text.ID{snake.Normal: "snake.speed.normal", snake.Relaxed: "snake.speed.relaxed", snake.Fast: "snake.speed.fast"}
	packNames  = [snake.Packs]text.ID{"snake.pack.journey", "snake.pack.portals", "snake.pack.gates"}
	sizeNames  = [...]text.ID{snake.Small: "endless.small", snake.Medium: "endless.medium", snake.Large: "endless.large"}
)

var levelNames = [snake.Packs][snake.Levels]text.ID{
	snake.FirstPack: {
		"snake.level.meadow", "snake.level.lagoon", "snake.level.citadel", "snake.level.orchard",
		"snake.level.glacier", "snake.level.dunes", "snake.level.harbour", "snake.level.canyon",
		"snake.level.garden", "snake.level.foundry", "snake.level.stars", "snake.level.volcano",
	},
	snake.PortalPack: {
		"snake.level.threshold", "snake.level.fault", "snake.level.compass", "snake.level.geodes",
		"snake.level.ribbons", "snake.level.quarters", "snake.level.hourglass", "snake.level.looking-glass",
		"snake.level.orbit", "snake.level.comet", "snake.level.station", "snake.level.wormhole",
	},
	snake.GatePack: {
		"snake.level.sluice", "snake.level.bridges", "snake.level.basin", "snake.level.locks",
		"snake.level.dial", "snake.level.windmills", "snake.level.pistons", "snake.level.pendulum",
		"snake.level.dance-floor", "snake.level.equalizer", "snake.level.strobe", "snake.level.pinball",
	},
}

// levelTips are for the levels that bring an idea, or twist it.
var levelTips = [snake.Packs]map[int]text.ID{
	snake.PortalPack: {1: "packs.tip.portal", 4: "packs.tip.marks", 8: "packs.tip.edges", 10: "packs.tip.slant"},
	snake.GatePack:   {1: "packs.tip.gate", 2: "packs.tip.turns", 6: "packs.tip.head"},
}

func modeName(mode snake.Mode) string { return text.Get(modeNames[mode]) }

func packName(pack snake.Pack) string { return text.Get(packNames[pack]) }

// builtInName is a level's name without its number.
func builtInName(pack snake.Pack, level int) string { return text.Get(levelNames[pack][level-1]) }

// levelName is that of a level of the first pack.
func levelName(level int) string { return numberedName(snake.FirstPack, level) }

func numberedName(pack snake.Pack, level int) string {
	return text.Numbered(level, levelNames[pack][level-1])
}
