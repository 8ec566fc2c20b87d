package keys

import "slices"

// Button is a place on a gamepad. Each direction of a stick counts as one. The values are part of the stored settings.
type Button string

// The buttons. South, East, West and North are the four under the right thumb: A, B, X and Y on an Xbox pad.
const (
	South Button = "south"
	East  Button = "east"
	West  Button = "west"
	North Button = "north"

	LeftBumper   Button = "left-bumper"
	RightBumper  Button = "right-bumper"
	LeftTrigger  Button = "left-trigger"
	RightTrigger Button = "right-trigger"
	Select       Button = "select"
	Start        Button = "start"

	DpadUp    Button = "dpad-up"
	DpadDown  Button = "dpad-down"
	DpadLeft  Button = "dpad-left"
	DpadRight Button = "dpad-right"

	LeftStickUp    Button = "left-stick-up"
	LeftStickDown  Button = "left-stick-down"
	LeftStickLeft  Button = "left-stick-left"
	LeftStickRight Button = "left-stick-right"
	LeftStickClick Button = "left-stick-click"

	RightStickUp    Button = "right-stick-up"
	RightStickDown  Button = "right-stick-down"
	RightStickLeft  Button = "right-stick-left"
	RightStickRight Button = "right-stick-right"
	RightStickClick Button = "right-stick-click"
)

// On gives a binding its buttons on a gamepad.
func (b Binding) On(buttons ...Button) Binding {
	b.Buttons = buttons
	return b
}

// ButtonAction returns the first action that a button is bound to.
func (t Table) ButtonAction(button Button) (Action, bool) {
	for _, binding := range t {
		if slices.Contains(binding.Buttons, button) {
			return binding.Action, true
		}
	}
	return "", false
}

// Buttons returns the buttons that are bound to action.
func (t Table) Buttons(action Action) []Button {
	for _, binding := range t {
		if binding.Action == action {
			return binding.Buttons
		}
	}
	return nil
}

// HasButtons reports whether any of the actions has a button.
func (t Table) HasButtons() bool {
	return slices.ContainsFunc(t, func(binding Binding) bool { return len(binding.Buttons) > 0 })
}
