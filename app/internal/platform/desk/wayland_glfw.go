//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"image"
	"os"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"recess/widgets/clock"
)

// scaleIsComing reports whether the window is sure to get a scale, which Wayland tells only after the first frame.
func scaleIsComing() bool {
	monitors := glfw.GetMonitors()
	return glfw.GetPlatform() == glfw.PlatformWayland && len(monitors) > 0 &&
		!slices.ContainsFunc(monitors, func(monitor *glfw.Monitor) bool { return unscaled(monitor) })
}

func unscaled(screen interface{ GetContentScale() (x, y float32) }) bool {
	scale, _ := screen.GetContentScale()
	return scale <= 1
}

func awaitScale(native *glfw.Window) {
	const patience = 2 * time.Second
	for deadline := time.Now().Add(patience); unscaled(native) && time.Now().Before(deadline); {
		glfw.WaitEventsTimeout(0.01)
	}
}

// keepTextSharp has text drawn anew when the window's scale changes. Fyne would go on showing what it drew at the
// old scale, blown up. That waits a moment, since Mesa draws the first frame after the change at the old size.
func keepTextSharp(window fyne.Window, native *glfw.Window) {
	const delay = 100 * time.Millisecond
	rescaler, ok := window.(interface{ RescaleContext() })
	if !ok {
		return
	}
	redraw := func() {
		rescaler.RescaleContext()
		window.Canvas().Refresh(window.Content())
	}
	var fynesOwn glfw.ContentScaleCallback
	fynesOwn = native.SetContentScaleCallback(func(w *glfw.Window, x, y float32) {
		fynesOwn(w, x, y)
		clock.Real{}.After(delay, redraw)
	})
}

// fitUnshown keeps to the screen the size that a window first shows with. The compositor places it by that size,
// and Recess cannot move it afterwards.
func fitUnshown(size fyne.Size) fyne.Size {
	room := waylandArea(1)
	if room.Empty() {
		return size
	}
	// Fyne tells its own scale only once the window is there.
	scale, err := strconv.ParseFloat(os.Getenv("FYNE_SCALE"), 32)
	if err != nil || scale <= 0 {
		scale = float64(max(fyne.CurrentApp().Settings().Scale(), 1))
	}
	return Within(size, inUnits(room, float32(scale)))
}

// waylandArea is room that a window is sure to have. Wayland tells a screen's size in pixels, though windows are
// measured in scaled units. It tells neither which screen holds the window, nor what panels and title bars take.
func waylandArea(windowScale float32) (area image.Rectangle) {
	const panelAndTitleBar = 64
	for i, monitor := range glfw.GetMonitors() {
		_, _, width, height := monitor.GetWorkarea()
		scale, _ := monitor.GetContentScale()
		if windowScale > scale-1 && windowScale > 1 { // a screen's own scale is rounded up to a whole number
			scale = min(scale, windowScale)
		}
		scale = max(scale, 1)
		r := image.Rect(0, 0, int(float32(width)/scale), int(float32(height)/scale)-panelAndTitleBar)
		if i > 0 {
			r = r.Intersect(area)
		}
		area = r
	}
	return area
}
