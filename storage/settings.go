package storage

import (
	"database/sql"
	"maps"
	"sync"

	"recess/storage/internal/datafile"
)

// Setting returns the value of a key, and whether it has one. It does not go
// to the disk: what another window sets is seen at the next [Open].
func (s *Store) Setting(key string) (string, bool) {
	return s.settings.get(key)
}

// SetSetting saves the value of one key, and leaves the others as the file has
// them. Setting a key to the value that it has costs nothing.
func (s *Store) SetSetting(key, value string) {
	if save, changed := s.ChangeSetting(key, value); changed {
		save()
	}
}

// ChangeSetting is [Store.SetSetting] for a caller that must not wait. [Store.Setting] has the
// value at once; save, which may be called later on any goroutine, takes it to the disk.
func (s *Store) ChangeSetting(key, value string) (save func(), changed bool) {
	if old, ok := s.settings.get(key); ok && old == value {
		return nil, false
	}
	s.settings.set(key, value)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		latest, _ := s.settings.get(key)
		s.file.Write(setting{key, latest})
	}, true
}

type setting struct{ Key, Value string }

func (row setting) Subject() string { return "setting " + row.Key }

func (row setting) Apply(tx *sql.Tx) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", row.Key, row.Value)
	return err
}

func readSettings(tx *sql.Tx) ([]setting, error) {
	scan := func(rows *sql.Rows, row *setting) error { return rows.Scan(&row.Key, &row.Value) }
	return datafile.Collect(tx, scan, "SELECT key, value FROM settings")
}

func (s *Store) loadSettings(tx *sql.Tx) error {
	rows, err := readSettings(tx)
	s.settings.setAll(rows)
	return err
}

// restoreSettings gives a file the settings that this store knows and it lacks.
func (s *Store) restoreSettings(tx *sql.Tx) error {
	for key, value := range s.settings.all() {
		if _, err := tx.Exec("INSERT OR IGNORE INTO settings (key, value) VALUES (?, ?)", key, value); err != nil {
			return err
		}
	}
	return nil
}

type settingsCache struct {
	mu     sync.Mutex
	values map[string]string
}

func (c *settingsCache) get(key string) (string, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok := c.values[key]
	return value, ok
}

func (c *settingsCache) set(key, value string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.values == nil {
		c.values = map[string]string{}
	}
	c.values[key] = value
}

func (c *settingsCache) setAll(rows []setting) {
	for _, row := range rows {
		c.set(row.Key, row.Value)
	}
}

func (c *settingsCache) all() map[string]string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.values)
}
