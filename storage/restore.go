package storage

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"recess/internal/progress"
	"recess/storage/internal/datafile"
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
	beforeRestoreName = "before-restore"
)

// Restore merges a backup into the store, and returns how many results were new
// to it. Nothing is removed, and the backup's settings take effect. It also
// takes an automatic backup, or the data file of another folder.
//
// A file that is refused changes nothing. If the merge is cut short, restoring
// again completes it. Other calls go on meanwhile.
func (s *Store) Restore(backup io.Reader) (added int, err error) {
	return s.RestoreContext(context.Background(), backup)
}

// RestoreContext is [Store.Restore] that stops with the context's
// error once that is done. The results that were added by then stay.
func (s *Store) RestoreContext(ctx context.Context, backup io.Reader) (added int, err error) {
	const checked, backedUp = 200, 300 // thousandths of the work
	path, remove, err := datafile.ScratchFile()
	if err != nil {
		return 0, err
	}
	defer remove()

	if err = unpack(&watchedReader{ctx: ctx, source: backup}, path); err == nil {
		err = s.file.Verify(ctx, path)
	}
	switch {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case errors.Is(err, datafile.ErrNewer):
		return 0, ErrNewerBackup
	case datafile.IsDamage(err), isBadGzip(err):
		return 0, fmt.Errorf("%w: %w", ErrDamagedBackup, err)
	case err != nil:
		return 0, err
	}
	if err := progress.Report(ctx, checked, progress.Whole); err != nil {
		return 0, err
	}
	// Only settings are overwritten, and this keeps those.
	if _, err = s.file.BackUpAs(ctx, beforeRestoreName); datafile.IsDamage(err) {
		_, err = s.file.BackUpAs(ctx, beforeRestoreName) // of what was recovered
	}
	if err != nil {
		return 0, cmp.Or(ctx.Err(), err)
	}
	return s.merge(progress.Part(ctx, backedUp, progress.Whole), path)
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
	if start, err := content.Peek(len(datafile.Magic)); err != nil && !errors.Is(err, io.EOF) {
		return err
	} else if !bytes.Equal(start, []byte(datafile.Magic)) {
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
	if err = cmp.Or(err, file.Close()); err == nil && datafile.IsForeign(path) {
		return ErrNotABackup
	}
	return err
}

func isBadGzip(err error) bool {
	var corrupt flate.CorruptInputError
	return errors.As(err, &corrupt) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) ||
		errors.Is(err, io.ErrUnexpectedEOF)
}
