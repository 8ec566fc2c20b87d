package raiden

import "sync"

// LatestRules is the newest version of the rules, tuning and stage data together. It rises with any
// change to how a game plays out.
const LatestRules = 2

// rulesets has every released version, from 1. None is ever changed or taken out, and each is loaded
// when it is first played.
var rulesets = [LatestRules]func() *ruleset{sync.OnceValue(rules1), sync.OnceValue(rules2)}

// ruleset is one version of the rules. Games share it, and only read it. Times are in steps, lengths in
// a Point's units and speeds in those units a step, unless a field says otherwise.
type ruleset struct {
	version int
	fighterTuning
	armsTuning
	bonusTuning
	enemyTuning
	missionTuning
	scoringTuning
	room room

	// trains says that a practice has all its choices, and that the game keeps what a result looks back on.
	trains bool
	// rejoins lets a player who is out continue while the other flies on.
	rejoins bool

	paths  []path
	stages []stage
	// attack is the stage of ScoreAttack. Rules without one have only the campaign.
	attack *stage
}

type fighterTuning struct {
	crafts                  []craftSpec // by Craft
	startingLives, maxLives int32
	hitRadius               int32 // only the cockpit can be hit
	edgeMargin              int32 // pixels between a fighter's centre and the edge of the field
	awaySteps               int32 // from a death to the next fighter
	// spillsArms leaves the levels that a lost fighter takes with it as bonuses, so that one loss does not bring the next.
	spillsArms bool
	ramDamage  int32

	safeAfterDeath, safeAfterShield, safeAfterBlast int32
}

type armsTuning struct {
	gunLevels                        int32
	gunReload, shotSpeed, shotRadius int32
	lightDamage, heavyDamage         int32
	noseLength                       int32 // pixels from a fighter's centre to its gun

	beamSteps  int32 // that one pull of the trigger lasts
	beamGrowth int32 // a step
	beamPulse  int64 // steps between its hits
	beamBite   int32 // how far it reaches into its target

	arcReach  int32
	arcBehind int32 // how far behind the fighter it still reaches

	chargeSteps  int32 // with the trigger up, until the charge is full; 0 for no charged shot
	chargeRadius int32
	piercedSteps int32 // for which an enemy takes no second charged shot

	homing, rocket missileSpec
	homingFuel     int32 // steps of steering; after them it flies straight on
	// lockDepth is how far down the field an enemy must be for a missile to pick it. Without it
	// missiles would meet every wave at the top edge, before the player had seen it.
	lockDepth int32

	startingBombs, maxBombs int32
	blastThrow              int32 // how far ahead of the fighter a firestorm falls
}

type bonusTuning struct {
	bonusKinds               BonusKind // how many there are
	medalOdds                int32     // one in so many enemies with nothing aboard drops a medal anyway; 0 for none
	medalPoints, sparePoints int32
	pickUpRadius             int32
	bonusFall, bonusDrift    int32
	weaponFall               int32 // slower, which leaves time to wait for the other weapon
	bonusPull                int32 // toward a fighter, once the boss is gone
	turnSteps                int32
}

type enemyTuning struct {
	enemySpecs  []enemySpec  // by EnemyKind
	bulletSpecs []bulletSpec // by BulletKind

	acceleration int32 // toward its path's speed
	exposedDepth int32 // pixels of an enemy that must be in view before it can be hit
	struckSteps  int32
	blastDamage  int32 // to what stands within an enemy's blastRadius
	riseSteps    int32 // that an enemy takes to come out of the ground
	// unpaidBroods takes the points from what an enemy lets out, or sparing that enemy would pay.
	unpaidBroods bool
	shardDegrees []int32 // from straight down

	pointBlank              int32 // nothing is fired from nearer than this to a fighter
	firingInset             int32 // pixels that a gun must be inside the field
	lowestGun, muzzleLength int32
	firstShotDelay          int32 // steps in view before an enemy may fire
	aimSpeed                int32 // degrees a step
	fastSpeed               int32 // pixels a second, from which an attack is announced
	warningSteps            int32
	steerSteps              int32 // for which a bullet curves or changes speed
	stackSlowing            int32 // percent, from one bullet of a stack to the next

	bossPatience            int32 // after which it withdraws
	bossOffstage, bossSpeed int32
	bossEasing              int32 // it covers this fraction of the way to its goal in a step
	firstAttackDelay        int32
	enrageSteps             int32 // of calm before a new phase's first attack
	// partToll is the percentage of the core's armour that the loss of all other parts takes with it.
	partToll int32
	// healthScale makes a boss's health so much finer than its armour, to show each hit on a part. 0 shows none.
	healthScale int32

	midBossPatience   int32
	midBossPhaseSteps int32 // of its alarm, and of its fall or retreat
}

type missionTuning struct {
	scrollSpeed  int32 // of the ground, in a stage with no cues
	easingSteps  int32 // for each pixel by which its pace changes
	targetShare  int64 // percent of what the waves offer
	difficulties [Hard + 1]pressure
	// eachLap is added every time that the missions start over, up to hardestLap times.
	eachLap    pressure
	hardestLap int32
	// phaseSteps is the length of each phase that has a fixed one.
	phaseSteps [Ending + 1]int32

	attackSteps int64
	coursePower int32 // that a Boss Rush and a Score Attack start with

	tally                                                  [tallyLines]TallyKind
	tallyPace                                              int32 // steps from one line to the next
	bossTallyPoints, bossTallyStep                         int32 // for the first boss of a lap, and more for each later one
	medalTallyPoints, bombTallyPoints, flawlessTallyPoints int32
}

// rulesetOf takes a version from 1 to LatestRules.
func rulesetOf(version int) *ruleset { return rulesets[version-1]() }

// Rules returns the version of the rules that the game is played under, from 1 to LatestRules.
func (g *Game) Rules() int { return g.rules.version }

func (r *ruleset) missions() int32 { return int32(len(r.stages)) }
