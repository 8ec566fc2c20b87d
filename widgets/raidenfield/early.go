package raidenfield

import (
	"image"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/look"
)

var _ arena.Preparer = (*Field)(nil)

// Prepare implements arena.Preparer. Only the first call counts, and only before the first Paint.
func (f *Field) Prepare(size image.Point, l look.Look) {
	scenery := f.scenery // a copy, since the game may step meanwhile
	f.early.Begin(size, l, func() *scene {
		s := newFieldScene(size, l)
		s.frame = image.NewRGBA(image.Rectangle{Max: size})
		s.drawGround(&scenery)
		s.drawSky(&scenery)
		return s
	})
}

func newFieldScene(size image.Point, l look.Look) *scene {
	return newScene(size, float64(size.X)/raiden.Width, 0, l)
}
