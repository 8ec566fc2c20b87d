//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

type keyboard struct {
	// letters gives the place of each letter key by its scan code, which no layout changes.
	letters map[int]fyne.KeyName
	// mapped is whether GLFW may be asked for a key's name. On Wayland that crashes until the compositor
	// has sent a keymap, which it may never do, and of which only a key event is proof.
	mapped bool
	named  func()
}

func newKeyboard() keyboard {
	k := keyboard{letters: map[int]fyne.KeyName{}, mapped: glfw.GetPlatform() != glfw.PlatformWayland, named: func() {}}
	for key := glfw.KeyA; key <= glfw.KeyZ; key++ { // GLFW numbers these places by their ASCII codes
		k.letters[glfw.GetKeyScancode(key)] = fyne.KeyName(rune(key))
	}
	return k
}

func (d *glfwDesktop) OnKeysNamed(call func()) { d.keyboard.named = call }

func (d *glfwDesktop) KeyAt(event *fyne.KeyEvent) fyne.KeyName {
	if !d.keyboard.mapped && event.Physical.ScanCode != 0 {
		d.keymapArrived()
	}
	if place, ok := d.keyboard.letters[event.Physical.ScanCode]; ok {
		return place
	}
	return event.Name
}

func (d *glfwDesktop) keymapArrived() {
	d.keyboard.mapped = true
	for _, letter := range d.keyboard.letters {
		if d.Printed(letter) != string(letter) {
			fyne.Do(d.keyboard.named) // once the key in hand has been dealt with
			return
		}
	}
}

func (d *glfwDesktop) Printed(place fyne.KeyName) string {
	for scanCode, letter := range d.keyboard.letters {
		if letter != place || !d.keyboard.mapped {
			continue
		}
		if printed := glfw.GetKeyName(glfw.KeyUnknown, scanCode); printed != "" {
			return strings.ToUpper(printed)
		}
	}
	return string(place)
}
