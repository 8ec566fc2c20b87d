package storage

import (
	"errors"
	"slices"
	"sync"

	"recess/storage/internal/datafile"
)

// TroubleKind says what happened to the player's data.
type TroubleKind uint8

const (
	// Damaged means that the file was set aside, and a new one begun with
	// what could still be read of it and of the automatic backups.
	Damaged TroubleKind = iota + 1
	// Newer means that a later version of Recess wrote the file. It is left
	// untouched, so nothing is saved.
	Newer
	// NotSaving means that the file cannot be written at present.
	NotSaving
)

// Trouble is something that the player should be told.
type Trouble struct {
	Kind TroubleKind
	// Path is the data file or, for [Damaged], the place where it was set aside.
	Path  string
	Cause error
}

// Locked reports whether the trouble is only another program's lock on the
// file. Changes then wait in the folder, and none is lost.
func (t Trouble) Locked() bool { return t.Kind == NotSaving && datafile.IsBusy(t.Cause) }

// TakeTroubles returns the troubles not yet taken. Each kind, and a lock, is given once
// in the life of the store. Any other call, a read too, may give rise to one.
func (s *Store) TakeTroubles() []Trouble {
	return s.troubles.take()
}

type troubleLog struct {
	mu    sync.Mutex
	all   []Trouble
	taken int
}

func (l *troubleLog) setAside(path string, cause error) { l.add(Trouble{Damaged, path, cause}) }

func (l *troubleLog) failed(path string, cause error) {
	kind := NotSaving
	if errors.Is(cause, datafile.ErrNewer) {
		kind = Newer
	}
	l.add(Trouble{kind, path, cause})
}

func (l *troubleLog) add(trouble Trouble) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.ContainsFunc(l.all, func(t Trouble) bool { return t.Kind == trouble.Kind && t.Locked() == trouble.Locked() }) {
		l.all = append(l.all, trouble)
	}
}

func (l *troubleLog) take() []Trouble {
	l.mu.Lock()
	defer l.mu.Unlock()
	fresh := append([]Trouble(nil), l.all[l.taken:]...)
	l.taken = len(l.all)
	return fresh
}
