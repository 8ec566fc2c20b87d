//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"time"

	"github.com/go-gl/glfw/v3.4/glfw"

	"recess/widgets/clock"
)

const pointerRest = 2 * time.Second

type pointer struct {
	// hides is whether a resting pointer is to be hidden.
	hides       bool
	stopWaiting clock.Cancel
	// hidden is false too where it was a page that hid the pointer.
	hidden bool
}

// watchPointer listens ahead of Fyne, which tells of a movement only to the widget under it.
func (d *glfwDesktop) watchPointer() {
	var fynesOwn glfw.CursorPosCallback
	fynesOwn = d.native.SetCursorPosCallback(func(w *glfw.Window, x, y float64) {
		d.wakePointer()
		fynesOwn(w, x, y)
	})
}

func (d *glfwDesktop) HideRestingPointer(hide bool) {
	d.pointer.hides = hide
	d.wakePointer()
}

func (d *glfwDesktop) hidePointer() {
	if native := nativeOf(d.Window); native != nil && native.GetInputMode(glfw.CursorMode) == glfw.CursorNormal {
		native.SetInputMode(glfw.CursorMode, glfw.CursorHidden)
		d.pointer.hidden = true
	}
}

func (d *glfwDesktop) wakePointer() {
	if d.pointer.hidden {
		d.pointer.hidden = false
		d.native.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
	}
	if d.pointer.stopWaiting != nil {
		d.pointer.stopWaiting()
	}
	if d.pointer.hides {
		d.pointer.stopWaiting = clock.Real{}.After(pointerRest, d.hidePointer)
	}
}
