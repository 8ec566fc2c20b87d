package storage_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"recess/internal/must"
	"recess/storage"
)

// fixture returns a folder with a copy of the file that a released version wrote.
func fixture(t *testing.T, version int) string {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprintf("testdata/version%d.db", version))
	must.Succeed(t, err)
	dir := t.TempDir()
	writeFiles(t, dir, files{"recess.db": string(data)})
	return dir
}

func TestEveryVersionHasAFixture(t *testing.T) {
	for version := 1; version <= storage.LatestVersion; version++ {
		if got := queryInt(t, fixture(t, version), "PRAGMA user_version"); got != version {
			t.Errorf("the fixture of version %d has version %d", version, got)
		}
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2026, time.January, n, 12, 0, 0, 0, time.UTC) }
	lists := map[storage.List][]storage.Result{
		beginner: {
			{ID: 2, Name: "李雷", Time: 8123 * time.Millisecond, When: day(2), BBBV: 17, SolvedBBBV: 17, Clicks: 21, HasReplay: true},
			{ID: 1, Name: "Ann", Time: 20 * time.Second, When: day(1)},
		},
		{Game: "snake", Board: "classic/normal", Order: storage.ByLevels}: {
			{ID: 3, Name: "Zoë", Levels: 2, Points: 431, Time: 5 * time.Minute, When: day(3), GameOver: true},
		},
		{Game: "raiden", Board: "arcade", Order: storage.ByPoints}: {
			{ID: 4, Levels: 1, Points: 52_000, Time: 3 * time.Minute, When: day(4)},
		},
		{Game: "mines", Board: "30x16/99/safe"}: nil, // it was reset
	}
	releases := map[string]func(string) *storage.Store{"now": storage.Open, "after a migration": storage.OpenNextVersion}
	for name, open := range maps.Clone(releases) {
		releases["restored "+name] = func(dir string) *storage.Store {
			must.Succeed(t, os.Remove(dbPath(dir)))
			backup, err := os.ReadFile("testdata/version1.recess-backup")
			must.Succeed(t, err)
			s := open(dir)
			restore(t, s, backup, 6)
			return s
		}
	}
	for name, open := range releases {
		t.Run(name, func(t *testing.T) {
			dir := fixture(t, 1)
			s := open(dir)
			expectSetting(t, s, "theme", "dark")
			expectSetting(t, s, "name", "李雷")
			for list, want := range lists {
				if got := s.Heroes(list); !slices.EqualFunc(got, want, sameResult) {
					t.Errorf("heroes of %v are %v, want %v", list, got, want)
				}
			}
			lost := storage.Result{
				ID: 6, Name: "Ann", Time: 3 * time.Second, When: day(6), Lost: true, Unranked: true,
				BBBV: 20, SolvedBBBV: 5, Clicks: 9, HasReplay: true, Starred: true,
			}
			if got := s.History(beginner, 0, 1); !sameResult(got[0], lost) {
				t.Errorf("the last game is %v, want %v", got[0], lost)
			}
			expectReplay(t, s, 2, "won")
			expectReplay(t, s, 6, "lost")
			expectSavedGame(t, s, "half way")
			expectTroubles(t, s)
			if n := queryInt(t, dir, "SELECT count(*) FROM results"); n != 6 {
				t.Errorf("the file has %d results, want 6", n)
			}
			must.Succeed(t, s.Close())
		})
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	backup, err := os.ReadFile("testdata/version2.recess-backup")
	must.Succeed(t, err)
	restored := open(t, t.TempDir())
	restore(t, restored, backup, 7)
	for _, s := range []*storage.Store{open(t, fixture(t, 2)), restored} {
		expectSavedGame(t, s, "half way")
		expectInSlot(t, s.Slot("snake", "daily"), "today's")
		expectItems(t, s, "levels", "Maze=#..#")
		if got := s.HeroesWithoutFlags(beginner); len(got) != 1 || got[0].Name != "李雷" {
			t.Errorf("the heroes without flags are %v", got)
		}
		if got := s.History(classic, 0, 1)[0].Slot; got != "practice" {
			t.Errorf("the last game's slot is %q", got)
		}
	}
}

