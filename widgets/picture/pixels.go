package picture

import (
	"image"
	"math"
	"sync/atomic"

	"fyne.io/fyne/v2"
)

// scaleToCome is what ExpectScale was told, until the first picture is painted.
var scaleToCome atomic.Int32

// ExpectScale says how many pixels a unit the window will have. Fyne knows that only once the window is
// open, and by then it is too late to paint a frame early.
func ExpectScale(scale int) { scaleToCome.Store(int32(scale)) }

// ExpectedPixels guesses the size of the frame that a picture will be asked for.
// Until the window is open, its scale is taken to be 1, or what ExpectScale was told.
func ExpectedPixels(size fyne.Size) image.Point {
	scale := pixelsAUnit()
	pixels := func(length float32) int { return max(int(math.Round(float64(length*scale))), 0) }
	return image.Pt(pixels(size.Width), pixels(size.Height))
}

// pixelsAUnit does not ask the canvas for its Scale, which is 1 on a Retina screen and on Wayland.
func pixelsAUnit() float32 {
	if scale := scaleToCome.Load(); scale > 0 {
		return float32(scale)
	}
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return 1
	}
	const far = 120_000 // so that the answer, a whole number, holds any scale exactly
	x, _ := windows[0].Canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}
