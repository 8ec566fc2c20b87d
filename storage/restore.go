package storage

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
)

// The reasons for which [Store.Restore] refuses a file.
var (
	ErrNotABackup    = errors.New("storage: the file is not a Recess backup")
	ErrDamagedBackup = errors.New("storage: the backup is damaged")
	ErrNewerBackup   = errors.New("storage: the backup is from a newer version of Recess")
)

const (
	// maxBackupBytes bounds what a backup may unpack to.
	maxBackupBytes    = 4 << 30
	beforeRestoreName = "before-restore.db"
)

// Restore merges a backup into the store, and returns how many results were new
// to it. Nothing is removed, and the backup's settings take effect. It also
// takes an automatic backup, or the data file of another folder.
//
// A file that is refused changes nothing. If the merge is cut short, restoring
// again completes it. Other calls go on meanwhile.
func (s *Store) Restore(backup io.Reader) (added int, err error) {
	path, remove, err := scratchFile()
	if err != nil {
		return 0, err
	}
	defer remove()

	if err = unpack(backup, path); err == nil {
		err = checkBackup(path, s.file.schema)
	}
	switch {
	case errors.Is(err, errNewer):
		return 0, ErrNewerBackup
	case isDamage(err), isBadGzip(err):
		return 0, fmt.Errorf("%w: %w", ErrDamagedBackup, err)
	case err != nil:
		return 0, err
	case s.file.path == "":
		return 0, errNoFolder
	}
	// Only settings are overwritten, and this keeps those.
	if err = s.snapshotAs(beforeRestoreName); isDamage(err) {
		err = s.snapshotAs(beforeRestoreName) // of what was recovered
	}
	if err != nil {
		return 0, err
	}
	return s.merge(path)
}

// unpack writes the database in a backup to path.
func unpack(backup io.Reader, path string) error {
	const gzipMagic = "\x1f\x8b"
	content := bufio.NewReader(backup)
	if start, _ := content.Peek(len(gzipMagic)); string(start) == gzipMagic {
		packed, err := gzip.NewReader(content)
		if err != nil {
			return err
		}
		content = bufio.NewReader(packed)
	}
	if start, err := content.Peek(len(sqliteMagic)); err != nil && !errors.Is(err, io.EOF) {
		return err
	} else if !bytes.Equal(start, []byte(sqliteMagic)) {
		return ErrNotABackup
	}

	file, err := os.Create(path)
	if err != nil {
		return err
	}
	size, err := io.Copy(file, io.LimitReader(content, maxBackupBytes+1))
	if size > maxBackupBytes {
		err = ErrNotABackup
	}
	return cmp.Or(err, file.Close())
}

func isBadGzip(err error) bool {
	var corrupt flate.CorruptInputError
	return errors.As(err, &corrupt) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) ||
		errors.Is(err, io.ErrUnexpectedEOF)
}

func checkBackup(path string, schema schema) error {
	h, err := readHeader(path)
	switch {
	case err != nil:
		return err
	case !h.isOurs:
		return ErrNotABackup
	case h.version > len(schema):
		return errNewer
	}
	if err := h.checkLength(); err != nil {
		return err
	}
	return verify(path, schema)
}
