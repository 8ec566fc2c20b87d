package picture

import (
	"image"

	"fyne.io/fyne/v2"

	"recess/widgets/internal/early"
	"recess/widgets/look"
)

// Still is a Picture that depends on nothing but its size and look, and whose Painter may run on any goroutine.
// Its first frame is begun as soon as it has a size, so that it is painted while the window opens.
type Still struct {
	Picture
	paint Painter
	early early.Art[*image.RGBA]
	// shown is the frame that has been painted, and look how.
	shown *image.RGBA
	look  look.Look
}

// NewStill makes a Still of any size.
func NewStill(paint Painter) *Still {
	s := &Still{paint: paint}
	s.setUp(fyne.Size{}, s.paintOrCopy)
	s.ExtendBaseWidget(s)
	return s
}

// Resize implements fyne.CanvasObject.
func (s *Still) Resize(size fyne.Size) {
	s.Picture.Resize(size)
	pixels, l := ExpectedPixels(size), look.Current()
	s.early.Begin(pixels, l, func() *image.RGBA {
		frame := image.NewRGBA(image.Rectangle{Max: pixels})
		s.paint(frame, l)
		return frame
	})
}

func (s *Still) paintOrCopy(frame *image.RGBA, l look.Look) {
	if frame == s.shown && l == s.look {
		return
	}
	s.shown, s.look = frame, l
	if painted, ok := s.early.Take(frame.Rect.Size(), l); ok && painted.Rect == frame.Rect {
		copy(frame.Pix, painted.Pix)
	} else {
		s.paint(frame, l)
	}
}
