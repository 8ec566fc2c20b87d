package records

import (
	"maps"
	"slices"

	"recess/storage"
)

// Shelf holds some of the player's items, such as their own levels or the best time of each lesson.
type Shelf struct {
	store *Store
	name  string
	items map[string]storage.Item
	// changes counts the writes, so that a read from before one is not taken for the present.
	changes int
}

// Shelf returns a shelf by its name, which is part of the stored format.
func (s *Store) Shelf(name string) *Shelf {
	if s.shelves[name] == nil {
		s.shelves[name] = &Shelf{store: s, name: name, items: map[string]storage.Item{}}
	}
	return s.shelves[name]
}

// LoadShelves reads every shelf, as at the start or after a restore.
func (s *Store) LoadShelves() {
	before := s.shelfChanges()
	Ask(s, (*storage.Store).Items, func(stored map[string][]storage.Item) {
		if s.shelfChanges() != before {
			s.LoadShelves()
			return
		}
		for _, shelf := range s.shelves {
			clear(shelf.items)
		}
		for name, items := range stored {
			for _, item := range items {
				s.Shelf(name).items[item.Key] = item
			}
		}
	})
}

func (s *Store) shelfChanges() (all int) {
	for _, shelf := range s.shelves {
		all += shelf.changes
	}
	return all
}

// Get returns the item with a key. Its Data is only to be read.
func (s *Shelf) Get(key string) (item storage.Item, found bool) {
	item, found = s.items[key]
	return item, found
}

// All returns the items in the byte order of their keys.
func (s *Shelf) All() (items []storage.Item) {
	for _, key := range slices.Sorted(maps.Keys(s.items)) {
		items = append(items, s.items[key])
	}
	return items
}

// Put keeps an item as changed now, and reports false if the shelf has one with its key and more merit.
func (s *Shelf) Put(item storage.Item) (kept bool) {
	if old, found := s.items[item.Key]; found && old.Merit > item.Merit {
		return false
	}
	item.Changed, item.Data = s.store.clock.Now(), slices.Clone(item.Data)
	s.items[item.Key] = item
	s.write(func(disk *storage.Store) { disk.PutItem(s.name, item) })
	return true
}

// Remove takes an item off the shelf.
func (s *Shelf) Remove(key string) {
	delete(s.items, key)
	s.write(func(disk *storage.Store) { disk.RemoveItem(s.name, key) })
}

func (s *Shelf) write(change func(*storage.Store)) {
	s.changes++
	s.store.Write(change)
}
