//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// keepTextSharp has text drawn anew when Wayland changes the window's scale, as it does just after the first frame.
// Fyne would go on showing what it drew at the old scale, blown up.
func keepTextSharp(window fyne.Window, native *glfw.Window) {
	rescaler, ok := window.(interface{ RescaleContext() })
	if !ok {
		return
	}
	var fynesOwn glfw.ContentScaleCallback
	fynesOwn = native.SetContentScaleCallback(func(w *glfw.Window, x, y float32) {
		fynesOwn(w, x, y)
		rescaler.RescaleContext()
	})
}

// awaitScale gives Wayland a moment to tell the window's scale, where every screen has one.
// The size that fits depends on it, and in full screen Fyne cannot be made to draw its text anew.
func awaitScale(native *glfw.Window) {
	const patience = time.Second / 2
	unscaled := func(screen interface{ GetContentScale() (x, y float32) }) bool {
		scale, _ := screen.GetContentScale()
		return scale <= 1
	}
	if slices.ContainsFunc(glfw.GetMonitors(), func(monitor *glfw.Monitor) bool { return unscaled(monitor) }) {
		return
	}
	for deadline := time.Now().Add(patience); unscaled(native) && time.Now().Before(deadline); {
		glfw.WaitEventsTimeout(0.01)
	}
}

// waylandArea is room that a window is sure to have. Wayland tells a screen's size in pixels, though windows are
// measured in scaled units. It tells neither which screen holds the window, nor what panels and title bars take.
func waylandArea(window *glfw.Window) (area image.Rectangle) {
	const panelAndTitleBar = 64
	exact, _ := window.GetContentScale()
	for i, monitor := range glfw.GetMonitors() {
		_, _, width, height := monitor.GetWorkarea()
		scale, _ := monitor.GetContentScale()
		if exact > scale-1 && exact > 1 { // a screen's own scale is rounded up to a whole number
			scale = min(scale, exact)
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
