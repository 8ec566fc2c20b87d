package raidenfield

import (
	"math"
	"math/rand/v2"

	"recess/games/raiden"
	"recess/widgets/raidenfield/internal/art"
	"recess/widgets/raidenfield/internal/ground"
)

// effects is the decoration that events leave behind, in layers from the ground up.
type effects struct {
	// random is not the game's, so that no spark ever changes a game.
	random                       *rand.Rand
	marks, trails, blasts, gains *particles

	// tremor is how far the picture shakes, and jolt where that has put it in this tick.
	tremor float64
	jolt   spot
	glare  float64
	// ground is how far that moves in a tick.
	ground spot
}

func newEffects() *effects {
	return &effects{
		random: rand.New(rand.NewPCG(1, 2)),
		marks:  newParticles(64), trails: newParticles(900), blasts: newParticles(900), gains: newParticles(32),
	}
}

func (e *effects) tick(game *raiden.Game, ticks int, pace float64) {
	e.ground.y = pace
	e.moveMarks()
	e.trails.Tick()
	e.blasts.Tick()
	e.gains.Tick()
	e.tremor, e.glare = max(0.92*e.tremor-0.03, 0), max(0.88*e.glare-0.002, 0)
	e.jolt = e.near(spot{}, spot{e.tremor, e.tremor})

	e.trail(game, ticks)
	e.burnBoss(game, ticks)
	if game.Status().Phase == raiden.Ending {
		e.celebrate(ticks)
	}
}

// moveMarks carries them with the ground, whatever its pace, until they are out of sight.
func (e *effects) moveMarks() {
	marks := e.marks.Live()
	for i := range marks {
		if marks[i].SpeedY = float32(e.ground.y); marks[i].Y > raiden.Height+2*markLength {
			marks[i].Life = 0
		}
	}
	e.marks.Tick()
}

// jar shakes the picture by some pixels, and whitens it by a share.
func (e *effects) jar(tremor, glare float64) {
	e.tremor, e.glare = max(e.tremor, tremor), max(e.glare, glare)
}

// trail lays smoke behind missiles and damaged enemies.
func (e *effects) trail(game *raiden.Game, ticks int) {
	for missile := range game.Missiles() {
		// Two puffs a tick join up into a line, even at full speed.
		for _, behind := range [...]float64{12, 16} {
			tail := spotOf(missile.Pos).toward(turnsOf(missile.Heading), -behind)
			add(e.trails, effect{kind: vapour}, e.near(tail, spot{0.7, 0.7}), spot{0, 0.5}, 0, 18)
		}
	}
	if ticks%5 != 0 {
		return
	}
	for enemy := range game.Enemies() {
		if bulk := models[enemy.Kind].bulk; enemy.Damaged {
			at := e.near(spotOf(enemy.Pos), spot{bulk.x * 0.6, bulk.y * 0.6})
			add(e.trails, effect{kind: soot}, at, spot{0.3, 0.5}, 0, 36)
			if models[enemy.Kind].large() {
				add(e.blasts, effect{kind: fireball, size: smallFire}, at, spot{0, 0.5}, 0, 20)
			}
		}
	}
}

func (e *effects) show(event raiden.Event, game *raiden.Game, sc *scenery) {
	at := spotOf(event.Pos)
	switch event.Kind {
	case raiden.EnemyHit, raiden.BossHit:
		e.scatter(spark, at, 1, 4)
	case raiden.MissileExploded:
		add(e.blasts, effect{kind: fireball, size: smallFire}, at, spot{}, 0, 18)
	case raiden.EnemyDestroyed:
		e.destroy(event.Enemy, at, sc.surfaceAt(at) == ground.Water && !onDeck(game, at))
	case raiden.BulletCleared:
		add(e.blasts, effect{kind: twinkle}, at, spot{0, -0.5}, 0, 20)
	case raiden.BombDropped:
		e.dropBomb(game.Fighter(event.Player).Bomb, at)
	case raiden.BonusCollected:
		add(e.blasts, effect{kind: shockwave, size: 36}, at, spot{}, 0, 16)
	case raiden.FighterReturned:
		add(e.blasts, effect{kind: shockwave, size: 90}, at, spot{}, 0, 24)
	case raiden.ShieldLost, raiden.HitCounted:
		add(e.blasts, effect{kind: shockwave, size: 80}, at, spot{}, 0, 24)
		add(e.blasts, effect{kind: flash, size: 150}, at, spot{}, 0, 10)
		e.scatter(spark, at, 20, 7)
		e.jar(4, 0.12)
	case raiden.FighterLost:
		add(e.blasts, effect{kind: shockwave, size: 300}, at, spot{}, 0, 34)
		e.explode(at, spot{36, 36}, spot{})
		e.jar(8, 0.35)
	case raiden.MissionStarted, raiden.EndingStarted:
		e.sweepMarks()
	default:
		e.showBoss(event, game)
	}
	e.showScoring(event)
}

