package raidenfield

import (
	"image"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// PaintStock draws a player's lives above their bombs, on a clear frame about twice as wide as high.
// More of either than fit are counted in figures.
func PaintStock(frame *image.RGBA, player int, fighter raiden.Fighter, l look.Look) {
	const places, fighterSide = 4, 48
	height := frame.Rect.Dy() / 2
	pitch := min(height, frame.Rect.Dx()/places)
	row := func(top, count int, picture art.Picture, side float64) {
		icon, y := art.NewAtlas(float64(height)/side, l).Sprite(picture.Upright()), top+height/2
		if count > places {
			sprite.NewDigits(height, look.White, look.Night, l).Draw(frame, pitch*3/2, y, count, 0xff)
			count = 1
		}
		for i := range count {
			icon.Draw(frame, icon.Centred(i*pitch+pitch/2, y))
		}
	}
	if fighter.Lives > 0 {
		row(0, fighter.Lives, pose{player: player}.picture(), fighterSide)
		row(height, fighter.Bombs, art.BombBonus, bonusSide-4)
	}
}
