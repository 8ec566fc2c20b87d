package raidenfield

import (
	"image"
	"sync"

	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/look"
)

var _ arena.Preparer = (*Field)(nil)

// earlyScene is a scene whose ground and clouds are being made on another goroutine, ahead of the first frame.
type earlyScene struct {
	size image.Point
	look look.Look
	// made waits for the scene. It is nil if none was begun.
	made func() *scene
}

// Prepare implements arena.Preparer. Only the first call counts, and only before the first Paint.
func (f *Field) Prepare(size image.Point, l look.Look) {
	if f.scene != nil || f.early.made != nil {
		return
	}
	scenery, status := f.scenery, f.game.Status() // copies, since the game may step meanwhile
	f.early = earlyScene{size: size, look: l, made: sync.OnceValue(func() *scene {
		s := newFieldScene(size, l)
		s.frame = image.NewRGBA(image.Rectangle{Max: size})
		s.drawGround(&scenery)
		s.drawSky(&scenery, status)
		return s
	})}
	go f.early.made()
}

// take returns the early scene if it fits, and else a new one.
func (e *earlyScene) take(size image.Point, l look.Look) *scene {
	early := *e
	*e = earlyScene{}
	if early.made != nil && early.size.X == size.X && early.size.Y >= size.Y && early.look == l {
		s := early.made()
		s.size = size // the menu bar may have taken a row since
		return s
	}
	return newFieldScene(size, l)
}

func newFieldScene(size image.Point, l look.Look) *scene {
	return newScene(size, float64(size.X)/raiden.Width, 0, l)
}
