package desk

import "fyne.io/fyne/v2"

// Within cuts a window's size to the room that a screen has. On a low screen it gives back in width what it takes
// in height, so that panels and dialogs can spread out.
func Within(size, room fyne.Size) fyne.Size {
	const low, wide = 430, 640
	if room.Height < min(size.Height, low) {
		size.Width = max(size.Width, wide)
	}
	return size.Min(room)
}
