//go:build unix

package wholefile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"recess/app/internal/platform/wholefile"
)

func earlierFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte("earlier"), 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("the folder holds %v", beside)
	}
}

func TestAFailedWriteLeavesTheEarlierFile(t *testing.T) {
	path, failure := earlierFile(t), errors.New("no more")
	err := wholefile.Write(path, func(w io.Writer) error {
		return errors.Join(wholefile.BytesUntil(t.Context(), []byte("half"))(w), failure)
	})
	if !errors.Is(err, failure) {
		t.Errorf("the error is %v", err)
	}
	expectContent(t, path, "earlier")
}

func TestAWriteThroughALinkKeepsTheFilesPlaceAndPermissions(t *testing.T) {
	path, link := earlierFile(t), filepath.Join(t.TempDir(), "link.txt")
	if err := errors.Join(os.Symlink(path, link), wholefile.Write(link, wholefile.BytesUntil(t.Context(), []byte("new")))); err != nil {
		t.Fatal(err)
	}
	expectContent(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("the file is %v (%v)", info, err)
	}
}
