package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const fileName = "recess.db"

// access is the way in which a transaction begins.
type access string

const (
	reading access = "deferred"
	writing access = "immediate"
)

// dataFile is the database on disk. It is open only during a transaction, so
// another window may set it aside or migrate it at any other time, and nobody
// goes on writing to a file that has moved.
type dataFile struct {
	path   string // empty if there is no folder
	schema schema
}

func newDataFile(dir string, schema schema) dataFile {
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if dir == "" || err != nil {
		return dataFile{schema: schema}
	}
	// SQLite keeps the journal beside the target of a link.
	if _, err := os.Readlink(path); err == nil {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
	}
	return dataFile{path: path, schema: schema}
}

// lock keeps every other store away from the file until unlock is called.
// SQLite's own locks are not enough: they do not cover finding a file damaged
// and moving it, and two windows must not both do that.
func (f dataFile) lock(wait time.Duration) (unlock func(), err error) {
	if f.path == "" {
		return nil, errNoFolder
	}
	dir := filepath.Dir(f.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	deadline := time.Now().Add(wait)
	for {
		unlock, err := tryLockFolder(dir)
		if !errors.Is(err, errBusy) || time.Now().After(deadline) {
			return unlock, err
		}
		time.Sleep(time.Millisecond)
	}
}

// transact migrates the file and runs the steps, in one durable transaction.
// The caller holds the lock.
func (f dataFile) transact(mode access, wait time.Duration, steps []step) error {
	if err := f.inspect(); err != nil {
		return err
	}
	// The journal stays in SQLite's default rollback mode: unlike a write-ahead
	// log, that can be read in a read-only folder and on a full disk.
	options := fmt.Sprintf("_sync=EXTRA&_txlock=%s&_busy_timeout=%d", mode, wait.Milliseconds())
	db, err := connect(fileURI(f.path, options))
	if err != nil {
		return err
	}
	defer db.Close()
	return inTransaction(db, append([]step{f.schema.migrate}, steps...)...)
}

// probeWrite finds out whether the file can be written, without changing it.
func (f dataFile) probeWrite() error {
	unlock, err := f.lock(shortWait)
	if err != nil {
		return err
	}
	defer unlock()

	errRollBack := errors.New("roll back")
	err = f.transact(writing, shortWait, []step{f.schema.stamp, func(*sql.Tx) error { return errRollBack }})
	if errors.Is(err, errRollBack) {
		return nil
	}
	return err
}
