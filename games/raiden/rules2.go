package raiden

import "embed"

//go:embed stages/v2/*.json
var stageFiles2 embed.FS

// rules2 adds the scoring game, the crafts, the courses and the trainer to version 1, with stages of its own.
func rules2() *ruleset {
	r := tuning1()
	r.version, r.trains, r.rejoins, r.spillsArms = 2, true, true, true
	r.crafts, r.enemySpecs = crafts2(r.crafts[Kestrel]), enemySpecs2()
	r.arcReach, r.arcBehind = 400*Pixel, 40*Pixel
	r.chargeSteps, r.chargeRadius, r.piercedSteps = 50, 22*Pixel, 24

	r.bonusKinds, r.medalOdds, r.unpaidBroods = ArcBonus+1, 0, true
	r.scoringTuning = scoringTuning{
		chainPoints: []int32{200, 300, 400, 500, 600, 800, 1000, 1200, 1500, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 7000, 8000, 9000, 10_000},
		medalToss:   36,
		grazeRadius: 26 * Pixel, grazePoints: 50, grazeRest: 6, speedPointsAStep: 12,
		quickPoints: 800, quickSteps: 3 * StepsPerSecond, leastSquad: 5, squadPoints: 100,
		secretRadius: 34 * Pixel, secretMedals: 3, extraLifePoints: 200_000,
	}
	r.tally = [...]TallyKind{BossTally, SpeedTally, BombTally, FlawlessTally}
	r.bossTallyPoints, r.bossTallyStep = 5000, 0

	r.targetShare = 75
	r.easingSteps, r.riseSteps, r.healthScale = 10, 40, 64
	r.midBossPatience, r.midBossPhaseSteps = 25*StepsPerSecond, 100
	r.attackSteps, r.coursePower = 120*StepsPerSecond, 3
	r.difficulties[Easy] = pressure{fireRate: 72, bulletSpeed: 90, armour: 85}
	r.room.shots = 384
	return r.withStages(stageFiles2, "stages/v2")
}

func crafts2(kestrel craftSpec) []craftSpec {
	kestrel.chargeBarrels, kestrel.chargeDamage = []barrel{{true, 26, 0}}, 26
	return []craftSpec{
		Kestrel: kestrel,
		Swift: {
			speed: 11 * Pixel / 2, slowSpeed: 9 * Pixel / 4, dragSpeed: 33 * Pixel / 2, guns: [...]Gun{Laser, Arc},
			laserLevels: []laser{{3, 5}, {4, 7}, {5, 9}, {7, 12}, {9, 15}}, arcLevels: []int32{2, 3, 4, 5, 6},
			chargeDamage: 40,
			bomb:         bombSpec{kind: Sunlance, steps: 80, damage: 16, pulse: 5, reach: 52 * Pixel},
		},
		Ox: {
			speed: 15 * Pixel / 4, slowSpeed: 7 * Pixel / 4, dragSpeed: 45 * Pixel / 4, reach: 14 * Pixel, guns: [...]Gun{Vulcan, Arc},
			vulcanLevels: [][]barrel{
				{{false, 16, 9}},
				{{false, 12, 3}, {false, 22, 17}},
				{{true, 12, 3}, {false, 20, 13}, {false, 25, 28}},
				{{true, 12, 3}, {false, 19, 11}, {false, 24, 24}, {false, 27, 42}},
				{{true, 12, 2}, {true, 19, 10}, {false, 23, 21}, {false, 26, 36}, {false, 28, 60}},
			},
			arcLevels:     []int32{2, 3, 4, 5, 7},
			chargeBarrels: []barrel{{true, 16, 13}, {true, 24, 27}}, chargeDamage: 20,
			bomb: bombSpec{kind: Bulwark, steps: 210, damage: 9, pulse: 10, reach: 130 * Pixel},
		},
	}
}
