package modal

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Closer returns a function that closes the dialog that is on top now, and reports whether that was still open.
func (s *Stack) Closer() func() (wasOpen bool) {
	top := s.top()
	return func() bool {
		wasOpen := slices.Contains(s.open, top)
		s.close(top)
		return wasOpen
	}
}

// ScrollToTop is for a dialog whose body has turned to another page.
func (s *Stack) ScrollToTop() { s.top().scroll.ScrollToTop() }

// Room is the size of the window that the dialogs lie in.
func (s *Stack) Room() fyne.Size { return s.canvas.Size() }
