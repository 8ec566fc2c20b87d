// Package early does the slow part of a picture's first frame on another goroutine, while the window opens.
package early

import (
	"image"
	"sync"

	"recess/widgets/look"
)

// Art is what one picture has begun for its first frame. Its methods are called on the UI thread.
type Art[T any] struct {
	size image.Point
	look look.Look
	// made waits for the art. It is nil unless some is begun and still wanted.
	made func() T
	// asked is the size of the first frame, once there has been one.
	asked image.Point
	begun bool
}

// Wanted reports whether Begin would count: it does so once, and only before the first frame.
func (a *Art[T]) Wanted() bool { return !a.begun && a.asked == image.Point{} }

// Begin starts to make the art for frames of a size and look. The function must share nothing with the UI thread.
func (a *Art[T]) Begin(size image.Point, l look.Look, create func() T) {
	if !a.Wanted() || size.X <= 0 || size.Y <= 0 {
		return
	}
	a.begun, a.size, a.look, a.made = true, size, l, sync.OnceValue(create)
	go a.made()
}

// Take waits for the art and hands it over, if it is for this look and width and is high enough: a menu
// bar may have taken a row since. Art that does not fit is kept for one more size, since on Wayland a
// window has a frame at scale 1 before it learns its own.
func (a *Art[T]) Take(size image.Point, l look.Look) (art T, ok bool) {
	if a.asked == (image.Point{}) {
		a.asked = size
	}
	if ok = a.made != nil && l == a.look && size.X == a.size.X && size.Y <= a.size.Y; ok {
		art = a.made()
	}
	if ok || size != a.asked || l != a.look {
		a.made = nil
	}
	return art, ok
}
