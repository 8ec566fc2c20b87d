// Package keys maps keys and the buttons of gamepads to actions, so that no game names either in its code.
package keys

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Action names something that a player can do, such as "snake.left.north".
type Action string

// Key is a place on the keyboard, named for what a US keyboard has there.
type Key struct {
	Name fyne.KeyName
	// Control means with Ctrl held, or Command on a Mac.
	Control bool
}

// Binding gives an action its keys and buttons. Menus show the first key.
type Binding struct {
	Action  Action
	Keys    []Key
	Buttons []Button
	// NumberPad gives it the digits of the number pad even while Num Lock is off, when they are otherwise arrows.
	NumberPad bool
}

// Bind gives an action keys that are pressed alone.
func Bind(action Action, names ...fyne.KeyName) Binding {
	binding := Binding{Action: action}
	for _, name := range names {
		binding.Keys = append(binding.Keys, Key{Name: name})
	}
	return binding
}

// BindControl gives an action a key that is pressed with Ctrl.
func BindControl(action Action, name fyne.KeyName) Binding {
	return Binding{Action: action, Keys: []Key{{Name: name, Control: true}}}
}

// BindNumberPad gives an action digits of the number pad, with Num Lock on or off.
func BindNumberPad(action Action, digits ...fyne.KeyName) Binding {
	binding := Bind(action, digits...)
	binding.NumberPad = true
	return binding
}

// Table is a list of bindings.
type Table []Binding

// Action returns the first action that key is bound to.
func (t Table) Action(key Key) (Action, bool) {
	for _, binding := range t {
		if slices.Contains(binding.Keys, key) {
			return binding.Action, true
		}
	}
	return "", false
}

// Keys returns the keys that are bound to action.
func (t Table) Keys(action Action) []Key {
	for _, binding := range t {
		if binding.Action == action {
			return binding.Keys
		}
	}
	return nil
}
