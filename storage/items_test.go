package storage_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"recess/internal/must"
	"recess/storage"
)

func expectItems(t *testing.T, s *storage.Store, shelf string, want ...string) {
	t.Helper()
	var got []string
	for _, item := range s.Items()[shelf] {
		got = append(got, item.Key+"="+string(item.Data))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the shelf %q has %q, want %q", shelf, got, want)
	}
}

func put(s *storage.Store, key string, merit int64, day int, data string) {
	s.PutItem("shelf", storage.Item{Key: key, Merit: merit, Changed: march(day), Data: []byte(data)})
}

func TestTheItemOfMoreMeritStaysAlsoUnderALock(t *testing.T) {
	dir := played(t)
	s := storage.OpenImpatient(dir)
	release := obstacles["another store"](t, dir)
	put(s, "time", -9, 1, "quick")
	put(s, "time", -12, 2, "slow")
	put(s, "level", 0, 1, "draft")
	put(s, "level", 0, 2, "done")
	put(s, "mark", 0, 1, "")
	s.PutItem("other", storage.Item{Key: "time", Merit: 1})
	must.Succeed(t, s.Close())
	release()
	expectItems(t, open(t, dir), "shelf", "level=done", "mark=", "time=quick")
}

func TestRestoreKeepsTheBetterItemOrElseTheLater(t *testing.T) {
	there, here := open(t, t.TempDir()), open(t, t.TempDir())
	for _, c := range []struct {
		key                   string
		meritThere, meritHere int64
		dayThere, dayHere     int
	}{{"a", 2, 1, 1, 2}, {"b", 1, 2, 2, 1}, {"c", 0, 0, 2, 1}, {"d", 0, 0, 1, 2}, {"removed", 0, 0, 1, 2}} {
		put(there, c.key, c.meritThere, c.dayThere, "there")
		put(here, c.key, c.meritHere, c.dayHere, "here")
	}
	put(there, "empty", 0, 1, "")
	here.RemoveItem("shelf", "removed")
	var backup bytes.Buffer
	must.Succeed(t, there.BackUp(&backup))
	restore(t, here, backup.Bytes(), 0)
	expectItems(t, here, "shelf", "a=there", "b=here", "c=there", "d=here", "empty=", "removed=there")
}

func TestAnItemIsRescuedFromTheAutomaticBackupOfAStoreWithNoResults(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	put(s, "level", 0, 1, "drawn")
	s.KeepBackups()
	must.Succeed(t, s.Close())
	writeFiles(t, dir, files{"recess.db": "garbage"})
	expectItems(t, open(t, dir), "shelf", "level=drawn")
}

func TestItemsLostWithTheFileAreMissingAndRemovedOnesAreNot(t *testing.T) {
	dir := t.TempDir()
	session := func(do func(s *storage.Store)) {
		s := storage.Open(dir)
		do(s)
		s.KeepBackups()
		must.Succeed(t, s.Close())
	}
	session(func(s *storage.Store) {
		put(s, "kept", 0, 1, "drawn")
		put(s, "removed", 0, 1, "drawn")
	})
	session(func(s *storage.Store) {
		s.RemoveItem("shelf", "removed")
		if missing := s.FindMissing(); missing != (storage.Missing{}) || len(s.Items()) != 1 {
			t.Errorf("after a removal the store has %v and lacks %+v", s.Items(), missing)
		}
	})
	must.Succeed(t, os.Remove(filepath.Join(dir, "recess.db")))
	session(func(s *storage.Store) { put(s, "new", 0, 1, "drawn") }) // whose backup must not replace the day's

	s := open(t, dir)
	missing := s.FindMissing()
	if missing.Items != 1 || missing.Results != 0 {
		t.Fatalf("the store lacks %+v", missing)
	}
	backup, err := os.ReadFile(missing.Backup)
	must.Succeed(t, err)
	restore(t, s, backup, 0)
	expectItems(t, s, "shelf", "kept=drawn", "new=drawn")
	if missing := s.FindMissing(); missing.Backup != "" {
		t.Errorf("the restored store lacks %+v", missing)
	}
}
