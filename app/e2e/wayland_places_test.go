//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"recess/internal/testkit"
)

// keyCodes are Linux's codes for the keys that the ways press.
var keyCodes = map[string]uint32{
	"Escape": 1, "Tab": 15, "t": 20, "i": 23, "o": 24, "p": codeP, "Return": codeEnter, "n": 49, "space": codeSpace,
	"F1": 59, "F2": 60, "F4": 62, "F10": codeF10, "End": 107, "Up": codeUp, "Down": codeDown, "Left": codeLeft, "Right": codeRight,
}

// waylandConsole is a surface with a keyboard and a mouse.
type waylandConsole struct {
	surface
	keyboard *virtualKeyboard
	mouse    uint32
}

// waylandScreen is in Wayland's units.
var waylandScreen = image.Rect(0, 0, 1024, 768)

// plugMouse adds a mouse of wlroots' virtual-pointer protocol to the keyboard's connection, and returns its object.
func (k *virtualKeyboard) plugMouse() uint32 {
	const createPointer = 0
	mouse := k.newID()
	k.request(k.bound["zwlr_virtual_pointer_manager_v1"], createPointer, words(k.bound["wl_seat"], mouse), nil)
	k.eventsOf(mouse)
	return mouse
}

func (c waylandConsole) press(keys ...string) {
	for _, key := range keys {
		if keyCodes[key] == 0 {
			c.t.Fatalf("keyCodes lacks %s", key)
		}
		c.keyboard.press(keyCodes[key])
	}
}

func (c waylandConsole) send(opcode uint32, arguments ...uint32) {
	const frame, anyTime = 4, 0
	c.keyboard.request(c.mouse, opcode, append(words(anyTime), words(arguments...)...), nil)
	c.keyboard.request(c.mouse, frame, nil, nil)
	c.keyboard.eventsOf(c.mouse)
}

func (c waylandConsole) moveTo(at image.Point) {
	const moveTo = 1
	c.send(moveTo, uint32(at.X), uint32(at.Y), uint32(waylandScreen.Dx()), uint32(waylandScreen.Dy()))
}

// clickAt then takes the pointer to a corner, since it would hide words.
func (c waylandConsole) clickAt(at image.Point) {
	const button, left = 2, 0x110
	c.moveTo(at.Add(image.Pt(1, 0))) // GLFW takes no note of where a pointer enters
	c.moveTo(at)
	c.send(button, left, 1)
	c.send(button, left, 0)
	c.moveTo(waylandScreen.Max)
}

// shot first brings back a window that has grown over the screen's edge. On Wayland no program can move its own.
func (c waylandConsole) shot() *image.RGBA {
	area := c.area()
	if !area.In(waylandScreen) {
		c.run("swaymsg", "move position center")
		area = c.area()
	}
	return c.screen().SubImage(area).(*image.RGBA)
}

// keepPicture saves a picture, if RECESS_PICTURES names a folder.
func (d *desktop) keepPicture(name string, picture func() *image.RGBA) {
	if dir := os.Getenv("RECESS_PICTURES"); dir != "" {
		var file bytes.Buffer
		d.must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture()))
		d.must(os.WriteFile(filepath.Join(dir, name+".png"), file.Bytes(), 0o600))
	}
}

func TestWaylandShowsEveryPlaceAtScalesOneAndTwo(t *testing.T) {
	testkit.OnlyWhenProving(t, "starts once for every screen")
	t.Parallel()
	for _, p := range places(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			size := waylandScreen.Size()
			sway := newCompositor(t, size.X, size.Y, 1, floating)
			c := waylandConsole{keyboard: sway.plugKeyboard("us")}
			c.mouse = c.keyboard.plugMouse()
			c.moveTo(waylandScreen.Max)
			c.surface = sway.start(p.arguments(sway.desktop, sway.home)...)
			guide{sway.desktop, c}.reach(p)
			sway.waitUntil("the window fits the screen", func() bool { return c.shot().Rect == c.area() })
			sway.keepPicture("wayland-1-"+p.name, c.shot)

			sway.run("swaymsg", fmt.Sprintf("output * mode --custom %dx%d scale 2", 2*size.X, 2*size.Y))
			c.moveTo(image.Point{}) // or sway leaves its sharp pointer in the middle
			c.waitForSharp(image.Rectangle{Max: c.area().Size().Mul(2)}.Inset(2))
			sway.keepPicture("wayland-2-"+p.name, func() *image.RGBA {
				area := c.area()
				return c.screen().SubImage(image.Rectangle{area.Min.Mul(2), area.Max.Mul(2)}).(*image.RGBA)
			})
			c.end()
		})
	}
}
