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
	r.parBonus, r.lifeBonus, r.tallyMillis = 100, 25, 2800
	// The Hard bot's mean, and a quarter more in Classic or two fifths more in Two Hands.
	r.pars = [][2][Levels]int16{
		FirstPack: {
			Classic:  {460, 460, 480, 460, 470, 490, 480, 510, 520, 500, 540, 510},
			TwoHands: {700, 700, 730, 710, 720, 750, 730, 790, 800, 760, 830, 780},
		},
		PortalPack: {
			Classic:  {450, 470, 460, 500, 540, 480, 500, 490, 460, 460, 510, 490},
			TwoHands: {690, 720, 710, 770, 840, 740, 770, 740, 710, 710, 780, 760},
		},
		GatePack: {
			Classic:  {460, 480, 490, 530, 490, 470, 480, 490, 470, 540, 490, 510},
			TwoHands: {710, 730, 750, 810, 750, 730, 730, 750, 720, 820, 760, 780},
		},
	}
	r.endless = &endlessRules{
		moveMillis: []int16{Normal: 140, Relaxed: 200, Fast: 95}, beatMillis: 280, startLength: 3,
		points: []int16{Green: 10, Golden: 50}, mealsPerRise: 3, mostMultiplier: 5,
		goldenOdds: 8, goldenDraws: 4, goldenSlack: 14,
	}
	return r
}
