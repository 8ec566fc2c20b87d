package storage_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
	"recess/storage"
)

const pageSize = 4096

func editFile(t *testing.T, dir string, edit func(data []byte) []byte) {
	t.Helper()
	data, err := os.ReadFile(dbPath(dir))
	must.Succeed(t, err)
	must.Succeed(t, os.WriteFile(dbPath(dir), edit(data), 0o644))
}

// smashIndex overwrites the first page of the index that ranks by time.
func smashIndex(t *testing.T, dir string) {
	t.Helper()
	page := queryInt(t, dir, "SELECT rootpage FROM sqlite_schema WHERE name = 'results_by_time'")
	editFile(t, dir, func(data []byte) []byte {
		copy(data[(page-1)*pageSize:], strings.Repeat("\xff", pageSize))
		return data
	})
}

// expectSetAside checks that the files that were there are at path, unchanged.
func expectSetAside(t *testing.T, before files, path string) {
	t.Helper()
	after := readFiles(t, filepath.Dir(path))
	for name, data := range before {
		aside := strings.Replace(name, "recess.db", filepath.Base(path), 1)
		if got, ok := after[aside]; !ok || got != data || aside == name {
			t.Errorf("%s is not set aside, unchanged, as %s", name, aside)
		}
	}
}

func TestDamagedFileIsSetAsideAndWhatIsReadableRescued(t *testing.T) {
	t.Parallel()
	cut := func(bytes int) func(*testing.T, string) {
		return func(t *testing.T, dir string) {
			editFile(t, dir, func(data []byte) []byte { return data[:len(data)-bytes] })
		}
	}
	replace := func(text string) func(*testing.T, string) {
		return func(t *testing.T, dir string) { writeFiles(t, dir, files{"recess.db": text}) }
	}
	ann := []string{"Ann"}
	damages := []struct {
		name    string
		do      func(*testing.T, string)
		rescued []string
	}{
		{"garbage", replace(strings.Repeat("garbage ", 1000)), nil},
		{"one byte", replace("S"), nil},
		{"bad header", replace("SQLite format 3\x00" + strings.Repeat("x", pageSize)), nil},
		{"cut by a page", cut(pageSize), ann},
		{"cut by a byte", cut(1), ann},
		{"bad page", func(t *testing.T, dir string) { smashIndex(t, dir) }, ann},
		{"table gone", func(t *testing.T, dir string) { execSQL(t, dir, "DROP TABLE settings") }, ann},
		{"another program's", func(t *testing.T, dir string) {
			must.Succeed(t, os.Remove(dbPath(dir)))
			execSQL(t, dir, "PRAGMA journal_mode = WAL; PRAGMA user_version = 99; CREATE TABLE recipes (name)")
		}, nil},
	}
	companions := map[string]files{
		"alone":         nil,
		"with journals": {"recess.db-journal": "journal", "recess.db-wal": "log", "recess.db-shm": "index"},
	}
	for _, damage := range damages {
		for company, journals := range companions {
			t.Run(damage.name+" "+company, func(t *testing.T) {
				dir := played(t)
				damage.do(t, dir)
				writeFiles(t, dir, journals)
				before := readFiles(t, dir)

				s := open(t, dir)
				aside := expectTroubles(t, s, storage.Damaged)[0].Path
				expectWorking(t, s, damage.rescued...)
				expectSetAside(t, before, aside)

				later := open(t, dir)
				expectHeroes(t, later, append([]string{"Bob"}, damage.rescued...)...)
				expectTroubles(t, later)
			})
		}
	}
}

func TestLogWithoutItsDatabaseIsSetAside(t *testing.T) {
	dir := t.TempDir()
	before := files{"recess.db": "", "recess.db-wal": "log"}
	writeFiles(t, dir, before)
	expectSetAside(t, before, expectTroubles(t, open(t, dir), storage.Damaged)[0].Path)
}

func TestEmptyFileIsANewOne(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, files{"recess.db": ""})
	s := open(t, dir)
	expectWorking(t, s)
	expectTroubles(t, s)
}

func TestSettingAsideOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	want := files{"recess.db.damaged-2-wal": "stray"}
	writeFiles(t, dir, want)
	for _, name := range []string{"recess.db.damaged-1", "recess.db.damaged-3", "recess.db.damaged-4"} {
		writeFiles(t, dir, files{"recess.db": name})
		open(t, dir)
		want[name] = name
	}
	must.Succeed(t, os.Remove(dbPath(dir)))
	expectFiles(t, dir, want)
}

