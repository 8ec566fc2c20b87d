package storage

import (
	"database/sql"
	"maps"
	"sync"
)

// Setting returns the value of a key, and whether it has one. It does not go
// to the disk: what another window sets is seen at the next [Open].
func (s *Store) Setting(key string) (string, bool) {
	return s.settings.get(key)
}

// SetSetting saves the value of one key, and leaves the others as the file has
// them. Setting a key to the value that it has costs nothing.
func (s *Store) SetSetting(key, value string) {
	if old, ok := s.settings.get(key); ok && old == value {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings.set(key, value)
	s.write(func(tx *sql.Tx) error { return putSetting(tx, setting{key, value}) })
}

type setting struct{ key, value string }

func putSetting(tx *sql.Tx, row setting) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", row.key, row.value)
	return err
}

func readSettings(tx *sql.Tx) ([]setting, error) {
	scan := func(rows *sql.Rows, row *setting) error { return rows.Scan(&row.key, &row.value) }
	return collect(tx, scan, "SELECT key, value FROM settings")
}

func (s *Store) loadSettings(tx *sql.Tx) error {
	rows, err := readSettings(tx)
	for _, row := range rows {
		s.settings.set(row.key, row.value)
	}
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

func (c *settingsCache) all() map[string]string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.values)
}
