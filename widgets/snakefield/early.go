package snakefield

import (
	"image"
	"sync"

	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/look"
)

var _ arena.Preparer = (*Field)(nil)

// Prepare implements arena.Preparer. Only the first call counts, and only before the first Paint.
func (f *Field) Prepare(size image.Point, l look.Look) {
	if f.kit != nil || f.earlyArt != nil {
		return
	}
	game := &snake.Game{} // a copy, since the game may step meanwhile
	game.CopyFrom(f.game)
	on, badge := f.stageOn(image.NewRGBA(image.Rectangle{Max: size})), f.badgeSize()
	l = sceneryOf(game.Level()).lighting(l)
	f.earlyArt = sync.OnceValues(func() (*kit, backdrop) {
		var b backdrop
		b.draw(on, game, l)
		return newKit(on.cellSize(), badge*on.cellSize(), l), b
	})
	go f.earlyArt()
}

// takeEarlyArt waits for what Prepare began. Paint makes it again if it does not fit.
func (f *Field) takeEarlyArt() {
	if f.earlyArt != nil {
		f.kit, f.backdrop = f.earlyArt()
		f.earlyArt = nil
	}
}
