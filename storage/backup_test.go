package storage_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/internal/testkit"
	"recess/storage"
)

func backUp(t *testing.T, s *storage.Store) []byte {
	t.Helper()
	var backup bytes.Buffer
	must(t, s.BackUp(&backup))
	return backup.Bytes()
}

func restore(t *testing.T, s *storage.Store, backup []byte, wantAdded int) {
	t.Helper()
	if added, err := s.Restore(bytes.NewReader(backup)); added != wantAdded || err != nil {
		t.Fatalf("restoring added %d results, want %d: %v", added, wantAdded, err)
	}
}

func TestRestoreMergesAndDuplicatesNothing(t *testing.T) {
	source := open(t, crowded(t, 2500))
	starred := lose(source, "replay")
	source.Star(starred, true)
	source.SaveGame("snake", bytesOf("under way"))
	backup := backUp(t, source)

	dir := t.TempDir()
	s := open(t, dir)
	s.SetSpareBytes(0)
	expectWorking(t, s)
	s.SetSetting("theme", "light")
	restore(t, s, backup, 2502)
	before := readFiles(t, filepath.Join(dir, "backups"))["before-restore.db"]
	restore(t, s, backup, 0)

	for _, s := range []*storage.Store{s, open(t, dir)} {
		if got := heroNames(s, beginner)[:2]; !slices.Equal(got, []string{"Bob", "Ann"}) {
			t.Errorf("the heroes begin with %q", got)
		}
		expectSetting(t, s, "theme", "dark")
		expectSetting(t, s, "colour", "off")
		expectReplay(t, s, starred, "replay")
	}
	expectSavedGame(t, s, "under way")
	restore(t, s, backup, 0)
	expectSavedGame(t, open(t, dir), "")

	restore(t, s, []byte(before), 0)
	expectSetting(t, s, "theme", "light")
}

func TestRestoreUndoesAResetButNotTheEndOfAGame(t *testing.T) {
	s := open(t, played(t))
	saveSnake(s, "under way")
	backup := backUp(t, s)
	s.ResetHeroes(beginner)
	s.AddResult(classic, storage.Result{})
	restore(t, s, backup, 0)
	expectHeroes(t, s, "Ann")
	expectSavedGame(t, s, "")
}

func TestStoreThatIsNotSavingCanBeBackedUp(t *testing.T) {
	inMemory := storage.Open("")
	defer inMemory.Close()
	expectWorking(t, inMemory)
	s := open(t, t.TempDir())
	restore(t, s, backUp(t, inMemory), 1)
	expectHeroes(t, s, "Bob")
}

func TestBadBackupsAreRefusedAndChangeNothing(t *testing.T) {
	sound := backUp(t, open(t, played(t)))
	flipped := slices.Clone(sound)
	flipped[len(flipped)-6] ^= 1
	var otherArchive bytes.Buffer
	packer := gzip.NewWriter(&otherArchive)
	_, err := packer.Write([]byte(strings.Repeat("letters", 100)))
	must(t, errors.Join(err, packer.Close()))
	after := func(statements string) []byte {
		dir := played(t)
		execSQL(t, dir, statements)
		return []byte(readFiles(t, dir)["recess.db"])
	}
	smashed := played(t)
	smashIndex(t, smashed)

	dir := t.TempDir()
	s := open(t, dir)
	before := readFiles(t, dir)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":             {nil, storage.ErrNotABackup},
		"text":              {[]byte("date,game,board,name,result"), storage.ErrNotABackup},
		"another archive":   {otherArchive.Bytes(), storage.ErrNotABackup},
		"another program's": {after("PRAGMA application_id = 7"), storage.ErrNotABackup},
		"cut":               {sound[:len(sound)/2], storage.ErrDamagedBackup},
		"cut in its header": {sound[:5], storage.ErrDamagedBackup},
		"one bit":           {flipped, storage.ErrDamagedBackup},
		"bad page":          {[]byte(readFiles(t, smashed)["recess.db"]), storage.ErrDamagedBackup},
		"table gone":        {after("DROP TABLE replays"), storage.ErrDamagedBackup},
		"column gone":       {after("ALTER TABLE replays DROP COLUMN data"), storage.ErrDamagedBackup},
		"newer":             {after("PRAGMA user_version = 99"), storage.ErrNewerBackup},
	} {
		if _, err := s.Restore(bytes.NewReader(c.data)); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
	expectFiles(t, dir, before)
	expectTroubles(t, s)
}

