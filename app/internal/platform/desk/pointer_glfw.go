//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

const pointerRest = 2 * time.Second

type pointer struct {
	// rest is nil unless a resting pointer is to be hidden.
	rest *time.Timer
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
	if d.pointer.rest != nil {
		d.pointer.rest.Stop()
		d.pointer.rest = nil
	}
	if hide {
		d.pointer.rest = time.AfterFunc(pointerRest, func() { fyne.Do(d.hidePointer) })
	}
	d.wakePointer()
}

func (d *glfwDesktop) hidePointer() {
	if native := nativeOf(d.Window); native != nil && d.pointer.rest != nil && native.GetInputMode(glfw.CursorMode) == glfw.CursorNormal {
		native.SetInputMode(glfw.CursorMode, glfw.CursorHidden)
		d.pointer.hidden = true
	}
}

func (d *glfwDesktop) wakePointer() {
	if d.pointer.hidden {
		d.pointer.hidden = false
		d.native.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
	}
	if d.pointer.rest != nil {
		d.pointer.rest.Reset(pointerRest)
	}
}
