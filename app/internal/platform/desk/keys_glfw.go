//go:build !ci && !android && !ios && !mobile && !wasm

package desk

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// usPlaces are the keys that type, which GLFW numbers by the ASCII code of what a US keyboard has there.
const usPlaces = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789`-=[]\\;',./"

// extraPlace is the key that European keyboards have beside the left Shift.
const extraPlace fyne.KeyName = "<"

type keyboard struct {
	// places gives the place of each key that types by its scan code, which no layout changes.
	places    map[int]fyne.KeyName
	scanCodes map[fyne.KeyName]int
	// mapped is whether GLFW may be asked for a key's name. On Wayland that crashes until the compositor
	// has sent a keymap, which it may never do, and of which only a key event is proof.
	mapped bool
	named  func()
}

func newKeyboard() keyboard {
	k := keyboard{
		places: map[int]fyne.KeyName{}, scanCodes: map[fyne.KeyName]int{},
		mapped: glfw.GetPlatform() != glfw.PlatformWayland, named: func() {},
	}
	add := func(key glfw.Key, place fyne.KeyName) {
		if code := glfw.GetKeyScancode(key); code >= 0 {
			k.places[code], k.scanCodes[place] = place, code
		}
	}
	for _, character := range usPlaces {
		add(glfw.Key(character), fyne.KeyName(character))
	}
	add(glfw.KeyWorld1, extraPlace) // the systems differ in which of the two it is
	add(glfw.KeyWorld2, extraPlace)
	return k
}

func (d *glfwDesktop) OnKeysNamed(call func()) { d.keyboard.named = call }

// Overhear stands between GLFW and Fyne, so that dialogs and menus get the corrected keys too.
func (d *glfwDesktop) Overhear(used func(click bool)) {
	if d.native == nil {
		return
	}
	d.native.SetInputMode(glfw.LockKeyMods, glfw.True)
	remapped := watchRemapping()
	var passKey glfw.KeyCallback
	passKey = d.native.SetKeyCallback(func(w *glfw.Window, key glfw.Key, scanCode int, action glfw.Action, mods glfw.ModifierKey) {
		if !d.keyboard.mapped {
			d.keymapArrived()
		}
		if action == glfw.Press {
			used(false)
		}
		if arrow, ok := keypadArrows[key]; ok && mods&glfw.ModNumLock == 0 && runtime.GOOS != "darwin" { // a Mac has no Num Lock
			key = arrow
		} else if _, types := d.keyboard.places[scanCode]; !types {
			key = remapped(key, scanCode)
		}
		passKey(w, key, scanCode, action, mods)
	})
	var passClick glfw.MouseButtonCallback
	passClick = d.native.SetMouseButtonCallback(func(w *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		passClick(w, button, action, mods)
		if action == glfw.Release { // so that nothing moves from under the pointer in mid-click
			used(true)
		}
	})
}

// keypadArrows is what the number pad is while Num Lock is off. GLFW and Fyne give its digits even then.
var keypadArrows = map[glfw.Key]glfw.Key{
	glfw.KeyKP8: glfw.KeyUp, glfw.KeyKP2: glfw.KeyDown, glfw.KeyKP4: glfw.KeyLeft, glfw.KeyKP6: glfw.KeyRight,
	glfw.KeyKP7: glfw.KeyHome, glfw.KeyKP1: glfw.KeyEnd, glfw.KeyKP9: glfw.KeyPageUp, glfw.KeyKP3: glfw.KeyPageDown,
}

func (d *glfwDesktop) KeyAt(event *fyne.KeyEvent) fyne.KeyName {
	if place, ok := d.keyboard.places[event.Physical.ScanCode]; ok {
		return place
	}
	return event.Name
}

func (*glfwDesktop) NumberPadDigit(event *fyne.KeyEvent) fyne.KeyName {
	for key := glfw.KeyKP0; key <= glfw.KeyKP9; key++ {
		if glfw.GetKeyScancode(key) == event.Physical.ScanCode {
			return fyne.KeyName(rune('0' + key - glfw.KeyKP0))
		}
	}
	return ""
}

func (d *glfwDesktop) keymapArrived() {
	d.keyboard.mapped = true
	for _, place := range usPlaces {
		if d.Printed(fyne.KeyName(place)) != string(place) {
			fyne.Do(d.keyboard.named) // once the key in hand has been dealt with
			return
		}
	}
}

func (d *glfwDesktop) Printed(place fyne.KeyName) string {
	scanCode, types := d.keyboard.scanCodes[place]
	if !types || !d.keyboard.mapped {
		return string(place)
	}
	typed := glfw.GetKeyName(glfw.KeyUnknown, scanCode)
	switch capital := strings.ToUpper(typed); {
	case typed == "":
		return string(place)
	case strings.ToLower(capital) == typed:
		return capital
	default:
		return typed // the capital of ς or ı is another key's
	}
}
