package storage

import (
	"cmp"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
)

// BackUp writes everything in the store to w, for [Store.Restore]. It works on
// a store that is not saving too. Other calls wait only while a file is copied.
func (s *Store) BackUp(w io.Writer) error {
	s.saver.flush()
	path, remove, err := scratchFile()
	if err != nil {
		return err
	}
	defer remove()

	if err = s.snapshot(path); isDamage(err) {
		err = s.snapshot(path) // of what was recovered
	}
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()

	// gzip brings a checksum, which SQLite's pages lack.
	packed, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	_, err = io.Copy(packed, file)
	return cmp.Or(err, packed.Close())
}

// scratchFile returns a free path in a temporary folder of its own.
func scratchFile() (path string, remove func(), err error) {
	dir, err := os.MkdirTemp("", "recess-")
	if err != nil {
		return "", nil, err
	}
	remove = func() { _ = os.RemoveAll(dir) }
	if path, err = filepath.Abs(filepath.Join(dir, fileName)); err != nil {
		remove()
	}
	return path, remove, err
}

// snapshot copies the store to path, and checks the copy through and through.
// If that finds damage, the store is recovered before the error is returned.
func (s *Store) snapshot(path string) error {
	removeFamily(path)
	if err := s.copyTo(path); err != nil {
		return err
	}
	err := verify(path, s.file.schema)
	if isDamage(err) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.dropStandIn() // it may be a copy of the damaged pages
		s.read(checkIntegrity)
	}
	return err
}

func (s *Store) copyTo(path string) error {
	s.mu.Lock()
	defer s.mu.Unlock()

	if s.read(checkTables); s.standIn != nil {
		target, err := connect(fileURI(path, "_sync=OFF"))
		if err != nil {
			return err
		}
		defer target.Close()
		return copyDatabase(target, s.standIn)
	}
	unlock, err := s.file.lock(s.patience)
	if err != nil {
		return err
	}
	defer unlock()
	return copyFamily(s.file.path, path)
}

// verify brings a database that nobody else uses up to date, and checks it.
func verify(path string, schema schema) error {
	db, err := connect(fileURI(path, "_sync=OFF"))
	if err != nil {
		return err
	}
	defer db.Close()
	return inTransaction(db, schema.migrate, checkTables, checkIntegrity)
}
