package storage_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
	"recess/storage"
)

// obstacles keep a store from the file in dir, until release is called.
var obstacles = map[string]func(t *testing.T, dir string) (release func()){
	"another store": func(t *testing.T, dir string) func() {
		release, err := storage.TryLockFolder(dir)
		must.Succeed(t, err)
		return release
	},
	"another program": func(t *testing.T, dir string) func() {
		db := connect(t, dir)
		_, err := db.Exec("BEGIN EXCLUSIVE; UPDATE results SET name = 'never committed'")
		must.Succeed(t, err)
		return func() { must.Succeed(t, db.Close()) }
	},
}

func TestBusyFileIsShownAndSavedToLater(t *testing.T) {
	laterCalls := map[string]func(*testing.T, *storage.Store){
		"a write": func(_ *testing.T, s *storage.Store) { s.SetSetting("size", "large") },
		"a read":  func(_ *testing.T, s *storage.Store) { s.Boards("mines") },
		"nothing": func(t *testing.T, s *storage.Store) {
			testkit.Eventually(t, "all is saved", func() bool { return s.Waiting() == 0 })
		},
		"Close": func(t *testing.T, s *storage.Store) { must.Succeed(t, s.Close()) },
	}
	for holder, hold := range obstacles {
		for name, call := range laterCalls {
			t.Run(holder+" then "+name, func(t *testing.T) {
				dir := played(t)
				release := hold(t, dir)
				s := storage.OpenImpatient(dir)
				expectSetting(t, s, "theme", "dark")
				expectTroubles(t, s)
				expectWorking(t, s, "Ann")
				if !expectTroubles(t, s, storage.NotSaving)[0].Locked() {
					t.Error("the trouble is not told to be a lock")
				}

				release()
				call(t, s)
				later := open(t, dir)
				expectHeroes(t, later, "Bob", "Ann")
				expectSetting(t, later, "colour", "off")
				expectTroubles(t, s)
			})
		}
	}
}

// changeEverything makes each kind of change to a copy of the version 2 fixture.
func changeEverything(s *storage.Store) {
	s.SetSetting("theme", "light")
	s.Rename(1, "An\xffna")
	s.Star(6, false)
	s.ResetHeroes(storage.List{Game: "raiden", Board: "arcade"})
	s.TakeSavedGame("snake")
	s.AddResult(classic, storage.Result{Name: "Cy", Levels: 9, Replay: []byte("won late")})
	s.Slot("mines", "daily").Save(bytesOf("under way"))
	s.PutItem("levels", storage.Item{Key: "Ring", Data: []byte("#")})
	s.RemoveItem("levels", "Maze")
	s.Flush()
}

func expectEverythingChanged(t *testing.T, s *storage.Store) {
	t.Helper()
	expectSetting(t, s, "theme", "light")
	expectHeroes(t, s, "李雷", "An\xffna")
	best := s.Heroes(classic)[0]
	expectReplay(t, s, best.ID, "won late")
	if s.History(beginner, 0, 1)[0].Starred || len(s.Boards("raiden")) > 0 || best.Name != "Cy" {
		t.Error("a star, a reset or a result is lost")
	}
	expectItems(t, s, "levels", "Ring=#")
	expectSavedGame(t, s, "")
	expectInSlot(t, s.Slot("mines", "daily"), "under way")
}

func TestChangesToALockedFileAreThereAtTheNextStart(t *testing.T) {
	for holder, hold := range obstacles {
		for _, startsWhileLocked := range []int{0, 2} {
			t.Run(holder, func(t *testing.T) {
				dir := fixture(t, 2)
				release := hold(t, dir)
				s := storage.OpenImpatient(dir)
				changeEverything(s)
				must.Succeed(t, s.Close())
				for range startsWhileLocked {
					s := storage.OpenImpatient(dir)
					expectEverythingChanged(t, s)
					must.Succeed(t, s.Close())
				}
				release()

				s = storage.Open(dir)
				expectEverythingChanged(t, s)
				expectTroubles(t, s)
				must.Succeed(t, s.Close())
				if left := readFiles(t, dir); len(left) != 1 || queryInt(t, dir, "SELECT count(*) FROM results") != 8 {
					t.Errorf("%d files are left, or the result is not in the file once", len(left))
				}
			})
		}
	}
}

