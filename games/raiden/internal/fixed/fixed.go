// Package fixed is plane geometry in integers, so that every processor gets
// the same answers. Y grows downward, as on the screen.
package fixed

// Pixel is the number of length units in one pixel of the field.
const Pixel = 256

// Vec is a place or a movement, in length units.
type Vec struct{ X, Y int32 }

// Pixels returns the vector of x and y whole pixels.
func Pixels(x, y int32) Vec { return Vec{x * Pixel, y * Pixel} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Square returns the square of v's length, which orders vectors without a root.
func (v Vec) Square() uint64 { return square(v.X) + square(v.Y) }

// Within reports whether v is no longer than length.
func (v Vec) Within(length int32) bool { return v.Square() <= square(length) }

// Inside reports whether v lies in the box that reaches half to each side of the origin.
func (v Vec) Inside(half Vec) bool {
	return -half.X <= v.X && v.X <= half.X && -half.Y <= v.Y && v.Y <= half.Y
}

// Limit shortens v to at most length, and keeps its direction.
func (v Vec) Limit(length int32) Vec {
	if v.Within(length) {
		return v
	}
	full := rootRoundedUp(v.Square())
	return Vec{int32(int64(v.X) * int64(length) / full), int32(int64(v.Y) * int64(length) / full)}
}

func square(n int32) uint64 { return uint64(int64(n) * int64(n)) }

func rootRoundedUp(n uint64) int64 {
	var root uint64
	for bit := uint64(1) << 31; bit > 0; bit >>= 1 {
		if next := root | bit; next*next < n {
			root = next
		}
	}
	return int64(root) + 1
}
