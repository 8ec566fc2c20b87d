package storage_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/internal/must"
	"recess/internal/progress"
	"recess/internal/testkit"
	"recess/storage"
)

func backUp(t *testing.T, s *storage.Store) []byte {
	t.Helper()
	var backup bytes.Buffer
	must.Succeed(t, s.BackUp(&backup))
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
	must.Succeed(t, errors.Join(err, packer.Close()))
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
		"a blank database":  {after("PRAGMA writable_schema = 1; DELETE FROM sqlite_schema; PRAGMA application_id = 0; PRAGMA user_version = 0"), storage.ErrNotABackup},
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
		must.Succeed(t, s.Close())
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

func TestNoBackupIsGivenUpForOneThatLacksItsResults(t *testing.T) {
	for name, setBack := range map[string]func(dir string){
		"deleted":                  func(dir string) { must.Succeed(t, os.Remove(dbPath(dir))) },
		"replaced by another file": func(dir string) { writeFiles(t, dir, readFiles(t, played(t))) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := crowded(t, 499)
			backups := filepath.Join(dir, "backups")
			s := open(t, dir)
			s.BackUpOn(march(1))
			small := backUp(t, open(t, played(t)))
			restore(t, s, backUp(t, s), 0)
			if missing := s.FindMissing(); missing.Backup != "" {
				t.Errorf("a store that has lost nothing lacks %+v", missing)
			}
			precious := readFiles(t, backups)

			setBack(dir)
			restore(t, s, small, 1)
			for _, day := range []int{1, 1, 2, 3, 4, 5, 6} {
				lose(s, "replay")
				s.BackUpOn(march(day))
			}
			after := readFiles(t, backups)
			for name, content := range precious {
				if after[name] != content {
					t.Errorf("%s is changed or gone", name)
				}
			}
			if len(after) != 4+len(precious)+1 { // and the one from before the second restore
				t.Errorf("the backups are %q", slices.Sorted(maps.Keys(after)))
			}

			missing := s.FindMissing()
			path, n := missing.Backup, missing.Results
			if filepath.Base(path) != "recess-2026-03-01.db" || n != 500 {
				t.Fatalf("%d results of %q are missing, want the 500 of the first day", n, path)
			}
			restore(t, s, []byte(after[filepath.Base(path)]), 500)
			s.BackUpOn(march(7))
			if _, err := os.Stat(path); err == nil {
				t.Error("the old backup stays though a newer one has its results")
			}
			if n := s.FindMissing().Results; n != 0 {
				t.Errorf("%d results are still missing", n)
			}
		})
	}
}

func TestLongWorkReportsProgressAndStopsWhenCancelled(t *testing.T) {
	const results = 5000
	source := open(t, crowded(t, results-1))
	backup := backUp(t, source)
	scratch := t.TempDir()
	for name, work := range map[string]func(ctx context.Context, dir string) (isWhole bool, err error){
		"back up": func(ctx context.Context, _ string) (bool, error) {
			var written bytes.Buffer
			err := source.BackUpContext(ctx, &written)
			return written.Len() == len(backup), err
		},
		"export": func(ctx context.Context, _ string) (bool, error) {
			n, err := source.WriteCSVContext(ctx, io.Discard)
			return n == results, err
		},
		"restore": func(ctx context.Context, dir string) (bool, error) {
			n, err := open(t, dir).RestoreContext(ctx, bytes.NewReader(backup))
			return n == results, err
		},
	} {
		const never = progress.Whole + 1
		for _, stopAt := range []int{-1, 0, 600, never} {
			dir := t.TempDir()
			t.Setenv("TMPDIR", scratch)
			ctx, cancel := context.WithCancel(t.Context())
			if stopAt < 0 {
				cancel()
			}
			var seen []int
			isWhole, err := work(progress.With(ctx, func(done int) {
				if seen = append(seen, done); done >= stopAt {
					cancel()
				}
			}), dir)
			cancel()
			if stopAt == never && (err != nil || !isWhole || len(seen) < 5 || !slices.IsSorted(seen)) {
				t.Errorf("%s: whole %v, %v, with the progress %v", name, isWhole, err, seen)
			}
			if stopAt != never && (!errors.Is(err, context.Canceled) || isWhole) {
				t.Errorf("%s, cancelled at %d: whole %v, %v", name, stopAt, isWhole, err)
			}
			drafts, _ := filepath.Glob(filepath.Join(dir, "backups", "partial-*"))
			if left, _ := os.ReadDir(scratch); len(left)+len(drafts) > 0 {
				t.Errorf("%s, cancelled at %d, left %v %v", name, stopAt, left, drafts)
			}
		}
	}
}

func TestLostFileIsRecoveredFromTheAutomaticBackup(t *testing.T) {
	for _, wreck := range []string{"garbage", ""} {
		dir := played(t)
		s := storage.Open(dir)
		id := lose(s, "replay")
		saveSnake(s, "perhaps finished since")
		s.KeepBackups()
		must.Succeed(t, s.Close())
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
	zeroPageWith(t, dir, "player 500")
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
