package storage

import (
	"cmp"
	"compress/gzip"
	"context"
	"io"
	"os"

	"recess/internal/progress"
	"recess/storage/internal/datafile"
)

// BackUp writes everything in the store to w, for [Store.Restore]. It works on
// a store that is not saving too. Other calls wait only while a file is copied.
func (s *Store) BackUp(w io.Writer) error { return s.BackUpContext(context.Background(), w) }

// BackUpContext is [Store.BackUp] that stops with the context's error once that is done.
func (s *Store) BackUpContext(ctx context.Context, w io.Writer) error {
	s.saver.flush()
	path, remove, err := datafile.ScratchFile()
	if err != nil {
		return err
	}
	defer remove()

	if err = s.file.Snapshot(ctx, path); datafile.IsDamage(err) {
		err = s.file.Snapshot(ctx, path) // of what was recovered
	}
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}

	// gzip brings a checksum, which SQLite's pages lack.
	packed, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	packing := progress.Part(ctx, progress.Whole/2, progress.Whole)
	if _, err := io.Copy(packed, &watchedReader{ctx: packing, source: file, size: info.Size()}); err != nil {
		return err // with no checksum, so that the part is not taken for a whole
	}
	return packed.Close()
}

// watchedReader stops with its context, and reports its progress if it knows its size.
type watchedReader struct {
	ctx        context.Context
	source     io.Reader
	read, size int64
}

func (r *watchedReader) Read(buffer []byte) (int, error) {
	const toKiB = 10 // which fit an int everywhere
	if err := progress.Report(r.ctx, int(r.read>>toKiB), int(r.size>>toKiB)); err != nil {
		return 0, err
	}
	n, err := r.source.Read(buffer)
	r.read += int64(n)
	return n, err
}
