package snake

import "embed"

//go:embed levels/*.txt
var levelFiles1 embed.FS

// rules1 is released: saved games and replays depend on every number here, and on every level file.
func rules1() *ruleset {
	return &ruleset{
		version: 1, packs: [][]level{levelsIn(levelFiles1, "levels")}, modes: TwoHands + 1,
		lives: Lives, levelGoal: LevelGoal, halfGoal: HalfGoal, roundTime: RoundTime,

		moveMillis: []int16{Normal: 180, Relaxed: 230}, levelSpeedUpMillis: 10,
		beatMillis: 650, crashedMillis: 1000, clearedMillis: 1500, roundOverMillis: 5000, lastRoundMillis: 1500,
		ghostMillis: 2000,

		// The longest snake gets to the goal on green fruit alone.
		startLength: 6, minLength: 3, maxLength: 31, safeRun: 4,

		points: []int16{Green: 8, Orange: 5, Red: 3}, fruitOdds: []FruitKind{Green, Green, Orange, Red},
		fruitsForOneSnake: 4, fruitsPerFurtherSnake: 2, minFruitSteps: 60, maxFruitSteps: 100,
	}
}
