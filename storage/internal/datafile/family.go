package datafile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"recess/internal/move"
)

// The files that SQLite may keep beside a database, by suffix.
const (
	journalSuffix = "-journal"
	walSuffix     = "-wal"
	shmSuffix     = "-shm"
)

// familySuffixes name a database's companions and, last, the database itself.
var familySuffixes = []string{journalSuffix, walSuffix, shmSuffix, ""}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func hasJournal(path string) bool {
	return exists(path+journalSuffix) || exists(path+walSuffix)
}

// isHalfWritten reports whether the file's own pages may not be its last commit.
// SQLite gives a journal its signature just before it first writes to the file.
func isHalfWritten(path string) bool {
	var signature [1]byte
	_, _ = readStart(path+journalSuffix, signature[:]) // no journal, no signature
	return signature[0] != 0 || exists(path+walSuffix)
}

// fileState changes when a file is written. A missing file has the zero value.
type fileState struct{ size, modified int64 }

func statFamily(path string) []fileState {
	states := make([]fileState, len(familySuffixes))
	for i, suffix := range familySuffixes {
		if info, err := os.Stat(path + suffix); err == nil {
			states[i] = fileState{info.Size(), info.ModTime().UnixNano()}
		}
	}
	return states
}

// setAside moves a database and its companions to the first free name, which
// it returns. The database moves last: if this is cut short, no old journal is
// left to be replayed into a new file.
func setAside(path string) (string, error) {
	var aside string
	isTaken := func(suffix string) bool { return exists(aside + suffix) }
	for n := 1; aside == "" || slices.ContainsFunc(familySuffixes, isTaken); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	return aside, forFamily(path, aside, move.File)
}

func copyFamily(from, to string) error {
	return forFamily(from, to, copyFile)
}

func removeFamily(path string) {
	for _, suffix := range familySuffixes {
		_ = os.Remove(path + suffix) // most are not there
	}
}

func forFamily(from, to string, transfer func(from, to string) error) error {
	for _, suffix := range familySuffixes {
		if err := transfer(from+suffix, to+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// publish gives a finished draft its name, so that the file is there whole or not at all.
func publish(draft, path string) error {
	file, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	return move.File(draft, path)
}

// ScratchFile returns a free path in a temporary folder of its own.
func ScratchFile() (path string, remove func(), err error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", nil, err
	}
	dir, err := os.MkdirTemp(parent, "recess-")
	return filepath.Join(dir, fileName), func() { _ = os.RemoveAll(dir) }, err
}
