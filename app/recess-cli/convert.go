package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

func convertCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Write a replay or a board in another format",
		Long: "Convert reads any file that inspect reads, and writes it in the format of OUT's extension:\n" +
			".recess, .evf or .rawvf for a replay, and .mbf, .abf or .txt for the board alone.\n" +
			"OUT is replaced only once the whole of it is written.",
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			in, out := args[0], args[1]
			file, err := openReplayFile(in)
			if err != nil {
				return err
			}
			// A replay that does not play is not worth passing on.
			if _, err := inspectFile(command.Context(), file); err != nil {
				return fmt.Errorf("%s: %w", in, err)
			}
			data, err := file.Export(command.Context(), out)
			if err == nil {
				err = replaceFile(out, data)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", out, err)
			}
			return nil
		},
	}
}

// replaceFile writes beside path and then renames, so that path never holds a part of the data.
func replaceFile(path string, data []byte) error {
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
	defer os.Remove(draftPath)
	_, writeErr := draft.Write(data)
	if err := cmp.Or(writeErr, draft.Sync(), draft.Close()); err != nil {
		return withoutPath(err)
	}
	return withoutPath(os.Rename(draftPath, path))
}

// withoutPath keeps the draft's name, which the user never gave, out of a message.
func withoutPath(err error) error { return cmp.Or(errors.Unwrap(err), err) }
