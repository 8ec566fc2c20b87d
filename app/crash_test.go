package app

import (
	"testing"

	"recess/storage"
)

func TestPanicWaitsForTheSaveUnderWayAndGoesOn(t *testing.T) {
	dir := t.TempDir()
	store := storage.Open(dir)
	defer func() {
		if fault := recover(); fault != "a fault" {
			t.Errorf("the panic became %v", fault)
		}
		next := storage.Open(dir)
		defer func() { _ = next.Close() }()
		if saved, _ := next.TakeSavedGame("mines"); string(saved) != "a game" {
			t.Errorf("the saved game is %q", saved)
		}
	}()
	runWindow(func() {
		store.SaveGame("mines", func() []byte { return []byte("a game") })
		panic("a fault")
	}, func() { _ = store.Close() })
}
