//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"github.com/go-gl/glfw/v3.4/glfw"

	"recess/widgets/picture"
)

// expectScale passes on the first screen's scale where that is the number of pixels in each of a window's units.
func expectScale() {
	platform, monitor := glfw.GetPlatform(), glfw.GetPrimaryMonitor()
	if monitor != nil && (platform == glfw.PlatformCocoa || platform == glfw.PlatformWayland) {
		scale, _ := monitor.GetContentScale()
		picture.ExpectScale(int(scale))
	}
}
