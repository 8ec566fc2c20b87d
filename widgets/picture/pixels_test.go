package picture

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"recess/widgets/look"
)

// retina is an app whose one window has two pixels a unit, though its canvas says that its scale is 1.
type (
	retina       struct{ fyne.App }
	retinaDriver struct{ fyne.Driver }
	retinaWindow struct{ fyne.Window }
	retinaCanvas struct{ fyne.Canvas }
)

func (a retina) Driver() fyne.Driver { return retinaDriver{a.App.Driver()} }

func (d retinaDriver) AllWindows() []fyne.Window {
	return []fyne.Window{retinaWindow{d.Driver.AllWindows()[0]}}
}

func (w retinaWindow) Canvas() fyne.Canvas { return retinaCanvas{w.Window.Canvas()} }

func (retinaCanvas) PixelCoordinateForPosition(at fyne.Position) (x, y int) {
	return int(2 * at.X), int(2 * at.Y)
}

func TestTheExpectedPixelsAreTheScreensOwn(t *testing.T) {
	app, size := test.NewTempApp(t), fyne.NewSize(40, 30)
	app.NewWindow("")
	fyne.SetCurrentApp(retina{app})
	ExpectScale(3)
	if got := ExpectedPixels(size); got != image.Pt(120, 90) {
		t.Errorf("before the window opens: %v", got)
	}
	New(size, func(*image.RGBA, look.Look) {}).raster.Generator(1, 1)
	if got := ExpectedPixels(size); got != image.Pt(80, 60) {
		t.Errorf("in the open window: %v", got)
	}
}
