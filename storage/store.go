// Package storage keeps the player's settings, results, replays and saved games
// in one SQLite file.
//
// A game must play whatever state the disk is in, so reads and writes return
// no errors. A failure becomes a [Trouble], and the store carries on in memory
// until the file can be written again.
package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	// fullWait is how long a call waits for a file that someone else is using.
	fullWait = 3 * time.Second
	// shortWait replaces it after a wait in vain, so that a stuck lock does
	// not freeze the window at every call.
	shortWait = 20 * time.Millisecond
)

// A step is some work inside a transaction. It may run more than once, on the
// file and on its stand-in, so a second run must do no harm.
type step func(*sql.Tx) error

// A change is a step that writes. While it waits for the file, a later change
// of the same subject, if it has one, takes its place.
type change struct {
	subject string
	run     step
}

// Store is the player's data. It is safe for concurrent use, and any number of
// stores, in any number of processes, may share a folder.
type Store struct {
	// These guard themselves, so that using them never waits for the disk.
	settings settingsCache
	troubles troubleLog
	saver    saver
	// background counts the automatic backups under way.
	background sync.WaitGroup

	mu         sync.Mutex
	file       dataFile
	patience   time.Duration // how long to wait for a busy file
	wasBusy    bool
	unsaved    []change // what the file has yet to take, oldest first
	standIn    *sql.DB  // the file's contents and the unsaved changes; nil while the file works
	lastID     ResultID
	window     window
	spareBytes int64 // the room for replays that are not kept for good

	keepsBackups bool
	lastBackup   time.Time
}

// Open returns the store in dir, creating the folder and the file if need be.
// It never fails: see [Store.TakeTroubles] for what went wrong. With an empty
// dir the store lives in memory, and reports [NotSaving].
func Open(dir string) *Store {
	return open(dir, migrations, fullWait)
}

func open(dir string, schema schema, patience time.Duration) *Store {
	s := &Store{file: newDataFile(dir, schema), patience: patience, spareBytes: spareReplayBytes}
	s.window = newWindow(s.file.path)
	s.saver.write = s.writeSavedGame
	s.read(func(tx *sql.Tx) error {
		if err := checkPagesIfSmall(tx); err != nil {
			return err
		}
		return s.loadSettings(tx)
	})
	// The player should hear that nothing is saved before the first game, not after.
	if s.standIn == nil {
		if err := s.file.probeWrite(); err != nil {
			s.report(err)
		}
	}
	return s
}

// Close finishes the work in the background, makes a last attempt to save what
// is only in memory, and returns an error if that is lost.
func (s *Store) Close() error {
	s.saver.flush()
	s.background.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.window.leave()
	defer s.dropStandIn()

	if len(s.unsaved) == 0 {
		return nil
	}
	s.wasBusy = false
	err := s.runOnFile(writing, func(*sql.Tx) error { return nil })
	s.unsaved = nil
	if err != nil {
		return fmt.Errorf("storage: changes were not saved: %w", err)
	}
	return nil
}

func (s *Store) read(query step) {
	if err := s.runOnFile(reading, query); err != nil {
		s.runOnStandIn(err, query)
		s.report(err)
	}
}

func (s *Store) write(run step) {
	_ = s.apply(change{run: run}) // a failure is reported as a trouble
}

// apply returns the reason why a change is only in memory, if it is.
func (s *Store) apply(c change) error {
	if c.subject != "" {
		s.unsaved = slices.DeleteFunc(s.unsaved, func(old change) bool { return old.subject == c.subject })
	}
	err := s.runOnFile(writing, c.run)
	if err != nil {
		s.runOnStandIn(err, c.run)
		s.unsaved = append(s.unsaved, c)
		s.report(err)
	}
	return err
}

func (s *Store) unsavedAnd(work step) []step {
	steps := make([]step, 0, len(s.unsaved)+1)
	for _, c := range s.unsaved {
		steps = append(steps, c.run)
	}
	return append(steps, work)
}

// runOnFile commits the unsaved changes and then work, all or nothing. It
// replaces a damaged file on the way.
func (s *Store) runOnFile(mode access, work step) (err error) {
	defer func() { s.wasBusy = isBusy(err) }()
	wait := s.patience
	if s.wasBusy {
		wait = min(wait, shortWait)
	}

	unlock, err := s.file.lock(wait)
	if err != nil {
		return err
	}
	defer unlock()

	commit := func() error {
		if len(s.unsaved) > 0 {
			mode = writing
		}
		return s.file.transact(mode, wait, s.unsavedAnd(work))
	}
	if err = commit(); isDamage(err) {
		if asideErr := s.replaceDamagedFile(err); asideErr != nil {
			return errors.Join(err, asideErr)
		}
		err = commit()
	}
	if err == nil {
		s.unsaved = nil
		s.dropStandIn()
	}
	return err
}

// replaceDamagedFile sets the file aside, and queues all that can be rescued
// from it and from the backups for the next one.
func (s *Store) replaceDamagedFile(damage error) error {
	aside, err := setAside(s.file.path)
	if err != nil {
		return err
	}
	s.troubles.add(Trouble{Kind: Damaged, Path: aside, Cause: damage})
	s.unsaved = slices.Concat([]change{{run: s.file.recoverFrom(aside)}, {run: s.restoreSettings}}, s.unsaved)
	return nil
}

// report turns a failure of the file into a trouble, if the player need know.
func (s *Store) report(err error) {
	switch {
	case errors.Is(err, errNewer):
		s.troubles.add(Trouble{Kind: Newer, Path: s.file.path, Cause: err})
	case isBusy(err) && len(s.unsaved) == 0:
		// Nothing is at risk yet.
	default:
		s.troubles.add(Trouble{Kind: NotSaving, Path: s.file.path, Cause: err})
	}
}
