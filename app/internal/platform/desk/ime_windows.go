//go:build !ci && !mobile

package desk

import (
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

var associateInputMethod = windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContextEx")

// SetTyping takes the input method away from the window outside text fields. GLFW drops every key that one
// has a use for, so with Chinese input on, no letter would steer.
func (d *glfwDesktop) SetTyping(typing bool) {
	native, ok := d.Window.(driver.NativeWindow)
	if !ok || associateInputMethod.Find() != nil {
		return
	}
	const noContext, restoreDefault = 0, 0x10
	var flags uintptr
	if typing {
		flags = restoreDefault
	}
	native.RunNative(func(context any) {
		if window, ok := context.(driver.WindowsWindowContext); ok && window.HWND != 0 {
			_, _, _ = associateInputMethod.Call(window.HWND, noContext, flags)
		}
	})
}
