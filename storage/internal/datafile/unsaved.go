package datafile

import (
	"bytes"
	"database/sql"
	"encoding/gob"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// An outbox holds a process's unsaved changes while the file is locked, so that they outlive it.
	outboxPrefix  = "recess.outbox-"
	retryInterval = time.Second
)

// A Change is a write as a value, of a type that is registered with gob. It may
// be applied more than once, and by another process.
type Change interface {
	Apply(*sql.Tx) error
	// Subject, unless empty, lets a change take the place of a waiting one with the same subject.
	Subject() string
}

// Write applies a change, to the copy in memory if the file cannot take it yet.
func (f *File) Write(c Change) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.unsaved = slices.DeleteFunc(f.unsaved, func(old Change) bool { return c.Subject() != "" && old.Subject() == c.Subject() })
	if err := f.attemptWithin(f.Patience, writing, c.Apply); err != nil {
		f.runInMemory(err, c.Apply)
		f.unsaved = append(f.unsaved, c)
		if IsBusy(err) {
			if err := f.fillOutbox(); err != nil { // Close tries again
				f.Failed(f.path, err)
			}
		}
		f.report(err)
	}
}

// Close makes a last attempt to save what is only in memory, and returns an error if that is lost.
func (f *File) Close() (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.unsaved) > 0 {
		if err = f.attempt(writing, 0); IsBusy(err) && f.fillOutbox() == nil {
			err = nil
		} else if IsBusy(err) {
			err = f.attempt(writing, f.Patience)
		}
	}
	f.unsaved, f.outboxes = nil, nil
	f.dropMemoryCopy()
	f.leave()
	return err
}

// Unsaved counts the changes that the file has yet to take.
func (f *File) Unsaved() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.unsaved)
}

func (f *File) applyUnsaved(tx *sql.Tx) error {
	for _, c := range f.unsaved {
		if err := c.Apply(tx); err != nil {
			return err
		}
	}
	return nil
}

// report tells of a failure if something is at risk, and watches for the end of a lock.
func (f *File) report(err error) {
	if IsBusy(err) && len(f.unsaved) == 0 {
		return
	}
	f.Failed(f.path, err)
	if IsBusy(err) && !f.retrying {
		f.retrying = true
		time.AfterFunc(retryInterval, f.retry)
	}
}

func (f *File) retry() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.retrying = false; len(f.unsaved) > 0 {
		if err := f.attempt(writing, 0); err != nil {
			f.report(err)
		}
	}
}

func (f *File) fillOutbox() error {
	var content bytes.Buffer
	isRecovery := func(c Change) bool { _, ok := c.(recovery); return ok }
	if err := gob.NewEncoder(&content).Encode(slices.DeleteFunc(slices.Clone(f.unsaved), isRecovery)); err != nil {
		return err
	}
	f.Enter()
	own := filepath.Join(f.dir, outboxPrefix+f.Name)
	draft := filepath.Join(f.dir, draftPrefix+f.Name)
	defer os.Remove(draft)
	if err := os.WriteFile(draft, content.Bytes(), 0o600); err != nil {
		return err
	}
	if err := publish(draft, own); err != nil {
		return err
	}
	f.outboxes = slices.DeleteFunc(f.outboxes, func(path string) bool { return path == own })
	f.removeOutboxes()
	f.outboxes = []string{own}
	return nil
}

// collectOutboxes takes on the changes of processes that have ended, oldest
// first. An outbox that cannot be read, as one of a later version, stays.
func (f *File) collectOutboxes() {
	for _, path := range f.leftBehind(outboxPrefix) {
		var changes []Change
		if content, err := os.ReadFile(path); err == nil && gob.NewDecoder(bytes.NewReader(content)).Decode(&changes) == nil {
			f.unsaved, f.outboxes = append(f.unsaved, changes...), append(f.outboxes, path)
		}
	}
}

func (f *File) removeOutboxes() {
	for _, path := range f.outboxes {
		_ = os.Remove(path) // or else it is applied again
	}
	f.outboxes = nil
}
