package storage

import (
	"cmp"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	backupFolder = "backups"
	// A generation is named by its day, so that names sort by age.
	generationName = "recess-" + time.DateOnly + ".db"
	partialPrefix  = "partial-"
	generations    = 4
	// backupInterval is the least time between two renewals of a day's backup.
	backupInterval = 10 * time.Minute
)

// KeepBackups turns on automatic backups, which a damaged file is recovered
// from. They are made in the background, now and after results are added: one
// for each of the last four days of play, renewed at most every ten minutes.
func (s *Store) KeepBackups() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.keepsBackups = s.file.path != ""
	s.backUpIfDue(time.Now())
}

// backUpIfDue is called with the store locked.
func (s *Store) backUpIfDue(now time.Time) {
	if !s.keepsBackups || now.Sub(s.lastBackup).Abs() < backupInterval {
		return
	}
	s.lastBackup = now
	s.background.Add(1)
	go func() {
		defer s.background.Done()
		s.renewGeneration(now)
	}()
}

// renewGeneration gives up quietly: a failing disk is reported when data is at
// risk, and the older backups stay.
func (s *Store) renewGeneration(now time.Time) {
	if !s.isWorthBackingUp() || s.snapshotAs(now.Format(generationName)) != nil {
		return
	}
	kept := s.file.generations()
	for _, old := range kept[min(generations, len(kept)):] {
		_ = os.Remove(old)
	}
	// A process that was killed may have left a part of a backup.
	entries, _ := os.ReadDir(s.file.backupDir())
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), partialPrefix) && now.Sub(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(s.file.backupDir(), entry.Name()))
		}
	}
}

// isWorthBackingUp keeps an empty store, or one in trouble, from pushing out good backups.
func (s *Store) isWorthBackingUp() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := readAll(s, scanColumn[ResultID], "SELECT id FROM results LIMIT 1")
	if len(found) == 0 {
		s.lastBackup = time.Time{} // the first result is backed up at once
	}
	return len(found) > 0 && s.standIn == nil
}

// snapshotAs puts a checked copy of the store among the backups, whole or not at all.
func (s *Store) snapshotAs(name string) error {
	dir := s.file.backupDir()
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	partial := filepath.Join(dir, partialPrefix+s.window.name+"-"+name)
	defer removeFamily(partial)
	if err := s.snapshot(partial); err != nil {
		return err
	}
	file, err := os.OpenFile(partial, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := cmp.Or(file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(partial, filepath.Join(dir, name))
}

func (f dataFile) backupDir() string { return filepath.Join(filepath.Dir(f.path), backupFolder) }

// generations returns the paths of the automatic backups, newest first.
func (f dataFile) generations() (paths []string) {
	if f.path == "" {
		return nil
	}
	entries, _ := os.ReadDir(f.backupDir()) // no folder, no backups
	for _, entry := range slices.Backward(entries) {
		if _, err := time.Parse(generationName, entry.Name()); err == nil {
			paths = append(paths, filepath.Join(f.backupDir(), entry.Name()))
		}
	}
	return paths
}

// recoverFrom returns a step that copies what can be read of a damaged file,
// and fills its gaps from the automatic backups. All of those are read, since
// one may be damaged too, or have been named by a wrong clock.
func (f dataFile) recoverFrom(damaged string) step {
	return func(tx *sql.Tx) error {
		if err := rescueRows(tx, damaged, f.schema); err != nil {
			return err
		}
		for _, backup := range f.generations() {
			// A game in a backup may well have been finished since.
			if err := rescueRows(tx, backup, f.schema, "saved_games"); err != nil {
				return err
			}
		}
		return markSpareReplays(tx)
	}
}
