package raidenfield

import (
	"image"
	"math"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// SetHitBoxes says whether to outline what can hit and be hit, for training.
func (f *Field) SetHitBoxes(on bool) { f.hitBoxes = on }

// drawEnemySigns shows what the scoring rules and the set pieces need a player to know of an enemy.
func (s *scene) drawEnemySigns(enemy raiden.Enemy) {
	at, reach := spotOf(enemy.Pos), spotOf(enemy.Reach)
	switch {
	case at.y > raiden.Height && enemy.Heading == 0 && !enemy.Kind.OnGround():
		s.fade(s.atlas.Sprite(art.Ambush.Upright()), spot{at.x, raiden.Height - 24}, 0.55+0.45*s.pulse(20))
	case enemy.Sheltered || at.y < 0:
	case enemy.Fuse > 0:
		centre := s.point(at.plus(0, -reach.y-8))
		s.digits.Draw(s.frame, centre.X, centre.Y, (enemy.Fuse+raiden.StepsPerSecond-1)/raiden.StepsPerSecond, 0xff)
		s.drawRing(at, 19, 22, s.ink(s.look.Either(look.Red, look.White), 0.9*s.pulse(float64(12+enemy.Fuse/60*12))))
	case enemy.Quick > 0: // a wick that burns down, below it
		half := 0.26 * float64(enemy.Quick)
		wick := image.Rectangle{Min: s.point(at.plus(-half, reach.y+10)), Max: s.point(at.plus(half, reach.y+13))}
		sprite.Fill(s.frame, wick.Inset(-1), s.ink(look.Ink, 0.8))
		sprite.Fill(s.frame, wick, s.look.Either(look.Yellow, look.White))
	}
}

// drawSecret is a faint mark that glints now and then, and comes up clear as it is dug.
func (s *scene) drawSecret(enemy raiden.Enemy, at spot) {
	dug := float64(enemy.Dug) / 100
	s.fade(s.atlas.Sprite(art.Secret.Upright()), at, 0.35+0.65*dug)
	if glint := s.ticks % 70; glint < 24 || !s.flashes {
		s.fade(s.atlas.Sprite(art.Twinkle.Upright().Sized(140)), at, math.Max(math.Sin(math.Pi*float64(glint)/24), 0.5))
	}
	if dug > 0 {
		s.drawRing(at, 34-16*dug, 36-16*dug, s.ink(look.Yellow, 0.9))
	}
}

// drawArms lists a fighter's weapons down its side of the field, each with a pip for each level.
func (s *scene) drawArms(fighter raiden.Fighter, player int) {
	at, inward := spot{14, 42}, 1.0
	if player > 0 {
		at.x, inward = raiden.Width-at.x, -1
	}
	for _, weapon := range [...]struct {
		picture     art.Picture
		level, most int
	}{
		{gunPictures[fighter.Gun], fighter.GunLevel, raiden.GunLevels},
		{art.HomingBonus, fighter.HomingLevel, raiden.MissileLevels},
		{art.RocketBonus, fighter.RocketLevel, raiden.MissileLevels},
	} {
		if weapon.level == 0 {
			continue
		}
		s.fade(s.atlas.Sprite(weapon.picture.Upright().Sized(54)), at, 0.85)
		for i := range weapon.most {
			centre := at.plus(inward*(15+6*float64(i)), 0)
			pip := image.Rectangle{Min: s.point(centre.plus(-2, -4)), Max: s.point(centre.plus(2, 4))}
			sprite.Fill(s.frame, pip.Inset(-1), s.ink(look.Ink, 0.7))
			if i < weapon.level {
				sprite.Fill(s.frame, pip, s.ink(s.look.Either(look.Yellow, look.White), 0.9))
			}
		}
		at.y += 20
	}
}

func (s *scene) drawHitBoxes(game *raiden.Game) {
	outline := func(body raiden.Body) {
		at, reach := spotOf(body.Pos), spotOf(body.Reach)
		box, ink := image.Rectangle{Min: s.point(at.plus(-reach.x, -reach.y)), Max: s.point(at.plus(reach.x, reach.y))}, s.ink(s.look.Either(look.Yellow, look.White), 1)
		in := box.Inset(max(s.pixels(1.5), 1))
		for _, side := range [...]image.Rectangle{
			{box.Min, image.Pt(box.Max.X, in.Min.Y)},
			{image.Pt(box.Min.X, in.Max.Y), box.Max},
			{box.Min, image.Pt(in.Min.X, box.Max.Y)},
			{image.Pt(in.Max.X, box.Min.Y), box.Max},
		} {
			sprite.Fill(s.frame, side, ink)
		}
	}
	for enemy := range game.Enemies() {
		if !enemy.Sheltered {
			outline(enemy.Body)
		}
	}
	for part := range game.BossParts() {
		if !part.Destroyed {
			outline(part.Body)
		}
	}
	for bullet := range game.Bullets() {
		s.drawRing(spotOf(bullet.Pos), 0, float64(bullet.Radius)/raiden.Pixel, s.ink(look.Ink, 0.85))
	}
	for player := range game.Players() {
		if fighter := game.Fighter(player); fighter.Flying {
			radius := float64(fighter.HitRadius) / raiden.Pixel
			s.drawRing(spotOf(fighter.Pos), 0, radius+2, s.ink(look.White, 1))
			s.drawRing(spotOf(fighter.Pos), 0, radius, s.ink(s.look.Either(look.Red, look.Ink), 1))
		}
	}
}
