//go:build !ci && !android && !ios && !mobile && !wasm

package gamepad

import (
	"log"
	"os"

	"github.com/go-gl/glfw/v3.4/glfw"

	"recess/widgets/keys"
)

// System returns the pads that GLFW has a mapping for. It may be used once the window is open.
func System() Source { return glfwSource{} }

type glfwSource struct{}

// Watch needs no polling: Fyne's own loop has GLFW look for new devices.
func (glfwSource) Watch(changed func()) {
	if mappings := os.Getenv("SDL_GAMECONTROLLERCONFIG"); mappings != "" { // as Steam sets it
		glfw.UpdateGamepadMappings(mappings)
		if code, cause := glfw.GetError(); code != glfw.NoError { // left unread, it would make the next call panic
			log.Println("SDL_GAMECONTROLLERCONFIG:", cause)
		}
	}
	glfw.SetJoystickCallback(func(glfw.Joystick, glfw.PeripheralEvent) { changed() })
}

func (glfwSource) Connected() (devices []Device) {
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if joystick.IsGamepad() {
			devices = append(devices, Device{ID: int(joystick), Family: familyOf(joystick.GetGUID())})
		}
	}
	return devices
}

// switches leaves out the button with the maker's sign, which belongs to the system.
var switches = [glfw.ButtonLast + 1]keys.Button{
	glfw.ButtonA: keys.South, glfw.ButtonB: keys.East, glfw.ButtonX: keys.West, glfw.ButtonY: keys.North,
	glfw.ButtonLeftBumper: keys.LeftBumper, glfw.ButtonRightBumper: keys.RightBumper,
	glfw.ButtonBack: keys.Select, glfw.ButtonStart: keys.Start,
	glfw.ButtonLeftThumb: keys.LeftStickClick, glfw.ButtonRightThumb: keys.RightStickClick,
	glfw.ButtonDpadUp: keys.DpadUp, glfw.ButtonDpadDown: keys.DpadDown,
	glfw.ButtonDpadLeft: keys.DpadLeft, glfw.ButtonDpadRight: keys.DpadRight,
}

func (glfwSource) Read(id int) (Reading, bool) {
	state := glfw.Joystick(id).GetGamepadState()
	if state == nil {
		return Reading{}, false
	}
	axis := func(which glfw.GamepadAxis) float64 { return float64(state.Axes[which]) }
	reading := Reading{
		LeftStick:   Lean{X: axis(glfw.AxisLeftX), Y: axis(glfw.AxisLeftY)},
		RightStick:  Lean{X: axis(glfw.AxisRightX), Y: axis(glfw.AxisRightY)},
		LeftTrigger: (axis(glfw.AxisLeftTrigger) + 1) / 2, RightTrigger: (axis(glfw.AxisRightTrigger) + 1) / 2,
	}
	for i, button := range switches {
		if button != "" && state.Buttons[i] == glfw.Press {
			reading.Down = append(reading.Down, button)
		}
	}
	return reading, true
}
