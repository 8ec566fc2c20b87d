//go:build linux || darwin

package storage_test

import (
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"recess/internal/must"
	"recess/storage"
)

// readOnlyFolder returns a folder with these files that anyone may read and
// nobody but root may write.
func readOnlyFolder(t *testing.T, contents files) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "recess-test-") //nolint:usetesting // t.TempDir is closed to other users
	must.Succeed(t, err)
	t.Cleanup(func() {
		must.Succeed(t, os.Chmod(dir, 0o700))
		must.Succeed(t, os.RemoveAll(dir))
	})
	writeFiles(t, dir, contents)
	for name := range contents {
		must.Succeed(t, os.Chmod(filepath.Join(dir, name), 0o444))
	}
	must.Succeed(t, os.Chmod(dir, 0o555))
	return dir
}

func giveUpRoot(t *testing.T) {
	t.Helper()
	const nobody = 65534
	if os.Geteuid() == 0 {
		must.Succeed(t, syscall.Setuid(nobody))
	}
}

func TestReadOnlyFolderShowsItsRecords(t *testing.T) {
	sound := func(t *testing.T) files { return readFiles(t, played(t)) }
	damaged := func(t *testing.T) files {
		dir := played(t)
		smashIndex(t, dir)
		return readFiles(t, dir)
	}
	for _, c := range []struct {
		name     string
		contents func(*testing.T) files
		open     func(string) *storage.Store
		heroes   []string
	}{
		{"sound", sound, storage.Open, []string{"Ann"}},
		{"older", sound, storage.OpenNextVersion, []string{"Ann"}},
		{"damaged", damaged, storage.Open, []string{"Ann"}},
		{"empty", func(*testing.T) files { return files{} }, storage.Open, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			if childDir == "" {
				before := c.contents(t)
				dir := readOnlyFolder(t, before)
				startChild(t, dir).finish(t)
				expectFiles(t, dir, before)
				return
			}
			awaitParent()
			giveUpRoot(t)
			s := c.open(childDir)
			expectTroubles(t, s, storage.NotSaving)
			expectHeroes(t, s, c.heroes...)
			expectWorking(t, s, c.heroes...)
			expectTroubles(t, s)
		})
	}
}

// limitFileSize makes every write past an offset fail, as on a full disk.
func limitFileSize(t *testing.T, bytes uint64) (lift func()) {
	t.Helper()
	var old syscall.Rlimit
	must.Succeed(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old))
	must.Succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: old.Max}))
	return func() { must.Succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old)) }
}

func TestFullDiskShowsItsRecordsAndSavesOnceThereIsRoom(t *testing.T) {
	// The writes fail at the start of the journal, in it, and in the database.
	for _, pages := range []uint64{0, 2, 6} {
		t.Run(strconv.FormatUint(pages, 10)+"pages", func(t *testing.T) {
			if childDir == "" {
				dir := played(t)
				startChild(t, dir).finish(t)
				s := open(t, dir)
				expectHeroes(t, s, "Bob", "Ann")
				expectSetting(t, s, "colour", "off")
				expectTroubles(t, s)
				return
			}
			awaitParent()
			lift := limitFileSize(t, pages*pageSize)
			s := open(t, childDir)
			expectSetting(t, s, "theme", "dark")
			expectWorking(t, s, "Ann")
			expectTroubles(t, s, storage.NotSaving)
			lift()
		})
	}
}

func TestDiskThatFillsUpLosesNothing(t *testing.T) {
	const wins = 40
	if childDir == "" {
		dir := crowded(t, 100)
		startChild(t, dir).finish(t)
		if n := queryInt(t, dir, "SELECT count(*) FROM results"); n != 101+wins {
			t.Errorf("the file has %d results, want %d", n, 101+wins)
		}
		return
	}
	awaitParent()
	info, err := os.Stat(dbPath(childDir))
	must.Succeed(t, err)
	lift := limitFileSize(t, uint64(info.Size()))
	s := open(t, childDir)
	expectTroubles(t, s)
	for i := range wins {
		if _, rank := win(s, "Bob", 30); rank != i+2 {
			t.Fatalf("rank is %d, want %d", rank, i+2)
		}
	}
	expectTroubles(t, s, storage.NotSaving)
	lift()
}

func TestDamagedFileOnAFullDiskIsStillRescued(t *testing.T) {
	if childDir == "" {
		dir := played(t)
		smashIndex(t, dir)
		startChild(t, dir).finish(t)
		expectHeroes(t, open(t, dir), "Bob", "Ann")
		return
	}
	awaitParent()
	lift := limitFileSize(t, 0)
	s := open(t, childDir)
	expectWorking(t, s, "Ann")
	expectTroubles(t, s, storage.Damaged, storage.NotSaving)
	lift()
}

func TestLinkedFileIsSetAsideWhereItLies(t *testing.T) {
	home, dir := played(t), t.TempDir()
	must.Succeed(t, os.Symlink(dbPath(home), dbPath(dir)))
	smashIndex(t, home)
	expectWorking(t, open(t, dir), "Ann")
	expectHeroes(t, open(t, home), "Bob", "Ann")
}
