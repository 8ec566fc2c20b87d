package datafile

import (
	"context"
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
func (f *File) inspect() error {
	before := statFamily(f.path)
	err := f.inspectContents()
	if IsDamage(err) && !slices.Equal(before, statFamily(f.path)) {
		return errBusy // some other program is halfway through a write
	}
	return err
}

func (f *File) inspectContents() error {
	h, err := readHeader(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, io.EOF):
		if exists(f.path + walSuffix) {
			return fmt.Errorf("%w: only its log is left", errDamaged)
		}
		if errors.Is(err, io.EOF) && !hasJournal(f.path) && len(f.dailyBackups()) > 0 {
			return fmt.Errorf("%w: it is empty", errDamaged)
		}
		return nil // new, or its creation was cut short
	case err != nil:
		return err
	case h.isOurs && h.version > len(f.Migrations):
		return ErrNewer
	case !hasJournal(f.path):
		return h.checkLength()
	}
	// A reader that may not write leaves the journals alone, and fails on one that a crash left.
	switch err := transact(fileURI(f.path, "mode=ro&readonly_shm=1&_busy_timeout=0"), f.refuseNewer); {
	case err == nil:
		return h.checkLength()
	case IsBusy(err):
		return nil // the journal is a living program's
	}
	// The file's true state is partly in the journal, so let SQLite recover a copy.
	trial, remove, err := ScratchFile()
	if err == nil {
		defer remove()
		if err = copyFamily(f.path, trial); err == nil {
			return f.Verify(context.Background(), trial)
		}
	}
	// With no room for a copy, our own crash must still be recovered from.
	// A log is never ours, and may hide a newer version.
	if exists(f.path + walSuffix) {
		return err
	}
	return nil
}

// Verify brings a database that nobody else uses up to date, and checks it through and through.
func (s Schema) Verify(ctx context.Context, path string) error {
	if err := transact(fileURI(path, "_sync=OFF"), s.refuseNewer); err != nil { // which replays a journal
		return err
	}
	if h, err := readHeader(path); err == nil && h.checkLength() != nil {
		return h.checkLength()
	}
	return transact(fileURI(path, "_sync=OFF"), s.migrate, s.checkAll(ctx))
}

// Magic is what every database starts with.
const Magic = "SQLite format 3\x00"

// header is what the start of a database file says about it; see "The Database
// Header" in SQLite's description of its file format.
type header struct {
	isOurs         bool
	version        int
	commits        uint32
	pageSize, size int64
}

// IsForeign reports whether a file is a database, but not one of ours.
func IsForeign(path string) bool {
	h, err := readHeader(path)
	return err == nil && !h.isOurs
}

// readHeader returns io.EOF for an empty file.
func readHeader(path string) (header, error) {
	const pageSizeAt, commitsAt, userVersionAt, applicationIDAt = 16, 24, 60, 68
	var raw [100]byte
	size, err := readStart(path, raw[:])
	if errors.Is(err, io.ErrUnexpectedEOF) || err == nil && string(raw[:len(Magic)]) != Magic {
		return header{}, fmt.Errorf("%w: it is not a database", errDamaged)
	}
	pageSize := int64(binary.BigEndian.Uint16(raw[pageSizeAt:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	return header{
		isOurs:  binary.BigEndian.Uint32(raw[applicationIDAt:]) == applicationID,
		version: int(int32(binary.BigEndian.Uint32(raw[userVersionAt:]))),
		commits: binary.BigEndian.Uint32(raw[commitsAt:]), pageSize: pageSize, size: size,
	}, err
}

func readStart(path string, start []byte) (size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	if _, err := io.ReadFull(file, start); err != nil {
		return 0, err
	}
	return file.Seek(0, io.SeekEnd)
}

// checkLength finds the one truncation that SQLite overlooks.
func (h header) checkLength() error {
	if h.pageSize == 0 || h.size%h.pageSize != 0 {
		return fmt.Errorf("%w: it ends in the middle of a page", errDamaged)
	}
	return nil
}
