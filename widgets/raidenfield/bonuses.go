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
	raiden.VulcanBonus: art.VulcanBonus, raiden.LaserBonus: art.LaserBonus,
	raiden.HomingBonus: art.HomingBonus, raiden.RocketBonus: art.RocketBonus,
	raiden.BombBonus: art.BombBonus, raiden.ShieldBonus: art.ShieldBonus,
	raiden.LifeBonus: art.LifeBonus, raiden.Medal: art.MedalBonus, raiden.ArcBonus: art.ArcBonus,
}

var gunPictures = [...]art.Picture{raiden.Vulcan: art.VulcanBonus, raiden.Laser: art.LaserBonus, raiden.Arc: art.ArcBonus}

// BonusPicture returns a new picture of a bonus on a clear ground, side pixels square.
func BonusPicture(kind raiden.BonusKind, side int, l look.Look) *image.RGBA {
	return art.NewAtlas(float64(side)/bonusSide, l).Sprite(bonusPictures[kind].Upright()).Image()
}

// drawBonus makes a bonus throb, which nothing harmful does, and shrink before it turns into another.
func (s *scene) drawBonus(bonus raiden.Bonus) {
	const shrinkTicks = 24
	percent := 100 + 4*int(math.Round(2*math.Sin(float64(s.ticks)/7)))
	if bonus.TurnsIn > 0 && bonus.TurnsIn < shrinkTicks {
		percent = 44 + 8*(bonus.TurnsIn/4)
	}
	s.put(bonusPictures[bonus.Kind].Upright().Sized(percent), spotOf(bonus.Pos))
}
