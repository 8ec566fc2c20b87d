package snake

import "embed"

//go:embed packs
var levelFiles2 embed.FS

// rules2 adds packs, portals, gates, the tally, the Fast speed and Endless, and holds a player's snakes after a crash in a match.
func rules2() *ruleset {
	r := rules1()
	r.version = 2
	r.packs = [][]level{
		FirstPack:  levelsIn(levelFiles2, "packs/journey"),
		PortalPack: levelsIn(levelFiles2, "packs/portals"),
		GatePack:   levelsIn(levelFiles2, "packs/gates"),
	}
	r.moveMillis = []int16{Normal: 180, Relaxed: 230, Fast: 150}
	r.holdMillis, r.ghostMillis, r.gateBeatMillis = 2000, 3000, 750
	r.parBonus, r.lifeBonus = 100, 25
	r.pars = [][2][Levels]int16{
		FirstPack: {
			Classic:  {500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 500},
			TwoHands: {700, 700, 700, 700, 700, 700, 700, 700, 700, 700, 700, 700},
		},
		PortalPack: {
			Classic:  {500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 500},
			TwoHands: {700, 700, 700, 700, 700, 700, 700, 700, 700, 700, 700, 700},
		},
		GatePack: {
			Classic:  {500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 500, 500},
			TwoHands: {700, 700, 700, 700, 700, 700, 700, 700, 700, 700, 700, 700},
		},
	}
	r.endless = &endlessRules{
		moveMillis: []int16{Normal: 140, Relaxed: 200, Fast: 95}, beatMillis: 280, startLength: 3,
		points: []int16{Green: 10, Golden: 50}, mealsPerRise: 3, mostMultiplier: 5,
		goldenOdds: 8, goldenDraws: 4, goldenSlack: 14,
	}
	return r
}
