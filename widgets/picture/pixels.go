package picture

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
)

// ExpectedPixels guesses the size of the frame that a picture will be asked for.
// Until the window is open, its scale is taken to be 1.
func ExpectedPixels(size fyne.Size) image.Point {
	scale := pixelsAUnit()
	pixels := func(length float32) int { return max(int(math.Round(float64(length*scale))), 0) }
	return image.Pt(pixels(size.Width), pixels(size.Height))
}

// pixelsAUnit does not ask the canvas for its Scale, which is 1 on a Retina screen and on Wayland.
func pixelsAUnit() float32 {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return 1
	}
	const far = 120_000 // so that the answer, a whole number, holds any scale exactly
	x, _ := windows[0].Canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}