func TestOlderFilesAreRecoveredThroughTheMigrations(t *testing.T) {
	const migration = `ALTER TABLE results ADD COLUMN novelty INTEGER NOT NULL DEFAULT 0;
		UPDATE results SET novelty = 1; UPDATE settings SET value = 'dusk' WHERE value = 'dark'`
	for version := 1; version <= storage.LatestVersion; version++ {
		old := readFiles(t, fixture(t, version))["recess.db"]
		results := queryInt(t, fixture(t, version), "SELECT count(*) FROM results")
		for _, all := range []files{
			{"recess.db": "garbage", "backups/recess-2026-03-01.db": old},
			{"recess.db": old[:len(old)-1] + "??"},
		} {
			dir := t.TempDir()
			must.Succeed(t, os.Mkdir(dir+"/backups", 0o700))
			writeFiles(t, dir, all)
			s := storage.OpenWithMigration(dir, migration)
			expectTroubles(t, s, storage.Damaged)
			expectSetting(t, s, "theme", "dusk")
			expectReplay(t, s, 2, "won")
			if n := queryInt(t, dir, "SELECT count(*) FROM results WHERE novelty = 1"); n != results {
				t.Errorf("version %d: %d results came back migrated, want %d", version, n, results)
			}
			must.Succeed(t, s.Close())
		}
	}
}

func TestAnOlderFileThatNoMigrationFitsIsDamaged(t *testing.T) {
	dir := fixture(t, 1)
	results := queryInt(t, dir, "SELECT count(*) FROM results")
	_, err := connect(t, dir).Exec("CREATE TABLE unslotted_games (stray)")
	must.Succeed(t, err)

	backup, err := os.Open(dbPath(dir))
	must.Succeed(t, err)
	if _, err := open(t, t.TempDir()).Restore(backup); !errors.Is(err, storage.ErrDamagedBackup) {
		t.Errorf("as a backup it is refused with: %v", err)
	}
	must.Succeed(t, backup.Close())

	s := open(t, dir)
	expectTroubles(t, s, storage.Damaged)
	expectReplay(t, s, 2, "won")
	if n := queryInt(t, dir, "SELECT count(*) FROM results WHERE slot = ''"); n != results {
		t.Errorf("%d results came back migrated, want %d", n, results)
	}
}

func TestNewerFileIsLeftUntouched(t *testing.T) {
	// crashedAfter returns the files of a program that died after the statements.
	crashedAfter := func(statements string) files {
		dir := played(t)
		_, err := connect(t, dir).Exec(statements)
		must.Succeed(t, err)
		return readFiles(t, dir)
	}
	closedInLogMode := played(t)
	execSQL(t, closedInLogMode, "PRAGMA journal_mode = WAL; PRAGMA user_version = 99")

	for name, before := range map[string]files{
		"plain":                   crashedAfter("PRAGMA user_version = 99"),
		"with a journal":          crashedAfter("PRAGMA user_version = 99; BEGIN; DELETE FROM results"),
		"in log mode":             readFiles(t, closedInLogMode),
		"version only in its log": crashedAfter("PRAGMA journal_mode = WAL; PRAGMA user_version = 99"),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			writeFiles(t, dir, before)
			s := storage.Open(dir)
			expectWorking(t, s)
			expectTroubles(t, s, storage.Newer)
			s.Close()
			expectFiles(t, dir, before)
		})
	}
}

func TestFileMigratedByAnotherWindowIsLeftUntouched(t *testing.T) {
	dir := played(t)
	old := storage.Open(dir)
	expectHeroes(t, storage.OpenNextVersion(dir), "Ann")
	before := readFiles(t, dir)

	expectWorking(t, old)
	expectSetting(t, old, "theme", "dark")
	expectTroubles(t, old, storage.Newer)
	old.Close()
	expectFiles(t, dir, before)
}
