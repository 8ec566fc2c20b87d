//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Open makes the app and its window, or says in one line why there can be none.
func Open(metadata fyne.AppMetadata) (window fyne.Window, desktop Desktop, err error) {
	display := os.Getenv("DISPLAY") + os.Getenv("WAYLAND_DISPLAY")
	if display == "" && runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		return nil, nil, errors.New("no display: neither DISPLAY nor WAYLAND_DISPLAY is set")
	}
	if os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("FYNE_PLATFORM") == "" && runtime.GOOS == "linux" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // or GLFW tries Wayland first, which may print an error
	}
	// Where GLFW cannot start, Fyne logs several lines and the next call to GLFW panics.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("cannot open the display (DISPLAY=%q, WAYLAND_DISPLAY=%q)",
				os.Getenv("DISPLAY"), os.Getenv("WAYLAND_DISPLAY"))
		}
	}()
	window = newWindow(metadata)
	glfw.DefaultWindowHints() // a harmless call, to have that panic here
	// Without these, X11 takes the class from the first title, and no desktop entry would match the window.
	glfw.WindowHintString(glfw.X11ClassName, metadata.Name)
	glfw.WindowHintString(glfw.X11InstanceName, metadata.Name)
	dropStopHook(fyne.CurrentApp())
	expectScale()
	return window, &glfwDesktop{Plain: Plain{Window: window}, keyboard: newKeyboard()}, nil
}

// dropStopHook takes away Fyne's last save of its preferences, which Recess does not use. Fyne hands that to the UI
// thread as the thread ends, and now and then waits for it for ever, with the window gone and the games unsaved.
func dropStopHook(application fyne.App) {
	if lifecycle, ok := application.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}

type glfwDesktop struct {
	Plain
	keyboard keyboard
	// native is nil until the window is on screen.
	native *glfw.Window
}

// Attach finds GLFW's own window, which Fyne lets out only as the current context.
func (d *glfwDesktop) Attach() {
	if w, ok := d.Window.(interface{ RunWithContext(func()) }); ok {
		w.RunWithContext(func() { d.native = glfw.GetCurrentContext() })
	}
}

func (d *glfwDesktop) Filled() bool {
	return d.Plain.Filled() || d.native != nil && d.native.GetAttrib(glfw.Maximized) == glfw.True
}

func (d *glfwDesktop) Fit(size fyne.Size) {
	if d.Filled() {
		return
	}
	window := d.native
	if window == nil {
		d.Window.Resize(size)
		return
	}
	var place image.Point
	movable := glfw.GetPlatform() != glfw.PlatformWayland
	if movable {
		place = image.Pt(window.GetPos())
	}
	room := workArea(place)
	if room.Empty() {
		d.Window.Resize(size)
		return
	}
	left, top, right, bottom := window.GetFrameSize()
	room.Min, room.Max = room.Min.Add(image.Pt(left, top)), room.Max.Sub(image.Pt(right, bottom))

	scale := d.Window.Canvas().Scale()
	size = fyne.NewSize(
		min(size.Width, float32(int(float32(room.Dx())/scale))),
		min(size.Height, float32(int(float32(room.Dy())/scale))),
	)
	inSight := image.Pt(
		max(min(place.X, room.Max.X-int(size.Width*scale)), room.Min.X),
		max(min(place.Y, room.Max.Y-int(size.Height*scale)), room.Min.Y),
	)
	if movable && inSight != place {
		window.SetPos(inSight.X, inSight.Y)
	}
	d.Window.Resize(size)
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
