// Package keymap holds the player's own keys and buttons, as changes to the standard ones, and names the keys
// of their keyboard.
package keymap

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/prefs"
	"recess/widgets/keys"
)

// Map reads and changes the bindings. The keys of each changed action are a setting of their own, as are its buttons.
type Map struct {
	Store  prefs.Store
	Layout Layout
}

type storedKey struct {
	Name    fyne.KeyName `json:"name"`
	Control bool         `json:"control,omitempty"`
	// Place is missing in what the first release stored, where a punctuation key went by its sign.
	Place bool `json:"place,omitempty"`
}

func keysSetting(action keys.Action) string    { return "keys/" + string(action) }
func buttonsSetting(action keys.Action) string { return "buttons/" + string(action) }

func load[T storedKey | keys.Button](store prefs.Store, setting string) (own []T, changed bool) {
	stored, ok := store.Setting(setting)
	changed = ok && json.Unmarshal([]byte(stored), &own) == nil
	return own, changed
}

func save[T storedKey | keys.Button](store prefs.Store, setting string, own []T) {
	if encoded, err := json.Marshal(append([]T{}, own...)); err == nil {
		store.SetSetting(setting, string(encoded))
	}
}

// Bound returns a table of standard keys and buttons with the player's changes.
func (m Map) Bound(standard keys.Table) keys.Table {
	table := m.BoundButtons(standard)
	for i := range table {
		table[i].Keys = m.keysOf(table[i])
	}
	return table
}

// BoundButtons is Bound for the buttons alone.
func (m Map) BoundButtons(standard keys.Table) keys.Table {
	table := slices.Clone(standard)
	for i, binding := range table {
		if own, changed := load[keys.Button](m.Store, buttonsSetting(binding.Action)); changed {
			table[i].Buttons = own
		}
	}
	return table
}

// OwnFirst is Bound for looking keys up. The player's choices come first, so that none loses its key to a
// standard one that a later release has added.
func (m Map) OwnFirst(standard keys.Table) keys.Table {
	var own, rest keys.Table
	for _, binding := range m.Bound(standard) {
		if _, changed := load[storedKey](m.Store, keysSetting(binding.Action)); changed {
			own = append(own, binding)
		} else {
			rest = append(rest, binding)
		}
	}
	return append(own, rest...)
}

func (m Map) keysOf(standard keys.Binding) (bound []keys.Key) {
	own, changed := load[storedKey](m.Store, keysSetting(standard.Action))
	for _, key := range own {
		if !key.Place && !key.Control && slices.Contains(signs, key.Name) {
			key.Name = m.placeOfSign(key.Name)
		}
		bound = append(bound, keys.Key{Name: key.Name, Control: key.Control})
	}
	if !changed {
		bound = m.onLayout(standard.Keys)
	}
	return slices.Compact(bound)
}

// Set gives an action its keys, which may be none.
func (m Map) Set(action keys.Action, bound []keys.Key) {
	var own []storedKey
	for _, key := range bound {
		own = append(own, storedKey{Name: key.Name, Control: key.Control, Place: true})
	}
	save(m.Store, keysSetting(action), own)
}

// SetButtons gives an action its buttons, which may be none.
func (m Map) SetButtons(action keys.Action, bound []keys.Button) {
	save(m.Store, buttonsSetting(action), bound)
}

// Reset gives the actions of a table their standard keys again.
func (m Map) Reset(standard keys.Table) { m.forget(standard, keysSetting) }

// ResetButtons gives the actions of a table their standard buttons again.
func (m Map) ResetButtons(standard keys.Table) { m.forget(standard, buttonsSetting) }

func (m Map) forget(standard keys.Table, setting func(keys.Action) string) {
	for _, binding := range standard {
		if _, changed := m.Store.Setting(setting(binding.Action)); changed {
			m.Store.SetSetting(setting(binding.Action), "")
		}
	}
}
