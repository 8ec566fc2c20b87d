package storage

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
)

// inspect finds a damaged or newer file before SQLite opens it, because merely
// opening a database replays and deletes its journals.
func (f dataFile) inspect() error {
	before := statFamily(f.path)
	err := f.inspectContents()
	if isDamage(err) && !slices.Equal(before, statFamily(f.path)) {
		return errBusy // some other program is halfway through a write
	}
	return err
}

func (f dataFile) inspectContents() error {
	h, err := readHeader(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, io.EOF):
		if exists(f.path + walSuffix) {
			return fmt.Errorf("%w: only its log is left", errDamaged)
		}
		if errors.Is(err, io.EOF) && !hasJournal(f.path) && len(f.generations()) > 0 {
			return fmt.Errorf("%w: it is empty", errDamaged)
		}
		return nil // new, or its creation was cut short
	case err != nil:
		return err
	case h.isOurs && h.version > len(f.schema):
		return errNewer
	case hasJournal(f.path):
		return f.inspectCopy()
	}
	return h.checkLength()
}

// inspectCopy judges a file whose true state is partly in a journal, as after
// a crash, by letting SQLite recover a copy.
func (f dataFile) inspectCopy() error {
	trial, remove, err := scratchFile()
	if err == nil {
		defer remove()
		err = copyFamily(f.path, trial)
	}
	if err != nil {
		// With no room for a copy, our own crash must still be recovered from.
		// A log is never ours, and may hide a newer version.
		if exists(f.path + walSuffix) {
			return err
		}
		return nil
	}

	db, err := connect(fileURI(trial, "_sync=OFF"))
	if err != nil {
		return err
	}
	defer db.Close()
	if err := inTransaction(db, f.schema.migrate, checkTables, checkPages); err != nil {
		return err
	}
	if h, err := readHeader(trial); err == nil {
		return h.checkLength()
	}
	return nil
}

const sqliteMagic = "SQLite format 3\x00"

// header is what the start of a database file says about it; see "The Database
// Header" in SQLite's description of its file format.
type header struct {
	isOurs        bool
	version       int
	hasWholePages bool
}

// readHeader returns io.EOF for an empty file.
func readHeader(path string) (header, error) {
	const (
		pageSizeAt      = 16
		userVersionAt   = 60
		applicationIDAt = 68
	)
	file, err := os.Open(path)
	if err != nil {
		return header{}, err
	}
	defer file.Close()

	var raw [100]byte
	_, err = io.ReadFull(file, raw[:])
	if errors.Is(err, io.ErrUnexpectedEOF) || err == nil && string(raw[:len(sqliteMagic)]) != sqliteMagic {
		return header{}, fmt.Errorf("%w: it is not a database", errDamaged)
	}
	if err != nil {
		return header{}, err
	}
	info, err := file.Stat()
	if err != nil {
		return header{}, err
	}
	pageSize := int64(binary.BigEndian.Uint16(raw[pageSizeAt:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	return header{
		isOurs:        binary.BigEndian.Uint32(raw[applicationIDAt:]) == applicationID,
		version:       int(int32(binary.BigEndian.Uint32(raw[userVersionAt:]))),
		hasWholePages: pageSize > 0 && info.Size()%pageSize == 0,
	}, nil
}

// checkLength finds the one truncation that SQLite overlooks.
func (h header) checkLength() error {
	if !h.hasWholePages {
		return fmt.Errorf("%w: it ends in the middle of a page", errDamaged)
	}
	return nil
}
