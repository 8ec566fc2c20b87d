package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"recess/app/internal/kit/text"
	"recess/app/internal/platform/wholefile"
)

// Target is a file that the player has chosen to write.
type Target struct {
	Name string
	// Write has fill write the whole file. It is called once, on any goroutine.
	Write func(fill func(io.Writer) error) error
}

func targetAt(path string) Target {
	return Target{Name: filepath.Base(path), Write: func(fill func(io.Writer) error) error { return wholefile.Write(path, fill) }}
}

// Source is a file that the player has chosen to read, however large.
type Source struct {
	// Path is empty on a phone.
	Name, Path string
	// Read hands the file's content to use. It is called once, on any goroutine.
	Read func(use func(io.Reader) error) error
}

// SourceAt returns the file at a path.
func SourceAt(path string) Source {
	return Source{Name: filepath.Base(path), Path: path, Read: func(use func(io.Reader) error) error {
		switch info, err := os.Stat(path); {
		case err != nil:
			return err
		case info.IsDir():
			return errors.New(text.Get("file.is-folder"))
		case !info.Mode().IsRegular(): // a pipe or a device could block for good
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
func Explain(name string, err error) error {
	return errors.New(text.Fill("file.failure", text.Values{"Name": name, "Cause": Cause(err)}))
}

// Cause is the cause alone.
func Cause(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return text.Get("file.missing")
	case errors.Is(err, fs.ErrPermission):
		return text.Get("file.forbidden")
	default:
		return err.Error()
	}
}
