//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"recess/app/internal/kit/text"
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

// Show puts a window from Open on the screen, or says that there is no OpenGL for it.
// Fyne only logs that, and would then run for ever without a window.
func Show(window fyne.Window) (err error) {
	var logged strings.Builder
	output := log.Writer()
	log.SetOutput(&logged)
	defer func() {
		log.SetOutput(output)
		fault := recover()
		// GLFW's Go side panics at the faults that it does not expect, such as a lack of pixel formats.
		if refusal, ok := fault.(*glfw.Error); ok {
			err = noOpenGL(refusal.Error())
		} else if err == nil {
			_, _ = io.WriteString(output, logged.String())
			if fault != nil {
				panic(fault)
			}
		}
	}()
	scaled := scaleIsComing()
	if scaled { // Fyne keeps the text of a first frame, and in full screen cannot be made to draw it anew
		window.Content().Hide()
		defer window.Content().Show()
	}
	window.Show()
	native := nativeOf(window)
	if native == nil {
		return noOpenGL(logged.String())
	}
	if glfw.GetPlatform() == glfw.PlatformWayland {
		keepTextSharp(window, native)
	}
	if scaled {
		awaitScale(native)
	}
	return nil
}

func noOpenGL(logged string) error {
	words := text.Get("start.no-opengl")
	if cause := loggedCause.FindStringSubmatch(logged); cause != nil {
		words += " (" + cause[1] + ")"
	}
	return errors.New(words)
}

// loggedCause finds the words of one of GLFW's errors in a log.
var loggedCause = regexp.MustCompile(`(?:Unavailable|PlatformError): (.+)`)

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
	pointer  pointer
	// native is nil until the window is on screen.
	native *glfw.Window
}

func (d *glfwDesktop) Attach() {
	d.native = nativeOf(d.Window)
	d.SetTyping(false)
	d.watchPointer()
}

// nativeOf finds GLFW's own window, which Fyne lets out only as the current context. It is nil if there is none.
func nativeOf(window fyne.Window) (native *glfw.Window) {
	if w, ok := window.(interface{ RunWithContext(func()) }); ok {
		w.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	return native
}
