package storage_test

import (
	"testing"

	"recess/storage"
)

// obstacles keep a store from the file in dir, until release is called.
var obstacles = map[string]func(t *testing.T, dir string) (release func()){
	"another store": func(t *testing.T, dir string) func() {
		release, err := storage.TryLockFolder(dir)
		must(t, err)
		return release
	},
	"another program": func(t *testing.T, dir string) func() {
		db := connect(t, dir)
		_, err := db.Exec("BEGIN EXCLUSIVE; UPDATE results SET name = 'never committed'")
		must(t, err)
		return func() { must(t, db.Close()) }
	},
}

func TestBusyFileIsShownAndSavedToLater(t *testing.T) {
	laterCalls := map[string]func(*testing.T, *storage.Store){
		"a write": func(_ *testing.T, s *storage.Store) { s.SetSetting("size", "large") },
		"a read":  func(_ *testing.T, s *storage.Store) { s.Boards("mines") },
		"Close":   func(t *testing.T, s *storage.Store) { must(t, s.Close()) },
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
				expectTroubles(t, s, storage.NotSaving)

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
