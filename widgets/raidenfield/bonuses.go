package raidenfield

import (
	"image"
	"math"

	"recess/games/raiden"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// bonusSide is the width and height of a bonus's picture, in pixels of the field.
const bonusSide = 38

var bonusPictures = [...]art.Picture{
	raiden.VulcanBonus: art.GunBonus, raiden.LaserBonus: art.GunBonus, raiden.BombBonus: art.MissileBonus,
	raiden.RocketBonus: art.MissileBonus, raiden.HomingBonus: art.MissileBonus, raiden.ShieldBonus: art.ShieldBonus,
	raiden.LifeBonus: art.LifeBonus, raiden.Medal: art.Medal,
}

// BonusPicture returns a new picture of a bonus on a clear ground, side pixels square.
func BonusPicture(kind raiden.BonusKind, side int, l look.Look) *image.RGBA {
	return art.NewAtlas(float64(side)/bonusSide, l).Upright(bonusPictures[kind]).Image()
}

// drawBonus makes a bonus throb, which nothing harmful does.
func (s *scene) drawBonus(bonus raiden.Bonus) {
	throb := int(math.Round(2 * math.Sin(float64(s.ticks)/7)))
	s.draw(s.atlas.Sized(bonusPictures[bonus.Kind], 100+4*throb), spotOf(bonus.Pos))
}
