//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// window is one running Recess. Its points are those of the screen.
type window struct {
	*desktop
	id      string
	process *exec.Cmd
	exited  <-chan struct{}
	log     bytes.Buffer
}

// dataDir is where start keeps the player's data.
func (d *desktop) dataDir() string { return filepath.Join(d.home, "data") }

// start opens Recess on the desktop's data folder, and waits for its menu bar.
func (d *desktop) start(args ...string) *window {
	d.t.Helper()
	w := d.launch(append([]string{"--data-dir", d.dataDir()}, args...)...)
	w.waitForText("Options")
	return w
}

// launch opens Recess with just the given arguments, and waits for its window to have the focus.
func (d *desktop) launch(args ...string) *window {
	d.t.Helper()
	w := &window{desktop: d, process: d.command(program, args...)}
	w.process.Stderr = &w.log
	d.t.Cleanup(w.checkLog) // runs after spawn's clean-up has ended the process
	w.exited = d.spawn(w.process)
	d.waitUntil("the window opens", func() bool {
		output, _ := d.command("xdotool", "getactivewindow", "getwindowpid").Output()
		return strings.TrimSpace(string(output)) == strconv.Itoa(w.process.Process.Pid)
	})
	w.id = d.xdotool("getactivewindow")
	return w
}

func (w *window) checkLog() {
	for _, sign := range []string{"panic", "fatal error", "call thread"} {
		if strings.Contains(w.log.String(), sign) {
			w.t.Errorf("Recess printed:\n%s", &w.log)
			return
		}
	}
}

// quit exits by the menu's shortcut.
func (w *window) quit() {
	w.t.Helper()
	w.press("ctrl+q")
	w.waitUntil("Recess exits", func() bool {
		select {
		case <-w.exited:
			return true
		default:
			return false
		}
	})
	if !w.process.ProcessState.Success() {
		w.t.Fatalf("Recess ended with %v:\n%s", w.process.ProcessState, &w.log)
	}
}

func (w *window) title() string { return w.xdotool("getwindowname", w.id) }

func (w *window) area() image.Rectangle {
	w.t.Helper()
	var id, x, y, width, height int
	_, err := fmt.Sscanf(w.xdotool("getwindowgeometry", "--shell", w.id),
		"WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	w.must(err)
	return image.Rect(x, y, x+width, y+height)
}

func (w *window) resize(width, height int) {
	w.t.Helper()
	w.xdotool("windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height))
	w.waitUntil("the window is resized", func() bool { return w.area().Size() == image.Pt(width, height) })
}

// whileMinimised takes the window and its focus away, does something, and brings both back.
func (w *window) whileMinimised(do func()) {
	w.t.Helper()
	focused := func() bool {
		output, _ := w.command("xdotool", "getwindowfocus", "-f").Output()
		return strings.TrimSpace(string(output)) == w.id
	}
	w.xdotool("windowminimize", w.id)
	w.waitUntil("the focus is gone", func() bool { return !focused() })
	do()
	w.xdotool("windowactivate", w.id)
	w.waitUntil("the focus is back", focused)
}

// shot returns the window's part of the screen.
func (w *window) shot() *image.RGBA {
	shot, _ := w.screen().SubImage(w.area()).(*image.RGBA)
	return shot
}

// press taps keys, by their xdotool names.
func (w *window) press(keys ...string) { w.xdotool(append([]string{"key"}, keys...)...) }

// hold puts keys down together, and letGo releases them.
func (w *window) hold(keys ...string)  { w.xdotool(append([]string{"keydown"}, keys...)...) }
func (w *window) letGo(keys ...string) { w.xdotool(append([]string{"keyup"}, keys...)...) }

func (w *window) typeText(words string) { w.xdotool("type", "--", words) }

// The mouse buttons, as xdotool names them.
const (
	leftButton   = "1"
	middleButton = "2"
	rightButton  = "3"
)

func moveTo(p image.Point) []string {
	return []string{"mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y)}
}

// click clicks each point in turn, as fast as xdotool can.
func (w *window) click(button string, points ...image.Point) {
	var script []string
	for _, p := range points {
		script = append(append(script, moveTo(p)...), "mousedown", button, "mouseup", button)
	}
	w.xdotool(script...)
}

// waitForText waits until some words show on one line.
func (w *window) waitForText(words string) {
	w.t.Helper()
	w.waitUntil(strconv.Quote(words)+" shows", func() bool { return w.guide().shows(words) })
}

func (w *window) waitForNoText(words string) {
	w.t.Helper()
	w.waitUntil(strconv.Quote(words)+" is gone", func() bool { return !w.guide().shows(words) })
}

// clickText clicks each of some labels, once it shows: a button, or a menu and then its item.
func (w *window) clickText(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		w.click(leftButton, w.guide().await(label))
	}
}

// waitForCounter waits until the nth segment display from the left, counted from 0, shows a value that suits.
func (w *window) waitForCounter(nth int, what string, suits func(value int) bool) (value int) {
	w.t.Helper()
	w.waitUntil(what, func() bool {
		counters := findCounters(w.shot())
		if nth >= len(counters) {
			return false
		}
		value = counters[nth].value
		return suits(value)
	})
	return value
}

func is(want int) func(int) bool { return func(value int) bool { return value == want } }
