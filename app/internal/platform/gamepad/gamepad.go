// Package gamepad reads the system's gamepads, and turns their sticks and triggers into buttons.
package gamepad

import (
	"strings"

	"recess/widgets/keys"
)

// Source is the system's gamepads. All its methods are called on the UI thread.
type Source interface {
	// Watch starts the source. changed may be called from within any of its methods.
	Watch(changed func())
	Connected() []Device
	// Read fails once a device has gone.
	Read(id int) (Reading, bool)
}

// Device is a connected pad.
type Device struct {
	ID     int
	Family Family
}

// Family says what is printed on a pad's buttons. Its zero value is no pad at all.
type Family uint8

// The families. Most pads copy the Xbox's letters.
const (
	Xbox Family = iota + 1
	PlayStation
	Nintendo
)

// familyOf goes by the USB vendor in a GUID as SDL writes it: the ninth to twelfth digit, low byte first.
func familyOf(guid string) Family {
	switch vendor := guid[min(8, len(guid)):]; {
	case strings.HasPrefix(vendor, "4c05"):
		return PlayStation
	case strings.HasPrefix(vendor, "7e05"):
		return Nintendo
	default:
		return Xbox
	}
}

// Reading is a pad at one moment, as the system gives it.
type Reading struct {
	// Down lists the buttons that are plain switches and are held.
	Down                  []keys.Button
	LeftStick, RightStick Lean
	// The triggers go from 0, at rest, to 1.
	LeftTrigger, RightTrigger float64
}

// Lean is where a stick stands, from -1 to 1 each way. Y grows downwards.
type Lean struct{ X, Y float64 }