func TestNoChangedBackupHarmsTheStore(t *testing.T) {
	t.Parallel()
	sound := readFiles(t, fixture(t, 1))["recess.db"]
	for seed := range uint64(testkit.Rounds(30, 2000)) {
		random := rand.New(rand.NewPCG(seed, 0))
		data := []byte(sound)
		for range 1 + random.IntN(30) {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		s := storage.Open(t.TempDir())
		_, err := s.Restore(bytes.NewReader(data))
		refusals := []error{nil, storage.ErrNotABackup, storage.ErrDamagedBackup, storage.ErrNewerBackup}
		if !slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }) {
			t.Errorf("seed %d: %v", seed, err)
		}
		lose(s, "replay")
		expectTroubles(t, s)
		must(t, s.Close())
	}
}

func march(day int) time.Time { return time.Date(2026, time.March, day, 12, 0, 0, 0, time.UTC) }

func TestFourGenerationsAreKept(t *testing.T) {
	dir := played(t)
	s := open(t, dir)
	for _, day := range []int{1, 2, 3, 9, 9, 10} {
		s.BackUpOn(march(day))
	}
	want := []string{"recess-2026-03-02.db", "recess-2026-03-03.db", "recess-2026-03-09.db", "recess-2026-03-10.db"}
	if got := slices.Sorted(maps.Keys(readFiles(t, filepath.Join(dir, "backups")))); !slices.Equal(got, want) {
		t.Errorf("the backups are %q, want %q", got, want)
	}
}

func TestLostFileIsRecoveredFromTheAutomaticBackup(t *testing.T) {
	for _, wreck := range []string{"garbage", ""} {
		dir := played(t)
		s := storage.Open(dir)
		id := lose(s, "replay")
		saveSnake(s, "perhaps finished since")
		s.KeepBackups()
		must(t, s.Close())
		writeFiles(t, dir, files{"recess.db": wreck})

		s = open(t, dir)
		expectTroubles(t, s, storage.Damaged)
		expectHeroes(t, s, "Ann")
		expectSetting(t, s, "theme", "dark")
		expectReplay(t, s, id, "replay")
		expectSavedGame(t, s, "")
	}
}

func TestRecoveryJoinsTheWreckAndTheBackups(t *testing.T) {
	const results = 1000
	dir := crowded(t, results)
	s := open(t, dir)
	s.BackUpOn(march(1))
	win(s, "Bob", 10)
	writeFiles(t, filepath.Join(dir, "backups"), files{"recess-2026-03-02.db": "garbage"})
	editFile(t, dir, func(data []byte) []byte {
		start := bytes.Index(data, []byte("player 500")) / pageSize * pageSize
		clear(data[start : start+pageSize])
		return data
	})
	expectTroubles(t, open(t, dir), storage.Damaged)
	if n := queryInt(t, dir, "SELECT count(*) FROM results"); n != results+2 {
		t.Errorf("%d results were recovered, want %d", n, results+2)
	}
}

func TestDamagedStoreIsRecoveredAndNotBackedUp(t *testing.T) {
	dir := played(t)
	s := open(t, dir)
	s.BackUpOn(march(1))
	before := readFiles(t, filepath.Join(dir, "backups"))
	smashIndex(t, dir)
	s.BackUpOn(march(1))
	expectFiles(t, filepath.Join(dir, "backups"), before)
	expectTroubles(t, s, storage.Damaged)
	expectHeroes(t, s, "Ann")
}

func TestEmptyStoreIsNotBackedUp(t *testing.T) {
	dir := t.TempDir()
	open(t, dir).BackUpOn(march(1))
	if _, err := os.Stat(filepath.Join(dir, "backups")); err == nil {
		t.Error("there are backups")
	}
}
