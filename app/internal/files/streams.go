package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"recess/app/internal/text"
)

// Target is a file that the player has chosen to write.
type Target struct {
	Name string
	// Write has fill write the whole file. It is called once, on any goroutine.
	Write func(fill func(io.Writer) error) error
}

// Source is a file that the player has chosen to read, however large.
type Source struct {
	Name string
	// Read hands the file's content to use. It is called once, on any goroutine.
	Read func(use func(io.Reader) error) error
}

// SourceAt returns the file at a path.
func SourceAt(path string) Source {
	return Source{Name: filepath.Base(path), Read: func(use func(io.Reader) error) error {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe could block for good
			return errors.New(text.Get("file.unknown"))
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it was only read
		return use(file)
	}}
}

// Explain names a file and the cause of a failure, in the player's language.
func Explain(name string, err error) string { return failure(name, err).Error() }
