// Package wholefile writes a file so that it never holds only a part of its content.
package wholefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"recess/internal/move"
)

// Write has fill write beside path, and then renames. An earlier file stays as it was unless the new one is complete.
func Write(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// Unlike os.CreateTemp, this leaves the permissions to the umask, or to the file that is replaced.
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return errors.New("it exists, and is not a file")
		}
		mode = old.Mode().Perm()
	}
	draftPath := filepath.Join(filepath.Dir(path), fmt.Sprintf(".recess-%016x.tmp", rand.Uint64()))
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return withoutPath(err)
	}
	defer os.Remove(draftPath) // gone already if all went well
	if err := cmp.Or(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return withoutPath(err)
	}
	return withoutPath(move.File(draftPath, path))
}

// withoutPath keeps the draft's name, which the user never gave, out of a message.
func withoutPath(err error) error {
	var (
		ofPath *fs.PathError
		ofLink *os.LinkError
	)
	switch {
	case errors.As(err, &ofPath):
		return ofPath.Err
	case errors.As(err, &ofLink):
		return ofLink.Err
	default:
		return err
	}
}
