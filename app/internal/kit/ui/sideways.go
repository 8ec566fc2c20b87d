package ui

import "fyne.io/fyne/v2"

// Sideways reports whether a page is so low that what goes under its field has to go beside it,
// as on a phone that lies on its side, or in a window on a small screen.
func Sideways(page fyne.Size) bool {
	const low, wide = 340, 560
	return page.Width > page.Height && (OnPhone() || page.Height < low && page.Width >= wide)
}