func TestDamageInALargeFileIsFoundWhenAQueryMeetsIt(t *testing.T) {
	const results = 12_000
	dir := crowded(t, results)
	s := open(t, dir)
	id, _ := win(s, "", 1)
	smashIndex(t, dir)
	before := readFiles(t, dir)
	other := open(t, dir)
	expectTroubles(t, other)

	if heroes := s.Heroes(beginner); len(heroes) != storage.ListLength || heroes[0].ID != id {
		t.Errorf("heroes are %v, want a full list led by %d", heroes, id)
	}
	expectSetAside(t, before, expectTroubles(t, s, storage.Damaged)[0].Path)

	// The other window follows to the new file.
	other.Rename(id, "Bob")
	expectTroubles(t, other)
	if name := s.Heroes(beginner)[0].Name; name != "Bob" {
		t.Errorf("the best is %q, want Bob", name)
	}
	if n := queryInt(t, dir, "SELECT count(*) FROM results"); n != results+2 {
		t.Errorf("the new file has %d results, want %d", n, results+2)
	}
}

// zeroPageWith zeroes the page that holds some text, and returns what it held.
func zeroPageWith(t *testing.T, dir, text string) (page string) {
	t.Helper()
	editFile(t, dir, func(data []byte) []byte {
		start := strings.Index(string(data), text) / pageSize * pageSize
		page = string(data[start : start+pageSize])
		clear(data[start : start+pageSize])
		return data
	})
	return page
}

func TestBadLeafPagesCostOnlyTheirOwnRows(t *testing.T) {
	t.Parallel()
	const results = 5000
	for name, players := range map[string][]int{
		"one": {2500}, "far apart": {500, 4500}, "one page between": {2000, 2130}, "neighbours": {3000, 3065},
		"first, last and many": {10, 700, 1400, 1600, 2800, 3500, 4999},
	} {
		t.Run(name, func(t *testing.T) {
			dir := crowded(t, results)
			// Real IDs are far apart, and unevenly so.
			execSQL(t, dir, "UPDATE results SET id = 1700000000000000000 + id * id * id * 99999, name = name || '.' WHERE name != 'Ann'; VACUUM")
			lost := map[string]bool{}
			for _, player := range players {
				page := zeroPageWith(t, dir, fmt.Sprintf("player %d.", player))
				for _, name := range regexp.MustCompile(`player \d+\.|safeAnn`).FindAllString(page, -1) {
					lost[name] = true
				}
			}
			expectTroubles(t, open(t, dir), storage.Damaged)
			// A page may also have held stale copies of rows that have moved.
			n := queryInt(t, dir, "SELECT count(*) FROM results")
			if n < results+1-len(lost) || n > results+1-len(players) {
				t.Errorf("%d results were rescued, want all but %d of %d", n, len(lost), results+1)
			}
		})
	}
}

func TestBadPageOfALongReplayCostsOnlyThatReplay(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	replays := map[storage.ResultID]string{}
	for _, letter := range "abcde" {
		replay := strings.Repeat(string(letter), 4*pageSize+100)
		replays[lose(s, replay)] = replay
	}
	zeroPageWith(t, dir, strings.Repeat("b", pageSize-4))
	zeroPageWith(t, dir, strings.Repeat("d", pageSize-4))
	expectTroubles(t, open(t, dir), storage.Damaged)
	for id, replay := range replays {
		if replay[0] != 'b' && replay[0] != 'd' {
			expectReplay(t, s, id, replay)
		}
	}
}

func TestSettingsOutliveTheLossOfTheFile(t *testing.T) {
	dir := played(t)
	s := open(t, dir)
	writeFiles(t, dir, files{"recess.db": "garbage"})
	expectWorking(t, s)
	expectTroubles(t, s, storage.Damaged)
	expectSetting(t, open(t, dir), "theme", "dark")
}

func TestStoreWorksWhateverBytesAreChanged(t *testing.T) {
	t.Parallel()
	sound := readFiles(t, crowded(t, 100))["recess.db"]
	for seed := range uint64(testkit.Rounds(40, 3000)) {
		random := rand.New(rand.NewPCG(seed, 0))
		data := []byte(sound)
		for range 1 + random.IntN(20) {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		dir := t.TempDir()
		writeFiles(t, dir, files{"recess.db": string(data)})

		s := storage.Open(dir)
		s.Heroes(beginner)
		s.ResetHeroes(beginner)
		fresh := storage.List{Game: "snake", Board: "classic", Order: storage.ByLevels}
		_, rank := s.AddResult(fresh, storage.Result{Name: "Bob"})
		if names := heroNames(s, fresh); rank != 1 || len(names) != 1 || names[0] != "Bob" {
			t.Errorf("seed %d: rank %d among %q, with troubles %v", seed, rank, names, s.TakeTroubles())
		}
		s.Close()
	}
}