func TestChangesToALockedFileOutliveAKill(t *testing.T) {
	if childDir != "" {
		changeEverything(storage.OpenImpatient(childDir))
		awaitParent()
		return
	}
	dir := fixture(t, 2)
	release := obstacles["another store"](t, dir)
	c := startChild(t, dir)
	expectSetting(t, open(t, dir), "theme", "dark") // they are still the child's to save
	must.Succeed(t, c.cmd.Process.Kill())
	_ = c.cmd.Wait() // it was killed
	release()
	expectEverythingChanged(t, open(t, dir))
}

func TestReleasedOutboxIsAppliedAndAnUnreadableOneKept(t *testing.T) {
	outbox, err := os.ReadFile("testdata/version2.outbox")
	must.Succeed(t, err)
	dir := fixture(t, 2)
	writeFiles(t, dir, files{"recess.outbox-A": string(outbox), "recess.outbox-B": "from the future"})
	expectEverythingChanged(t, open(t, dir))
	if left := readFiles(t, dir); left["recess.outbox-A"] != "" || left["recess.outbox-B"] == "" {
		t.Error("the wrong outbox is left")
	}
}

func TestOpenWriteTransactionCausesNoCopy(t *testing.T) {
	const change = "UPDATE results SET name = 'never committed'"
	for name, statements := range map[string]string{
		"reserved":     "BEGIN; " + change,
		"exclusive":    "BEGIN EXCLUSIVE; " + change,
		"half written": "PRAGMA cache_size = 1; BEGIN; " + change + " WHERE name != 'Ann'",
		"in log mode":  "PRAGMA journal_mode = WAL; BEGIN; " + change,
	} {
		t.Run(name, func(t *testing.T) {
			if childDir != "" {
				_, err := connect(t, childDir).Exec(statements)
				must.Succeed(t, err)
				awaitParent()
				return
			}
			dir, scratch := crowded(t, 1000), t.TempDir()
			c := startChild(t, dir)
			// A copy is made in the temporary folder, whose time then changes.
			must.Succeed(t, os.Chtimes(scratch, march(1), march(1)))
			t.Setenv("TMPDIR", scratch)
			s := storage.OpenImpatient(dir)
			expectSetting(t, s, "theme", "dark")
			if _, rank := win(s, "Bob", 30); rank != 2 || s.Heroes(beginner)[0].Name != "Ann" {
				t.Errorf("rank is %d among %q", rank, heroNames(s, beginner))
			}
			if info, err := os.Stat(scratch); err != nil || !info.ModTime().Equal(march(1)) {
				t.Errorf("the temporary folder was written to: %v", err)
			}
			c.finish(t)
			must.Succeed(t, s.Close())
			if aside, _ := filepath.Glob(dbPath(dir) + ".damaged*"); len(aside) > 0 || queryInt(t, dir, "SELECT count(*) FROM results") != 1002 {
				t.Errorf("the result is lost, or %q set aside", aside)
			}
		})
	}
}

// With a store this patient, a wait would outlast the test.
func TestOpeningAndReadingDoNotWaitForALock(t *testing.T) {
	for _, hold := range obstacles {
		dir := played(t)
		release := hold(t, dir)
		s := storage.OpenWithEndlessPatience(dir)
		expectSetting(t, s, "theme", "dark")
		expectHeroes(t, s, "Ann")
		expectTroubles(t, s)
		release()
	}
}

func TestTakingASavedGameDoesNotWaitForALock(t *testing.T) {
	for _, hold := range obstacles {
		dir := fixture(t, 2)
		release := hold(t, dir)
		s := storage.OpenWithEndlessPatience(dir)
		if names := s.SlotNames("snake"); !slices.Equal(names, []string{"", "daily"}) {
			t.Errorf("the slots are %q", names)
		}
		expectSavedGame(t, s, "half way")
		must.Succeed(t, s.Close())
		release()
	}
}

func TestChangesSavedLateSpareTheResultsOfOthers(t *testing.T) {
	dir := played(t)
	s := storage.OpenImpatient(dir)
	release := obstacles["another store"](t, dir)
	s.ResetHeroes(beginner)
	id, _ := win(s, "", 10)
	release()

	win(open(t, dir), "Cy", 30)
	s.Rename(id, "Bob")
	expectHeroes(t, open(t, dir), "Bob", "Cy")
}
