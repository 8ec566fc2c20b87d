//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

func (d *glfwDesktop) Filled() bool {
	return d.Plain.Filled() || d.native != nil && d.native.GetAttrib(glfw.Maximized) == glfw.True
}

func (d *glfwDesktop) Fit(size fyne.Size) {
	if d.Filled() {
		return
	}
	window, movable := d.native, glfw.GetPlatform() != glfw.PlatformWayland
	if window == nil {
		if !movable {
			size = fitUnshown(size)
		}
		d.Window.Resize(size)
		return
	}
	var place image.Point
	var room image.Rectangle
	if movable {
		place = image.Pt(window.GetPos())
		room = workArea(place)
	} else {
		scale, _ := window.GetContentScale()
		room = waylandArea(scale)
	}
	if room.Empty() {
		d.Window.Resize(size)
		return
	}
	left, top, right, bottom := window.GetFrameSize()
	room.Min, room.Max = room.Min.Add(image.Pt(left, top)), room.Max.Sub(image.Pt(right, bottom))

	scale := d.Window.Canvas().Scale()
	size = Within(size, inUnits(room, scale))
	inSight := image.Pt(
		max(min(place.X, room.Max.X-int(size.Width*scale)), room.Min.X),
		max(min(place.Y, room.Max.Y-int(size.Height*scale)), room.Min.Y),
	)
	if movable && inSight != place {
		window.SetPos(inSight.X, inSight.Y)
	}
	d.Window.Resize(size)
}

func inUnits(room image.Rectangle, scale float32) fyne.Size {
	return fyne.NewSize(float32(int(float32(room.Dx())/scale)), float32(int(float32(room.Dy())/scale)))
}

// workArea is the screen without its panels, on the monitor that holds place or else on the first.
func workArea(place image.Point) (area image.Rectangle) {
	for i, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		if r := image.Rect(x, y, x+width, y+height); i == 0 || place.In(r) {
			area = r
		}
	}
	return area
}
