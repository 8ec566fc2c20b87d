package storage_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"recess/internal/must"
	"recess/storage"
)

func TestDataOutlivesTheStoreInAFolderOfAnyName(t *testing.T) {
	for _, name := range []string{"plain", "a?mode=ro", "a#b", "100%41", "two words", "扫雷 é", "not/yet/made"} {
		t.Run(name, func(t *testing.T) {
			if runtime.GOOS == "windows" && name == "a?mode=ro" {
				t.Skip("Windows allows no ? in a name")
			}
			dir := filepath.Join(t.TempDir(), name)
			s := open(t, dir)
			expectWorking(t, s)
			expectTroubles(t, s)

			expectHeroes(t, open(t, dir), "Bob")
			if got := readFiles(t, dir); len(got) != 1 || got["recess.db"] == "" {
				t.Errorf("the folder has %d files, want recess.db alone", len(got))
			}
		})
	}
}

func TestRelativeFolderOutlastsAChangeOfDirectory(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	s := open(t, "data")
	t.Chdir(t.TempDir())
	win(s, "Ann", 20)
	expectHeroes(t, open(t, filepath.Join(dir, "data")), "Ann")
}

func TestStoreWithNoUsableFolderWorksInMemory(t *testing.T) {
	taken := t.TempDir()
	must.Succeed(t, os.Mkdir(dbPath(taken), 0o700))
	for name, dir := range map[string]string{"none": "", "a file": dbPath(played(t)), "recess.db is a folder": taken} {
		t.Run(name, func(t *testing.T) {
			s := storage.Open(dir)
			expectTroubles(t, s, storage.NotSaving)
			expectWorking(t, s)
			s.ResetHeroes(beginner)
			expectHeroes(t, s)
			expectTroubles(t, s)
			if s.Close() == nil {
				t.Error("Close did not say that the changes are lost")
			}
		})
	}
}

func TestTwoStoresKeepEachOthersSettings(t *testing.T) {
	dir := played(t)
	first, second := open(t, dir), open(t, dir)
	first.SetSetting("theme", "light")
	second.SetSetting("name", "")

	later := open(t, dir)
	expectSetting(t, later, "theme", "light")
	expectSetting(t, later, "name", "")
	if value, ok := later.Setting("unset"); ok {
		t.Errorf("a key that was never set has the value %q", value)
	}
}

func TestReadingAndUnchangedSettingsWriteNothing(t *testing.T) {
	dir := played(t)
	before := readFiles(t, dir)
	s := open(t, dir)
	s.SetSetting("theme", "dark")
	expectHeroes(t, s, "Ann")
	expectFiles(t, dir, before)
}

func TestGoroutinesShareAStore(t *testing.T) {
	const writers = 8
	dir := t.TempDir()
	s := open(t, dir)
	var wg sync.WaitGroup
	for i := range writers {
		wg.Add(1)
		go func() {
			defer wg.Done()
			id, _ := win(s, "", i)
			s.Rename(id, fmt.Sprint(i))
			s.SetSetting("last", fmt.Sprint(i))
		}()
	}
	wg.Wait()
	expectHeroes(t, open(t, dir), "0", "1", "2", "3", "4", "5", "6", "7")
}

func TestDefaultDirFollowsTheSystem(t *testing.T) {
	home, other := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("AppData", other)
	for _, c := range []struct{ goos, xdg, want string }{
		{"linux", "", filepath.Join(home, ".local", "share")},
		{"linux", "relative", filepath.Join(home, ".local", "share")},
		{"linux", other, other},
		{"darwin", other, filepath.Join(home, "Library", "Application Support")},
		{"windows", home, other},
	} {
		t.Setenv("XDG_DATA_HOME", c.xdg)
		if got, err := storage.UserDataDir(c.goos); got != c.want || err != nil {
			t.Errorf("%s with XDG_DATA_HOME=%q: %q, %v; want %q", c.goos, c.xdg, got, err, c.want)
		}
	}
	if dir, err := storage.DefaultDir(); filepath.Base(dir) != "recess" || err != nil {
		t.Errorf("DefaultDir is %q, %v; want a folder named recess", dir, err)
	}

	for _, name := range []string{"HOME", "USERPROFILE", "AppData", "XDG_DATA_HOME"} {
		t.Setenv(name, "")
	}
	if dir, err := storage.DefaultDir(); dir != "" || err == nil {
		t.Errorf("with no home, DefaultDir is %q, %v; want an error", dir, err)
	}
}
