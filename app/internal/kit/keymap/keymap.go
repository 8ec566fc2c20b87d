// Package keymap holds the player's own keys, as changes to the standard ones.
package keymap

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/prefs"
	"recess/widgets/keys"
)

// Map reads and changes the bindings. Each changed action is a setting of its own.
type Map struct {
	Store  prefs.Store
	Layout Layout
}

// Layout is the player's keyboard.
type Layout interface {
	// KeyAt returns what a US keyboard has in the place of the key that was pressed.
	KeyAt(event *fyne.KeyEvent) fyne.KeyName
	// Printed returns what the player's keyboard has in a place.
	Printed(place fyne.KeyName) string
}

// KeyOf names a key by its place, so that the hands lie the same on every layout.
// With Ctrl it goes by its letter, as shortcuts do everywhere.
func (m Map) KeyOf(event *fyne.KeyEvent, control bool) keys.Key {
	switch {
	case event.Name == fyne.KeyEnter:
		return keys.Key{Name: fyne.KeyReturn, Control: control}
	case control && event.Name != fyne.KeyUnknown:
		return keys.Key{Name: event.Name, Control: true}
	default:
		return keys.Key{Name: m.Layout.KeyAt(event), Control: control}
	}
}

type storedKey struct {
	Name    fyne.KeyName `json:"name"`
	Control bool         `json:"control,omitempty"`
}

func settingKey(action keys.Action) string { return "keys/" + string(action) }

// Bound returns a table of standard keys with the player's changes.
func (m Map) Bound(standard keys.Table) keys.Table {
	table := slices.Clone(standard)
	for i, binding := range table {
		var own []storedKey
		if stored, ok := m.Store.Setting(settingKey(binding.Action)); !ok || json.Unmarshal([]byte(stored), &own) != nil {
			continue
		}
		table[i].Keys = nil
		for _, key := range own {
			table[i].Keys = append(table[i].Keys, keys.Key(key))
		}
	}
	return table
}

// Set gives an action its keys, which may be none.
func (m Map) Set(action keys.Action, bound []keys.Key) {
	own := []storedKey{}
	for _, key := range bound {
		own = append(own, storedKey(key))
	}
	if encoded, err := json.Marshal(own); err == nil {
		m.Store.SetSetting(settingKey(action), string(encoded))
	}
}

// Reset gives the actions of a table their standard keys again.
func (m Map) Reset(standard keys.Table) {
	for _, binding := range standard {
		if _, changed := m.Store.Setting(settingKey(binding.Action)); changed {
			m.Store.SetSetting(settingKey(binding.Action), "")
		}
	}
}
