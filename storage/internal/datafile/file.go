// Package datafile keeps one SQLite file usable whatever the disk and other
// programs do to it. It knows nothing of what the tables mean.
package datafile

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	fileName = "recess.db"
	// shortWait replaces [Waits.Patience] after a wait in vain.
	shortWait = 20 * time.Millisecond
)

// Waits are how long a call waits for a file that someone else is using.
type Waits struct {
	Patience time.Duration
	// AtStart takes its place while no window, or no game, shows.
	AtStart time.Duration
}

// Config is what a [File] is made from.
type Config struct {
	Schema
	Waits
	// Mend follows a recovery, whose rows come from several files.
	Mend Step
	// SetAside is told where a damaged file went, and Failed why the file cannot be used.
	SetAside, Failed func(path string, cause error)
}

// File is the database on disk. It is open only during a transaction, so
// another process may set it aside or migrate it at any other time, and nobody
// goes on writing to a file that has moved. It is safe for concurrent use.
type File struct {
	Config
	Presence
	path string // empty if there is no folder

	mu         sync.Mutex
	wasBusy    bool
	unsaved    []Change // what the file has yet to take, oldest first
	outboxes   []string // the files that hold those changes too
	retrying   bool
	memoryCopy *sql.DB // the file's contents and the unsaved changes; nil while the file works
}

// Open returns the file in dir, after running load on it. With an empty dir it lives in memory.
func Open(dir string, config Config, load Step) *File {
	f := &File{Config: config, path: pathIn(dir)}
	f.Presence = newPresence(f.path)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.collectOutboxes()

	err := f.attempt(reading, f.AtStart, checkPagesIfSmall, load)
	switch {
	case err == nil:
		// The player should hear that nothing is saved before the first game, not after.
		rollBack := errors.New("roll back")
		if err = f.attempt(writing, 0, f.stamp, func(*sql.Tx) error { return rollBack }); !errors.Is(err, rollBack) {
			f.report(err)
		}
	case !IsBusy(err) || len(f.unsaved) > 0 || transact(lookOnlyURI(f.path), f.refuseNewer, load) != nil:
		f.wasBusy = IsBusy(err)
		f.runInMemory(err, load)
		f.report(err)
	}
	return f
}

func pathIn(dir string) string {
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if dir == "" || err != nil {
		return ""
	}
	// SQLite keeps the journal beside the target of a link.
	if _, err := os.Readlink(path); err == nil {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			return resolved
		}
	}
	return path
}

// Read runs a query. If the copy in memory had to answer it, the error says why.
func (f *File) Read(query Step) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.attempt(reading, 0, query)
	if IsBusy(err) {
		if len(f.unsaved) == 0 && f.readPastLock(query) {
			return nil
		}
		err = f.attemptWithin(f.Patience, reading, query)
	}
	if err != nil {
		f.runInMemory(err, query)
		f.report(err)
	}
	return err
}

// readPastLock reads a locked file where it lies, if no write reaches it meanwhile.
func (f *File) readPastLock(query Step) bool {
	before, err := readHeader(f.path)
	if err != nil || isHalfWritten(f.path) || transact(lookOnlyURI(f.path), f.migrate, query) != nil || isHalfWritten(f.path) {
		return false
	}
	after, _ := readHeader(f.path)
	return after == before
}

// Commit writes now or not at all. [File.Write] is for what must not be lost.
func (f *File) Commit(work Step) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.attemptWithin(f.Patience, writing, work)
}

// CommitPromptly is [File.Commit] that hardly waits.
func (f *File) CommitPromptly(work Step) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.attemptWithin(f.AtStart, writing, work)
}

func (f *File) attemptWithin(wait time.Duration, mode access, work ...Step) error {
	if f.wasBusy {
		wait = min(wait, shortWait)
	}
	err := f.attempt(mode, wait, work...)
	f.wasBusy = IsBusy(err)
	return err
}

// attempt commits the unsaved changes and then work, all or nothing. It replaces a damaged file on the way.
func (f *File) attempt(mode access, wait time.Duration, work ...Step) error {
	unlock, err := f.lock(wait)
	if err != nil {
		return err
	}
	defer unlock()

	commit := func() error {
		if err := f.inspect(); err != nil {
			return err
		}
		if len(f.unsaved) > 0 {
			mode = writing
		}
		// The journal stays in SQLite's default rollback mode: unlike a write-ahead
		// log, that can be read in a read-only folder and on a full disk.
		options := fmt.Sprintf("_sync=EXTRA&_txlock=%s&_busy_timeout=%d", mode, wait.Milliseconds())
		return transact(fileURI(f.path, options), append([]Step{f.migrate, f.applyUnsaved}, work...)...)
	}
	if err = commit(); IsDamage(err) {
		aside, asideErr := setAside(f.path)
		if asideErr != nil {
			return errors.Join(err, asideErr)
		}
		f.SetAside(aside, err)
		f.unsaved = slices.Insert(f.unsaved, 0, Change(f.recoverFrom(aside)))
		err = commit()
	}
	if err == nil {
		f.unsaved, f.wasBusy = nil, false
		f.removeOutboxes()
		f.dropMemoryCopy()
	}
	return err
}

// lock keeps every other File away until unlock is called. SQLite's own locks
// do not cover finding a file damaged and moving it, which only one may do.
func (f *File) lock(wait time.Duration) (unlock func(), err error) {
	if f.path == "" {
		return nil, errNoFolder
	}
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(wait); ; time.Sleep(time.Millisecond) {
		if unlock, err := TryLockFolder(f.dir); !errors.Is(err, errBusy) || time.Now().After(deadline) {
			return unlock, err
		}
	}
}
