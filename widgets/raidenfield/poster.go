package raidenfield

import (
	"image"

	"recess/games/raiden"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// The poster's scene fills a box of at least this size, in pixels of the field, around the field's middle column.
const posterWidth, posterHeight = 300, 250

// Poster covers frame with a posed moment of the game. It suits shapes from square to twice as wide as high.
func Poster(frame *image.RGBA, l look.Look) {
	if frame.Rect.Empty() {
		return
	}
	width, height := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	scale := max(min(width/posterWidth, height/posterHeight), width/raiden.Width)
	s := newScene(frame.Rect.Size(), scale, (raiden.Width-width/scale)/2, l)
	s.frame, s.flashes = frame, true
	staging{scene: s, middle: spot{raiden.Width / 2, height / scale / 2}}.compose()
}

// staging places things by their distance from the middle of the frame.
type staging struct {
	*scene
	middle spot
}

func (s staging) spot(x, y float64) spot { return s.middle.plus(x, y) }

func pointOf(at spot) raiden.Point {
	return raiden.Point{X: int32(at.x * raiden.Pixel), Y: int32(at.y * raiden.Pixel)}
}

func degrees(d int) raiden.Angle { return raiden.Angle(d << 16 / 360) }

func (s staging) enemy(kind raiden.EnemyKind, x, y float64, heading, aim int) raiden.Enemy {
	return raiden.Enemy{Kind: kind, Body: raiden.Body{Pos: pointOf(s.spot(x, y)), Aim: degrees(aim)}, Heading: degrees(heading)}
}

func (s staging) compose() {
	const riverInView = 1505
	s.drawGround(&scenery{terrain: raiden.Farmland, scrolled: riverInView + int64(s.middle.y)})
	s.drawGroundTarget(s.enemy(raiden.Tank, 120, 72, 180, 270))
	s.drawGroundTarget(s.enemy(raiden.Tank, -120, 34, 180, 120))

	fighter := raiden.Fighter{Pos: pointOf(s.spot(-14, 78)), Flying: true, Shield: true}
	firing := pose{muzzle: muzzleTicks}
	aircraft := []raiden.Enemy{
		s.enemy(raiden.Bomber, 4, -80, 180, 180),
		s.enemy(raiden.Helicopter, 118, -66, 180, 218),
		s.enemy(raiden.Scout, -128, -88, 150, 0),
		s.enemy(raiden.Scout, -178, -52, 135, 0),
		s.enemy(raiden.Dart, 186, -4, 240, 0),
	}
	for _, enemy := range aircraft {
		s.drawAircraftShadow(enemy)
	}
	s.drawFighterShadow(fighter, firing)
	s.drawDrifter(raiden.Farmland, 0, s.spot(-215, 115))
	for _, enemy := range aircraft {
		s.drawAircraft(enemy)
	}

	s.draw(s.atlas.Fire(mediumFire+14, 0.3), s.spot(-88, -38))
	s.draw(s.atlas.Fire(smallFire+14, 0.2), s.spot(-22, -66))
	s.put(art.Flash.Upright().Sized(50), s.spot(-12, -52))
	s.drawVolleys(spotOf(fighter.Pos))
	s.drawBonus(raiden.Bonus{Kind: raiden.VulcanBonus, Pos: pointOf(s.spot(-76, 84))})
	s.drawFighter(fighter, firing)
	s.drawEnemyFire()
}

func (s staging) drawVolleys(from spot) {
	for _, distance := range []float64{56, 102} {
		for _, heading := range []int{-15, -7, 0, 7, 15} {
			shot := raiden.Shot{Level: 3, Heading: degrees(heading)}
			if heading == 0 {
				shot.Heavy = true
			}
			shot.Pos = pointOf(from.plus(float64(heading)/2, 0).toward(turnsOf(shot.Heading), distance))
			s.drawShot(shot)
		}
	}
	const puffs = 26
	at, heading := from.plus(24, 4), 70
	for puff := range puffs {
		s.draw(s.atlas.Smoke(17, 0.8-0.8*float64(puff)/puffs), at)
		at, heading = at.toward(float64(heading)/360, 4.4), heading-2
	}
	s.drawMissile(raiden.Missile{Pos: pointOf(at.toward(float64(heading)/360, 7)), Heading: degrees(heading)})
}

func (s staging) drawEnemyFire() {
	for _, at := range []spot{{-52, 8}, {34, 4}, {60, -16}} {
		s.drawBullet(raiden.Bullet{Kind: raiden.Orb, Pos: pointOf(s.spot(at.x, at.y))})
	}
	for _, at := range []spot{{-84, 50}, {76, 76}, {46, 92}} {
		s.drawBullet(raiden.Bullet{Kind: raiden.Pellet, Pos: pointOf(s.spot(at.x, at.y))})
	}
}
