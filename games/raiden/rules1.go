package raiden

import "embed"

//go:embed stages/v1/*.json
var stageFiles1 embed.FS

// rules1 is released: saved games and replays depend on every number here, and on every stage file.
func rules1() *ruleset { return tuning1().withStages(stageFiles1, "stages/v1") }

func tuning1() *ruleset {
	return &ruleset{
		version: 1,
		fighterTuning: fighterTuning{
			crafts: []craftSpec{{
				speed: FighterSpeed, slowSpeed: SlowSpeed, dragSpeed: DragSpeed, guns: [...]Gun{Vulcan, Laser},
				vulcanLevels: [][]barrel{
					{},
					{{false, 12, 2}},
					{{false, 11, 1}, {false, 18, 7}},
					{{true, 12, 2}, {false, 19, 8}, {false, 24, 15}},
					{{true, 11, 1}, {true, 18, 6}, {false, 22, 13}, {false, 25, 21}},
				},
				laserLevels: []laser{{2, 4}, {3, 6}, {5, 9}, {6, 12}, {8, 16}},
				bomb:        bombSpec{kind: Firestorm, steps: BlastSteps, damage: 14, pulse: 10},
			}},
			startingLives: 3, maxLives: 9, hitRadius: 3 * Pixel, edgeMargin: 20, awaySteps: StepsPerSecond, ramDamage: 10,
			safeAfterDeath: 3 * StepsPerSecond, safeAfterShield: 3 * StepsPerSecond / 2, safeAfterBlast: StepsPerSecond / 2,
		},
		armsTuning: armsTuning{
			gunLevels: GunLevels, gunReload: 7, shotSpeed: 14 * Pixel, shotRadius: 4 * Pixel, lightDamage: 1, heavyDamage: 2, noseLength: 20,

			beamSteps: 12, beamGrowth: 64 * Pixel, beamPulse: 4, beamBite: 8 * Pixel,

			homing: missileSpec{
				levels: []salvo{{1, 98}, {1, 63}, {2, 84}, {2, 56}},
				damage: 4, firstSpeed: 2 * Pixel, topSpeed: 8 * Pixel, stepsAPixel: 5,
			},
			rocket: missileSpec{
				levels: []salvo{{1, 77}, {1, 49}, {2, 70}, {2, 49}},
				damage: 9, firstSpeed: Pixel, topSpeed: 13 * Pixel, stepsAPixel: 3,
			},
			homingFuel: 4 * StepsPerSecond, lockDepth: 90 * Pixel,

			startingBombs: 3, maxBombs: 7, blastThrow: 150 * Pixel,
		},
		bonusTuning: bonusTuning{
			bonusKinds: Medal + 1, medalOdds: 14, medalPoints: 500, sparePoints: 1000, pickUpRadius: 36 * Pixel,
			bonusFall: 5 * Pixel / 4, weaponFall: 7 * Pixel / 8, bonusDrift: Pixel / 2, bonusPull: 7 * Pixel,
			turnSteps: 3 * StepsPerSecond,
		},
		enemyTuning: enemyTuning{
			enemySpecs: enemySpecs1(),
			bulletSpecs: []bulletSpec{
				Pellet: {"pellet", 3 * Pixel}, Needle: {"needle", 2 * Pixel}, Orb: {"orb", 5 * Pixel},
				Star: {"star", 3 * Pixel}, Lance: {"lance", 4 * Pixel},
			},
			acceleration: Pixel / 10, exposedDepth: 34, struckSteps: 3, blastDamage: 90,
			shardDegrees: []int32{-75, -35, 35, 75}, // aside, not at whoever broke it from below

			pointBlank: 100 * Pixel, firingInset: 12, lowestGun: (Height - 110) * Pixel, muzzleLength: 12 * Pixel,
			firstShotDelay: 20, aimSpeed: 4, fastSpeed: 240, warningSteps: 54, steerSteps: 80, stackSlowing: 13,

			bossPatience: 55 * StepsPerSecond, bossOffstage: 220 * Pixel, bossSpeed: 3 * Pixel, bossEasing: 20,
			firstAttackDelay: 2 * StepsPerSecond, enrageSteps: 3 * StepsPerSecond / 2, partToll: 24,
		},
		missionTuning: missionTuning{
			scrollSpeed: Pixel, targetShare: 50,
			difficulties: [...]pressure{
				Easy:   {fireRate: 55, bulletSpeed: 80, armour: 75},
				Normal: {fireRate: 100, bulletSpeed: 100, armour: 100},
				Hard:   {fireRate: 160, bulletSpeed: 120, armour: 120},
			},
			eachLap: pressure{fireRate: 110, bulletSpeed: 22, armour: 15}, hardestLap: 3,
			phaseSteps: [...]int32{
				Alarm: 3 * StepsPerSecond, BossFalling: 3 * StepsPerSecond, BossLeaving: 2 * StepsPerSecond,
				Tallying: 5 * StepsPerSecond, Ending: 16 * StepsPerSecond,
			},
			tally: [...]TallyKind{BossTally, MedalTally, BombTally, FlawlessTally}, tallyPace: 40,
			bossTallyPoints: 10_000, bossTallyStep: 10_000, medalTallyPoints: 1000, bombTallyPoints: 1000, flawlessTallyPoints: 10_000,
		},
		room: room{enemies: 512, shots: 256, missiles: 128, bullets: 2048, bonuses: 512},
	}
}
