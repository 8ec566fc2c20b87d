// Package prefs gives the stored settings their types.
package prefs

import "encoding/json"

// Store is where settings are kept.
type Store interface {
	Setting(key string) (string, bool)
	SetSetting(key, value string)
}

// Setting is one remembered value. Its key and the JSON form of T are part of the stored format.
type Setting[T comparable] struct {
	Key     string
	Default T
}

// Get returns the stored value, or the default if there is none that can be read.
func (s Setting[T]) Get(store Store) T {
	var value T
	if stored, ok := store.Setting(s.Key); !ok || json.Unmarshal([]byte(stored), &value) != nil {
		return s.Default
	}
	return value
}

// Set stores a value. One that JSON cannot hold, which is only a float that is no number, is not stored.
func (s Setting[T]) Set(store Store, value T) {
	if encoded, err := json.Marshal(value); err == nil {
		store.SetSetting(s.Key, string(encoded))
	}
}
