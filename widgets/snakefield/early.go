package snakefield

import (
	"image"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/look"
)

var _ arena.Preparer = (*Field)(nil)

// firstArt is what makes a first frame slow.
type firstArt struct {
	kit      *kit
	backdrop backdrop
}

// Prepare implements arena.Preparer. Only the first call counts, and only before the first Paint.
func (f *Field) Prepare(size image.Point, l look.Look) {
	if !f.early.Wanted() {
		return
	}
	game := &snake.Game{} // a copy, since the game may step meanwhile
	game.CopyFrom(f.game)
	on, badge, form := f.sheetOn(image.NewRGBA(image.Rectangle{Max: size})), f.badgeSize(), f.form()
	f.early.Begin(size, l, func() firstArt {
		lit := sceneryOf(game.Scenery()).lighting(l)
		art := firstArt{kit: newKit(on.cellSize(), badge*on.cellSize(), lit).shaped(form)}
		art.backdrop.draw(on, game, lit)
		return art
	})
}
