package picture

import (
	"image"
	"math"
	"sync"

	"fyne.io/fyne/v2"

	"recess/widgets/look"
)

// Still is a Picture that depends on nothing but its size and look, and whose Painter may run on any goroutine.
// Its first frame is begun as soon as it has a size, so that it is painted while the window opens.
type Still struct {
	Picture
	paint Painter
	begun bool
	// early returns the frame that was begun, once it is done. It is nil after the first paint.
	early     func() *image.RGBA
	earlyLook look.Look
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
	pixels := ExpectedPixels(size)
	if s.begun || pixels.X == 0 || pixels.Y == 0 {
		return
	}
	l := look.Current()
	s.begun, s.earlyLook, s.early = true, l, sync.OnceValue(func() *image.RGBA {
		frame := image.NewRGBA(image.Rectangle{Max: pixels})
		s.paint(frame, l)
		return frame
	})
	go s.early()
}

// ExpectedPixels guesses the size of the frame that a picture will be asked for.
// Until the window is open, its scale is taken to be 1.
func ExpectedPixels(size fyne.Size) image.Point {
	scale := float32(1)
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 {
		scale = windows[0].Canvas().Scale()
	}
	pixels := func(length float32) int { return max(int(math.Round(float64(length*scale))), 0) }
	return image.Pt(pixels(size.Width), pixels(size.Height))
}

func (s *Still) paintOrCopy(frame *image.RGBA, l look.Look) {
	early := s.early
	s.early = nil
	if early != nil && l == s.earlyLook && early().Rect == frame.Rect {
		copy(frame.Pix, early().Pix)
	} else {
		s.paint(frame, l)
	}
}
