package raidenfield

import (
	"recess/games/raiden"
	"recess/widgets/raidenfield/internal/art"
)

// scuttle runs explosions down a warship from its tower.
func (e *effects) scuttle(at spot) {
	e.jar(9, 0.5)
	for i := range 28 {
		place := e.near(at.plus(0, float64(20*i)), spot{70, 20})
		add(e.blasts, effect{kind: fireball, size: largeFire}, place, e.ground, 3*i, 44)
		add(e.marks, effect{kind: mark, pose: art.Crater.Turned(float64(i%6) / 6)}, place, e.ground, 0, raiden.Height)
	}
}

// dropBomb opens a firestorm as a flower: rings of fireballs, each wider and later than the last.
func (e *effects) dropBomb(kind raiden.BombKind, at spot) {
	if kind != raiden.Firestorm {
		e.jar(5, 0.35)
		add(e.blasts, effect{kind: shockwave, size: 620}, at, spot{}, 0, 40)
		return
	}
	e.jar(7, 0.55)
	add(e.blasts, effect{kind: flash, size: 400}, at, spot{}, 0, 14)
	for ring := range 5 {
		add(e.blasts, effect{kind: shockwave, size: 620}, at, spot{}, 16*ring, 46)
		add(e.blasts, effect{kind: fireball, size: largeFire}, at, spot{}, 14*ring, 44)
		petals := 6 + 3*ring
		for petal := range petals {
			turns := (float64(petal) + float64(ring)/2) / float64(petals)
			add(e.blasts, effect{kind: fireball, size: largeFire}, at.toward(turns, float64(26+40*ring)), spot{}.toward(turns, 1.5), 3+12*ring, 46)
		}
	}
	e.scatter(spark, at, 50, 13)
}

// burnBoss keeps fire and smoke on a boss's wounds, and covers it in explosions as it falls.
func (e *effects) burnBoss(game *raiden.Game, ticks int) {
	boss, present := game.Boss()
	if !present || ticks%4 != 0 {
		return
	}
	m, centre := &bossModels[boss.Kind], spotOf(boss.Pos)
	for part := range game.BossParts() {
		switch at := spotOf(part.Pos); {
		case part.Destroyed && !m.loose:
			at = e.near(stumpOf(part, centre, m.bulk), spot{6, 6})
			add(e.trails, effect{kind: soot}, at, spot{0.3, 0.9}, 0, 34)
			add(e.trails, effect{kind: fireball, size: smallFire}, at, spot{0, 0.5}, 0, 16)
		case part.Damaged && ticks%8 == 0:
			add(e.trails, effect{kind: soot}, e.near(at, spotOf(part.Reach)), spot{0.3, 0.9}, 0, 34)
		}
	}
	if game.Status().Phase == raiden.BossFalling {
		e.jar(3, 0)
		e.explode(e.near(centre, m.bulk), spot{6, float64(ticks % 40)}, spot{0, 0.4})
	}
}

func (e *effects) showBoss(event raiden.Event, game *raiden.Game) {
	boss, _ := game.Boss()
	m, at := &bossModels[boss.Kind], spotOf(event.Pos)
	switch event.Kind {
	case raiden.BossPartDestroyed:
		index := 0
		for part := range game.BossParts() {
			if index == event.Part {
				e.breakOff(m.Parts[part.Design-1], part.Mirrored, at, at.x-spotOf(boss.Pos).x)
				e.explode(at, spotOf(part.Reach), spot{0, 0.4})
			}
			index++
		}
		add(e.blasts, effect{kind: shockwave, size: 130}, at, spot{}, 0, 24)
		e.jar(5, 0.15)
	case raiden.BossEnraged:
		if boss.Phase == 2 {
			e.breakOff(m.Cover, false, at, 60)
		}
		add(e.blasts, effect{kind: shockwave, size: 520}, at, spot{}, 0, 40)
		e.explode(at, spot{40, 40}, spot{})
		e.jar(6, 0.3)
	case raiden.BossDestroyed:
		add(e.blasts, effect{kind: shockwave, size: 620}, at, spot{}, 0, 40)
		e.jar(7, 0.5)
	case raiden.BossExploded:
		e.shatter(m, at, boss.OnGround)
	default:
	}
}

// breakOff lets a picture fall away, to the side that outward lies on.
func (e *effects) breakOff(picture art.Picture, mirrored bool, at spot, outward float64) {
	add(e.blasts, effect{kind: piece, picture: picture, mirrored: mirrored}, at, spot{outward / 70, 1.8}, 0, 56)
}

// shatter is a boss's last blast, which must hide that it is gone.
func (e *effects) shatter(m *bossModel, at spot, onGround bool) {
	e.jar(11, min(m.bulk.x/110, 0.9))
	for i, part := range m.Parts {
		e.breakOff(part, false, at.plus(40, float64(20*i)), 190)
		e.breakOff(part, true, at.plus(-40, float64(20*i)), -190)
	}
	for i := range 30 {
		place := e.near(at, m.bulk)
		// Those with a negative delay are born in full bloom.
		add(e.blasts, effect{kind: fireball, size: largeFire}, place, spot{(place.x - at.x) / 70, (place.y - at.y) / 70}, i-14, 52)
	}
	for wave := range 3 {
		add(e.blasts, effect{kind: shockwave, size: 700}, at, spot{}, 9*wave, 50)
	}
	e.scatter(spark, at, 70, 14)
	e.scatter(debris, at, 50, 11)
	for i := 0; onGround && i < 7; i++ {
		e.leaveWreck(e.near(at, spot{0.6 * m.bulk.x, 0.6 * m.bulk.y}), &model{afloat: m.Hull == art.Narwhal.Hull})
	}
}

// celebrate sends up the fireworks of the ending.
func (e *effects) celebrate(ticks int) {
	const embers = 28
	if ticks%22 != 0 {
		return
	}
	at, colour := e.near(spot{raiden.Width / 2, raiden.Height * 0.42}, spot{200, 230}), e.random.IntN(len(emberColours))
	add(e.blasts, effect{kind: flash, size: 120}, at, spot{}, 0, 8)
	for i := range 2 * embers {
		add(e.blasts, effect{kind: ember, size: colour}, at, spot{}.toward(float64(i)/2/embers, 3+2.4*float64(i%2)), 0, 50+i%7*3)
	}
}