// showScoring puts points where they are earned.
func (e *effects) showScoring(event raiden.Event) {
	// A number over every small kill would clutter the field. The tally has its own display.
	const worthShowing = 200
	at := spotOf(event.Pos)
	inView := spot{min(max(at.x, 40), raiden.Width-40), min(max(at.y-16, 56), raiden.Height-24)}
	switch event.Kind {
	case raiden.Grazed:
		e.scatter(spark, at, 3, 3)
		add(e.blasts, effect{kind: twinkle}, at, spot{}, 0, 12)
	case raiden.ChainBroken:
		add(e.gains, effect{kind: miss}, inView, spot{0, -0.4}, 0, 60)
	case raiden.QuickKill, raiden.FormationDestroyed, raiden.SecretFound, raiden.BossDestroyed:
		if event.Points > 0 {
			add(e.gains, effect{kind: prize, size: event.Points}, inView.plus(0, -20), spot{0, -0.4}, 0, 64)
			add(e.blasts, effect{kind: shockwave, size: 70}, at, spot{}, 0, 20)
		}
	case raiden.LifeEarned:
		for i := range 24 {
			add(e.blasts, effect{kind: ember}, at, spot{}.toward(float64(i)/24, 5), 0, 44)
		}
	case raiden.ChargeFired:
		add(e.blasts, effect{kind: shockwave, size: 60}, at.plus(0, -26), spot{}, 0, 14)
	case raiden.TallyCounted:
	default:
		if event.Points > worthShowing || event.Points > 0 && event.Kind == raiden.BonusCollected {
			add(e.gains, effect{kind: gain, size: event.Points}, inView, spot{0, -0.6}, 0, 42)
		}
	}
}

func onDeck(game *raiden.Game, at spot) bool {
	for enemy := range game.Enemies() {
		if hull, reach := spotOf(enemy.Pos), spotOf(enemy.Reach); isHull(enemy.Kind) && math.Abs(at.x-hull.x) <= reach.x && math.Abs(at.y-hull.y) <= reach.y {
			return true
		}
	}
	return false
}

// sweepMarks ends each mark on the old ground when the bank of cloud gets to it.
func (e *effects) sweepMarks() {
	marks := e.marks.Live()
	for i := range marks {
		marks[i].Life = marks[i].Age + int((float64(marks[i].Y)+seamLead)/(seamSpeed-1))
	}
}

func (e *effects) destroy(kind raiden.EnemyKind, at spot, afloat bool) {
	m, drift := models[kind], spot{0, 0.4}
	if kind.OnGround() {
		drift, m.afloat = e.ground, afloat
		e.leaveWreck(at, &m)
	}
	if kind == raiden.FuelTank {
		m.bulk = spot{56, 56}
	}
	if kind == raiden.Tower {
		e.scuttle(at)
	}
	if m.large() {
		add(e.blasts, effect{kind: shockwave, size: 120}, at, spot{}, 0, 26)
		e.jar(3.5, 0)
	}
	e.explode(at, m.bulk, drift)
}

const markLength = 38

// leaveWreck marks the ground along the length of what stood there, and lets the place smoulder.
func (e *effects) leaveWreck(at spot, m *model) {
	const markTurns, untilOutOfSight = 6, 1 << 20
	beside := int(m.bulk.y / markLength)
	for i := -beside; i <= beside; i++ {
		place, turns := at.plus(0, float64(i*markLength)), float64(e.random.IntN(markTurns))/markTurns
		remains := effect{kind: mark, pose: art.Crater.Turned(turns)}
		if m.afloat {
			remains.pose = art.Slick.Turned(turns)
		} else if m.ruin != art.None {
			remains.pose = m.ruin.Upright()
		}
		add(e.marks, remains, place, e.ground, 0, untilOutOfSight)
	}
	for delay := 20; delay < 110; delay += 9 {
		// By the time that a puff rises, the ground has carried the wreck on.
		source := at.plus(0, float64(delay)*e.ground.y)
		add(e.trails, effect{kind: soot}, e.near(source, spot{5, 5}), spot{0.35, 0.6}, delay, 44)
	}
}

// explode fills a box with fire: one ball at once, and more after it the larger the box is.
func (e *effects) explode(at, bulk, drift spot) {
	extent := int(bulk.x + bulk.y)
	first := effect{kind: fireball, size: mediumFire}
	if extent > 40 {
		first.size = largeFire
	}
	add(e.blasts, first, at, drift, 0, 24+first.size/8)
	for i := range extent / 9 {
		add(e.blasts, effect{kind: fireball, size: mediumFire - 14*(i%2)}, e.near(at, bulk), drift, 2+5*i/2, 30)
	}
	add(e.blasts, effect{kind: flash, size: first.size * 3 / 2}, at, spot{}, 0, 6)
	e.scatter(spark, at, 6+extent/6, 6)
	e.scatter(debris, at, 4+extent/8, 4.5)
}

// scatter throws pieces in all directions, at up to speed pixels a tick.
func (e *effects) scatter(kind effectKind, at spot, pieces int, speed float64) {
	for range pieces {
		velocity := spot{}.toward(e.random.Float64(), speed*(0.4+0.6*e.random.Float64()))
		add(e.blasts, effect{kind: kind}, at, velocity, 0, int(speed*(3+4*e.random.Float64())))
	}
}

// near returns a random spot within reach of at.
func (e *effects) near(at, reach spot) spot {
	return at.plus(reach.x*(2*e.random.Float64()-1), reach.y*(2*e.random.Float64()-1))
}
