//go:build !windows && !darwin && !ci && !android && !mobile && !wasm

package desk

import "github.com/go-gl/glfw/v3.4/glfw"

// keysyms are the meanings that XKB's options move from key to key, numbered as in X11/keysymdef.h.
var keysyms = map[uint32]glfw.Key{
	0xff08: glfw.KeyBackspace, 0xff09: glfw.KeyTab, 0xff0d: glfw.KeyEnter, 0xff1b: glfw.KeyEscape,
	0xffe1: glfw.KeyLeftShift, 0xffe2: glfw.KeyRightShift, 0xffe3: glfw.KeyLeftControl, 0xffe4: glfw.KeyRightControl,
	0xffe5: glfw.KeyCapsLock, 0xffe9: glfw.KeyLeftAlt, 0xffea: glfw.KeyRightAlt,
	0xffeb: glfw.KeyLeftSuper, 0xffec: glfw.KeyRightSuper,
}

// keysymFinders has, for each display system that is compiled in, what starts to read its keymap.
var keysymFinders = map[glfw.Platform]func() (keysymAt func(scanCode int) uint32){}

// watchRemapping returns what gives a key the meaning that the player has chosen for it, as with caps:escape.
// GLFW goes by the key's place alone.
func watchRemapping() func(key glfw.Key, scanCode int) glfw.Key {
	keysymAt := keysymFinders[glfw.GetPlatform()]()
	return func(key glfw.Key, scanCode int) glfw.Key {
		if meant, ok := keysyms[keysymAt(scanCode)]; ok {
			return meant
		}
		return key
	}
}
