package records_test

import (
	"slices"
	"testing"

	"recess/app/internal/kit/records"
	"recess/storage"
	"recess/widgets/clock"
)

func open(t *testing.T, dir string) (*records.Store, *storage.Store) {
	disk := storage.Open(dir)
	t.Cleanup(func() { _ = disk.Close() })
	return records.New(disk, &clock.Manual{}, func() {}), disk
}

func TestErrandsRunInOrderAndACancelledOneNotAtAll(t *testing.T) {
	store, _ := open(t, t.TempDir())
	var ran, answered []int
	for i := range 4 {
		cancel := records.Ask(store, func(*storage.Store) int { ran = append(ran, i); return i }, func(n int) { answered = append(answered, n) })
		if i == 2 {
			cancel()
		}
	}
	if store.Settle(); !slices.Equal(ran, []int{0, 1, 3}) || !slices.Equal(answered, ran) {
		t.Errorf("%v ran, and %v were answered", ran, answered)
	}
}

func TestAResultDoesNotEndTheGameSavedAfterIt(t *testing.T) {
	store, disk := open(t, t.TempDir())
	store.Write(func(disk *storage.Store) { disk.AddResult(storage.List{Game: "snake"}, storage.Result{}) })
	store.Save(records.Slot{Game: "snake"}, func() []byte { return []byte("the next") })
	store.Finish()
	if saved, _ := disk.TakeSavedGame("snake"); string(saved) != "the next" {
		t.Errorf("the saved game is %q", saved)
	}
}

func TestAShelfAnswersAtOnceAndIsThereAtTheNextStart(t *testing.T) {
	dir := t.TempDir()
	store, _ := open(t, dir)
	shelf := store.Shelf("bests")
	store.LoadShelves() // which is answered after the changes, and must not undo them
	shelf.Put(storage.Item{Key: "b", Merit: 2})
	shelf.Put(storage.Item{Key: "a", Data: []byte("level")})
	shelf.Put(storage.Item{Key: "gone"})
	if shelf.Remove("gone"); shelf.Put(storage.Item{Key: "b", Merit: 1}) {
		t.Error("a worse item was kept")
	}
	expect := func(when string, shelf *records.Shelf) {
		best, _ := shelf.Get("b")
		if all := shelf.All(); len(all) != 2 || string(all[0].Data) != "level" || best.Merit != 2 {
			t.Errorf("%s the shelf has %v", when, all)
		}
	}
	expect("at once", shelf)
	store.Settle()
	expect("once it is read", shelf)
	next, _ := open(t, dir)
	next.LoadShelves()
	next.Settle()
	expect("at the next start", next.Shelf("bests"))
}
