//go:build !windows && !darwin && !ci && !android && !mobile && !wasm && (!wayland || (linux && x11))

package desk

// #cgo linux LDFLAGS: -lX11
// #cgo !linux pkg-config: x11
// #include <X11/XKBlib.h>
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.4/glfw"
)

func init() {
	keysymFinders[glfw.PlatformX11] = func() func(int) uint32 {
		display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
		return func(scanCode int) uint32 { return uint32(C.XkbKeycodeToKeysym(display, C.KeyCode(scanCode), 0, 0)) }
	}
}
