//go:build (windows || darwin) && !ci && !ios && !mobile

package desk

import "github.com/go-gl/glfw/v3.4/glfw"

// watchRemapping has nothing to do where the system remaps keys before GLFW sees them.
func watchRemapping() func(key glfw.Key, scanCode int) glfw.Key {
	return func(key glfw.Key, _ int) glfw.Key { return key }
}
