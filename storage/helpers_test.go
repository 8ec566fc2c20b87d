package storage_test

import (
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"recess/internal/must"
	"recess/storage"
)

var beginner = storage.List{Game: "mines", Board: "9x9/10/safe", Order: storage.ByTime}

func dbPath(dir string) string { return filepath.Join(dir, "recess.db") }

// open opens a store, which must have saved everything by the end of the test.
func open(tb testing.TB, dir string) *storage.Store {
	tb.Helper()
	s := storage.Open(dir)
	tb.Cleanup(func() { must.Succeed(tb, s.Close()) })
	return s
}

func win(s *storage.Store, name string, seconds int) (storage.ResultID, int) {
	return s.AddResult(beginner, storage.Result{Name: name, Time: time.Duration(seconds) * time.Second})
}

// played returns a folder in which Ann has won in 20 seconds and set a theme.
func played(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	s := storage.Open(dir)
	win(s, "Ann", 20)
	s.SetSetting("theme", "dark")
	must.Succeed(tb, s.Close())
	return dir
}

// crowded returns a played folder with n more results, each slower than Ann's.
func crowded(tb testing.TB, n int) string {
	tb.Helper()
	dir := played(tb)
	execSQL(tb, dir, fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO results (id, game, board, name, levels, points, time_ns, played_ns, listed)
		SELECT i, 'mines', '9x9/10/safe', 'player ' || i, 0, 0, (100 + i) * 1000000000, i, 1 FROM n`, n))
	return dir
}

// connect opens the file as another program would.
func connect(tb testing.TB, dir string) *sql.DB {
	tb.Helper()
	db, err := sql.Open("sqlite3", dbPath(dir))
	must.Succeed(tb, err)
	db.SetMaxOpenConns(1)
	tb.Cleanup(func() { db.Close() })
	return db
}

func execSQL(tb testing.TB, dir, statements string) {
	tb.Helper()
	db := connect(tb, dir)
	_, err := db.Exec(statements)
	must.Succeed(tb, err)
	must.Succeed(tb, db.Close())
}

func queryInt(tb testing.TB, dir, query string) (n int) {
	tb.Helper()
	db := connect(tb, dir)
	must.Succeed(tb, db.QueryRow(query).Scan(&n))
	must.Succeed(tb, db.Close())
	return n
}

// files maps the name of each data file in a folder to its contents.
type files map[string]string

func readFiles(tb testing.TB, dir string) files {
	tb.Helper()
	entries, err := os.ReadDir(dir)
	must.Succeed(tb, err)
	all := files{}
	for _, entry := range entries {
		if entry.Name() != "recess.lock" && !entry.IsDir() {
			data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			must.Succeed(tb, err)
			all[entry.Name()] = string(data)
		}
	}
	return all
}

func writeFiles(tb testing.TB, dir string, all files) {
	tb.Helper()
	for name, data := range all {
		must.Succeed(tb, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o644))
	}
}

func expectFiles(t *testing.T, dir string, want files) {
	t.Helper()
	if got := readFiles(t, dir); !maps.Equal(got, want) {
		t.Errorf("files %q differ from %q", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

func heroNames(s *storage.Store, list storage.List) (names []string) {
	for _, hero := range s.Heroes(list) {
		names = append(names, hero.Name)
	}
	return names
}

func expectHeroes(t *testing.T, s *storage.Store, want ...string) {
	t.Helper()
	if got := heroNames(s, beginner); !slices.Equal(got, want) {
		t.Errorf("heroes are %q, want %q", got, want)
	}
}

func expectSetting(t *testing.T, s *storage.Store, key, want string) {
	t.Helper()
	if got, ok := s.Setting(key); !ok || got != want {
		t.Errorf("setting %q is %q, %v; want %q", key, got, ok, want)
	}
}

func expectTroubles(t *testing.T, s *storage.Store, want ...storage.TroubleKind) []storage.Trouble {
	t.Helper()
	got := s.TakeTroubles()
	matches := func(got storage.Trouble, kind storage.TroubleKind) bool { return got.Kind == kind && got.Cause != nil }
	if !slices.EqualFunc(got, want, matches) {
		t.Fatalf("troubles are %v, want the kinds %v", got, want)
	}
	return got
}

// expectWorking puts Bob at the head of the list, where the others follow him.
func expectWorking(t *testing.T, s *storage.Store, others ...string) {
	t.Helper()
	id, rank := win(s, "", 10)
	if rank != 1 {
		t.Errorf("rank is %d, want 1", rank)
	}
	s.Rename(id, "Bob")
	s.SetSetting("colour", "off")
	expectHeroes(t, s, append([]string{"Bob"}, others...)...)
	expectSetting(t, s, "colour", "off")
}
