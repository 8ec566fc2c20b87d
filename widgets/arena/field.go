// Package arena is what the action games share: a fixed-step loop and a view that shows one composed frame.
package arena

import (
	"image"

	"recess/widgets/keys"
	"recess/widgets/look"
)

// TicksPerSecond is how often a Field is ticked, whatever the rate of frames.
const TicksPerSecond = 60

// Field is an action game as a player meets it: it turns actions into the game's inputs, steps the game and
// paints it. All its methods are called on the UI thread.
type Field interface {
	// Shape is the field's width and height in any unit. Frames keep this proportion, to within a pixel.
	Shape() image.Point
	// Press starts an action. With two keys on one action, it comes for each key.
	Press(keys.Action)
	// Release ends an action, once its last key is up. Every held action is released when the game pauses.
	Release(keys.Action)
	// Tick moves the game and its decoration on by 1/TicksPerSecond of a second.
	Tick()
	// Paint covers all of frame, which starts at (0, 0) and has the screen's own pixels. It moves nothing.
	Paint(frame *image.RGBA, l look.Look)
}

// Preparer is a Field whose first frame is slow. It is told the likely size early, while the window may still be opening.
type Preparer interface {
	Prepare(size image.Point, l look.Look)
}
