package storage

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/mattn/go-sqlite3"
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

// TakeTroubles returns the troubles not yet taken. Each kind is given once in
// the life of the store. Any other call, a read too, may give rise to one.
func (s *Store) TakeTroubles() []Trouble {
	return s.troubles.take()
}

type troubleLog struct {
	mu    sync.Mutex
	all   []Trouble
	taken int
}

func (l *troubleLog) add(trouble Trouble) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.ContainsFunc(l.all, func(t Trouble) bool { return t.Kind == trouble.Kind }) {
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

var (
	errDamaged  = errors.New("the data file is damaged")
	errNewer    = errors.New("the data file is from a newer version of Recess")
	errBusy     = errors.New("the data file is in use")
	errNoFolder = errors.New("there is no data folder")
)

// wrongSchemaMessages mark tables that are not what the file's version says.
// SQLite has no error code of its own for these.
var wrongSchemaMessages = []string{"no such table", "no such column", "has no column named", "unsupported file format"}

// isDamage reports whether err is a fault of the file's contents, as opposed
// to one of the disk, the folder or another process.
func isDamage(err error) bool {
	if hasCode(err, sqlite3.ErrError) {
		return slices.ContainsFunc(wrongSchemaMessages, func(message string) bool {
			return strings.Contains(err.Error(), message)
		})
	}
	return errors.Is(err, errDamaged) || hasCode(err, sqlite3.ErrCorrupt, sqlite3.ErrNotADB)
}

func isBusy(err error) bool {
	return errors.Is(err, errBusy) || hasCode(err, sqlite3.ErrBusy, sqlite3.ErrLocked)
}

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	var sqliteErr sqlite3.Error
	return errors.As(err, &sqliteErr) && slices.Contains(codes, sqliteErr.Code)
}
