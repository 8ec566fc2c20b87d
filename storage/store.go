// Package storage keeps the player's settings, results, replays and saved games
// in one SQLite file.
//
// A game must play whatever state the disk is in, so reads and writes return
// no errors. A failure becomes a [Trouble], and the store carries on in memory
// until the file can be written again.
package storage

import (
	"database/sql"
	"fmt"
	"sync"
	"time"

	"recess/storage/internal/datafile"
)

// fullWait is how long a call waits for a file that someone else is using.
const fullWait = 3 * time.Second

// Store is the player's data. It is safe for concurrent use, and any number of
// stores, in any number of processes, may share a folder.
type Store struct {
	// These guard themselves.
	file     *datafile.File
	settings settingsCache
	troubles troubleLog
	saver    saver
	backups  backupSchedule

	// mu keeps writes in the order of their IDs and of the settings in memory.
	mu         sync.Mutex
	lastID     ResultID
	spareBytes int64 // the room for replays that are not kept for good
}

// Open returns the store in dir, creating the folder and the file if need be.
// It never fails: see [Store.TakeTroubles] for what went wrong. With an empty
// dir the store lives in memory, and reports [NotSaving].
func Open(dir string) *Store {
	return open(dir, migrations, datafile.Waits{Patience: fullWait, AtStart: startWait})
}

// startWait keeps a locked file from holding up the window.
const startWait = 100 * time.Millisecond

func open(dir string, migrations []string, waits datafile.Waits) *Store {
	s := &Store{spareBytes: spareReplayBytes}
	s.saver.write = s.writeSavedGame
	s.file = datafile.Open(dir, datafile.Config{
		// A game that a backup holds may well have been finished since.
		Schema: datafile.Schema{
			Migrations: migrations, Permanent: "results", Passing: "saved_games",
			Valued: "items", ValuedKeys: itemKeys, DeletedKeys: removedKeys,
		},
		Waits: waits, Mend: s.mend, SetAside: s.troubles.setAside, Failed: s.troubles.failed,
	}, s.loadSettings)
	return s
}

// mend follows a recovery.
func (s *Store) mend(tx *sql.Tx) error {
	if err := markSpareReplays(tx); err != nil {
		return err
	}
	return s.restoreSettings(tx)
}

// Close finishes the work in the background, makes a last attempt to save what
// is only in memory, and returns an error if that is lost. What a locked file
// cannot take is not lost: it waits in the folder for the next [Open].
func (s *Store) Close() error {
	s.saver.flush()
	s.backups.underWay.Wait()
	if err := s.file.Close(); err != nil {
		return fmt.Errorf("storage: changes were not saved: %w", err)
	}
	return nil
}

func (s *Store) read(query datafile.Step) {
	_ = s.file.Read(query) // a failure is reported as a trouble
}

func readAll[T any](s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T) {
	s.read(func(tx *sql.Tx) (err error) {
		all, err = datafile.Collect(tx, scan, query, args...)
		return err
	})
	return all
}

func readColumn[T any](s *Store, query string, args ...any) []T {
	return readAll(s, datafile.ScanColumn[T], query, args...)
}
