//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
)

// compositor is a sway of a test's own. It has no keyboard until one is plugged in.
type compositor struct {
	*desktop
	socket string
}

// How sway places a new window: in a tile, as it does unless told otherwise, or as other desktops do.
const (
	tiled = ""
	// With no limit, since keeping to the screen is Recess's job.
	floating = "for_window [title=\".*\"] floating enable\nfloating_maximum_size -1 x -1"
)

func newCompositor(t testing.TB, width, height, scale int, placing string) *compositor {
	t.Helper()
	c := &compositor{desktop: newHome(t)}
	c.screen = c.grab
	sockets, err := os.MkdirTemp("", "sway") //nolint:usetesting // a socket's path must be short, and open to sway's user
	c.must(err)
	t.Cleanup(func() { _ = os.RemoveAll(sockets) })
	config := filepath.Join(sockets, "config")
	c.must(os.WriteFile(config, fmt.Appendf(nil, "xwayland disable\nswaybg_command -\ndefault_border none\ndefault_floating_border none\n"+
		"output * mode %dx%d scale %d\n%s\n", width, height, scale, placing), 0o644))
	c.socket = filepath.Join(sockets, "wayland-1")
	c.env = append(c.env, "XDG_RUNTIME_DIR="+sockets, "SWAYSOCK="+filepath.Join(sockets, "ipc"))

	sway := c.command("sway", "--config", config, "--unsupported-gpu")
	sway.Dir = sockets
	sway.Env = append(slices.Clone(c.env), "HOME="+sockets, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "WLR_LIBINPUT_NO_DEVICES=1")
	if os.Geteuid() == 0 { // sway refuses root
		const nobody = 65534
		c.must(os.Chown(sockets, nobody, nobody))
		sway.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	c.spawn(sway)
	c.env = append(c.env, "WAYLAND_DISPLAY="+filepath.Base(c.socket))
	c.waitUntil("sway runs", func() bool { return c.command("swaymsg", "--type", "get_outputs").Run() == nil })
	return c
}

func (c *compositor) grab() *image.RGBA {
	data, err := c.command("grim", "-t", "ppm", "-").Output() // PNG would take most of a test's time
	c.must(err)
	var width, height int
	_, err = fmt.Fscanf(bytes.NewReader(data), "P6\n%d %d", &width, &height)
	c.must(err)
	shot, colours := image.NewRGBA(image.Rect(0, 0, width, height)), data[len(data)-3*width*height:]
	for i := range width * height {
		shot.Pix[4*i], shot.Pix[4*i+1], shot.Pix[4*i+2], shot.Pix[4*i+3] = colours[3*i], colours[3*i+1], colours[3*i+2], 0xff
	}
	return shot
}

// swayNode is a part of sway's tree of windows.
type swayNode struct {
	PID      int
	Rect     struct{ X, Y, Width, Height int }
	Nodes    []swayNode
	Floating []swayNode `json:"floating_nodes"`
}

func (n swayNode) areaOf(pid int) (area image.Rectangle) {
	if n.PID == pid {
		return image.Rect(0, 0, n.Rect.Width, n.Rect.Height).Add(image.Pt(n.Rect.X, n.Rect.Y))
	}
	for _, child := range slices.Concat(n.Nodes, n.Floating) {
		area = area.Union(child.areaOf(pid))
	}
	return area
}

// surface is one Recess that runs on Wayland.
type surface struct {
	*compositor
	running *window
}

// start opens Recess, and waits until sway shows its window.
func (c *compositor) start(args ...string) surface {
	c.t.Helper()
	w := &window{desktop: c.desktop, process: c.command(program, append([]string{"--data-dir", c.dataDir()}, args...)...)}
	w.process.Stderr = &w.log
	c.t.Cleanup(w.checkLog)
	w.exited = c.spawn(w.process)
	s := surface{c, w}
	s.waitUntil("the window opens", func() bool { return !s.area().Empty() })
	return s
}

// area is in Wayland's units, which are the screen's pixels at scale 1.
func (s surface) area() image.Rectangle {
	s.t.Helper()
	if s.running.hasExited() {
		s.t.Fatalf("Recess ended with %v:\n%s", s.running.process.ProcessState, &s.running.log)
	}
	var root swayNode
	s.must(json.Unmarshal([]byte(s.run("swaymsg", "--type", "get_tree")), &root))
	return root.areaOf(s.running.process.Process.Pid)
}

func (s surface) shot() *image.RGBA {
	shot, _ := s.screen().SubImage(s.area()).(*image.RGBA)
	return shot
}

func (s surface) shows(words string) bool {
	_, found := findText(s.shot(), words)
	return found
}

func (s surface) waitForText(words string) {
	s.t.Helper()
	s.waitUntil(strconv.Quote(words)+" shows", func() bool { return s.shows(words) })
}

func (s surface) waitForScore() {
	s.t.Helper()
	s.waitUntil("there is a score", func() bool {
		counters := findCounters(s.shot())
		return len(counters) > score && counters[score].value > 0
	})
}

// end stops Recess as the end of a session does.
func (s surface) end() {
	s.t.Helper()
	s.must(s.running.process.Process.Signal(syscall.SIGTERM))
	s.waitUntil("Recess exits", s.running.hasExited)
	if state := s.running.process.ProcessState; !state.Success() {
		s.t.Fatalf("Recess ended with %v:\n%s", state, &s.running.log)
	}
}
