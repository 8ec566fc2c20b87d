package storage

import (
	"slices"
	"time"

	"recess/storage/internal/datafile"
)

var patient = datafile.Waits{Patience: time.Minute, AtStart: time.Minute}

// OpenImpatient is Open for tests that hold a lock and do not want to wait.
func OpenImpatient(dir string) *Store {
	return open(dir, migrations, datafile.Waits{Patience: time.Millisecond, AtStart: time.Millisecond})
}

// OpenPatient is Open for tests whose stores queue up, on however slow a disk.
func OpenPatient(dir string) *Store {
	return open(dir, migrations, patient)
}

// OpenWithEndlessPatience is Open for tests that must never wait.
func OpenWithEndlessPatience(dir string) *Store {
	return open(dir, migrations, datafile.Waits{Patience: 24 * time.Hour, AtStart: startWait})
}

// OpenNextVersion is OpenPatient in a future release, whose one further
// migration fails if it is run twice.
func OpenNextVersion(dir string) *Store {
	return OpenWithMigration(dir, "ALTER TABLE results ADD COLUMN novelty INTEGER")
}

// OpenWithMigration is OpenPatient in a future release with one further migration.
func OpenWithMigration(dir, migration string) *Store {
	return open(dir, slices.Concat(migrations, []string{migration}), patient)
}

// SetSpareBytes changes the room for replays that are not kept for good.
func (s *Store) SetSpareBytes(n int64) { s.spareBytes = n }

// Flush waits for the saved games to be written.
func (s *Store) Flush() { s.saver.flush() }

// BackUpOn makes the automatic backup of a day, and waits for it.
func (s *Store) BackUpOn(day time.Time) { s.file.BackUpDaily(day) }

// Waiting counts the changes that the file has yet to take.
func (s *Store) Waiting() int { return s.file.Unsaved() }

// Unexported names that tests reach for.
var (
	LatestVersion = len(migrations)
	UserDataDir   = userDataDir
	TryLockFolder = datafile.TryLockFolder
)
