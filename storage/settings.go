package storage

import "database/sql"

// Setting returns the value of a key, and whether it has one. It does not go
// to the disk: what another window sets is seen at the next [Open].
func (s *Store) Setting(key string) (string, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	value, ok := s.settings[key]
	return value, ok
}

// SetSetting saves the value of one key, and leaves the others as the file has
// them. Setting a key to the value that it has costs nothing.
func (s *Store) SetSetting(key, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old, ok := s.settings[key]; ok && old == value {
		return
	}
	s.settings[key] = value
	s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, value)
		return err
	})
}

func (s *Store) loadSettings(tx *sql.Tx) error {
	type setting struct{ key, value string }
	scan := func(rows *sql.Rows, row *setting) error { return rows.Scan(&row.key, &row.value) }
	rows, err := collect(tx, scan, "SELECT key, value FROM settings")
	for _, row := range rows {
		s.settings[row.key] = row.value
	}
	return err
}

// restoreSettings gives a file the settings that this store knows and it lacks.
func (s *Store) restoreSettings(tx *sql.Tx) error {
	for key, value := range s.settings {
		if _, err := tx.Exec("INSERT OR IGNORE INTO settings (key, value) VALUES (?, ?)", key, value); err != nil {
			return err
		}
	}
	return nil
}
