package snake

import "time"

// LatestRules is the newest version of the rules. It rises whenever the same seed and turns would
// give another game, through a change to the rules, their tuning or a level.
const LatestRules = 2

// rulesets has every released version, from 1. None is ever changed or taken out.
var rulesets = [LatestRules]*ruleset{rules1(), rules2()}

// ruleset is one version of the rules. Games share it, and only read it.
type ruleset struct {
	version int
	packs   [][]level // all of one length
	modes   Mode      // how many there are

	lives               int8
	levelGoal, halfGoal int16
	roundTime           time.Duration

	// moveMillis is the length of a step on the first level, by Speed.
	moveMillis         []int16
	levelSpeedUpMillis int16
	// The lengths of one number of a countdown, and of each break.
	beatMillis, crashedMillis, clearedMillis, roundOverMillis, lastRoundMillis int16
	// ghostMillis is the least time for which a snake is a ghost in a match.
	ghostMillis int16
	// holdMillis is how long a player's snakes stand still in a match, after a crash or a split.
	holdMillis     int16
	gateBeatMillis int16

	// pars holds the moves to beat, by pack, mode and level. Without it there is no tally.
	pars [][2][Levels]int16
	// parBonus is for a level cleared in its par, and lifeBonus for each life kept.
	parBonus, lifeBonus int32
	// tallyMillis is the break after a level that has a tally to read.
	tallyMillis int16
	endless     *endlessRules

	// A snake starts no longer than startRoom, and grows no longer than mostDots.
	startLength, minLength, maxLength int16
	// safeRun is how many free cells a new rear half needs ahead to be left as it lies.
	safeRun int

	points []int16 // by FruitKind
	// fruitOdds is drawn from for each new fruit.
	fruitOdds                                []FruitKind
	fruitsForOneSnake, fruitsPerFurtherSnake int
	minFruitSteps, maxFruitSteps             uint8
}

// rulesetOf returns nil for a version that this program does not have.
func rulesetOf(version int) *ruleset {
	if !within(version, 1, LatestRules) {
		return nil
	}
	return rulesets[version-1]
}

// Rules returns the version of the rules that the game is played under, from 1 to LatestRules.
func (g *Game) Rules() int { return g.rules.version }

// Terms are what a game is played to under its rules. The constants of the same names are version 1's.
type Terms struct {
	Levels, Lives, LevelGoal, HalfGoal int
	RoundTime                          time.Duration
}

// Terms returns what the game is played to.
func (g *Game) Terms() Terms {
	r := g.rules
	return Terms{
		Levels: len(g.levels()), Lives: int(g.fullLives()), LevelGoal: int(r.levelGoal), HalfGoal: int(r.halfGoal),
		RoundTime: r.roundTime,
	}
}

// Points returns the score for eating a kind of fruit in this game, before any multiplier.
func (g *Game) Points(kind FruitKind) int {
	if g.isEndless() {
		return int(g.rules.endless.points[min(kind, Golden)])
	}
	return g.rules.pointsFor(kind)
}

func (r *ruleset) pointsFor(kind FruitKind) int {
	return int(r.points[min(int(kind), len(r.points)-1)])
}
