package storage

import (
	"database/sql"
	"fmt"
	"slices"
	"time"
)

// removedShelf has a mark for each item that was removed, which tells it from one that was lost with the file.
const (
	removedShelf = "'.removed'"
	itemKeys     = "SELECT shelf || '/' || key FROM items WHERE shelf != " + removedShelf
	removedKeys  = "SELECT key FROM items WHERE shelf = " + removedShelf
)

// Item is something of the player's that is neither a setting nor a result, such
// as a level of their own or a lesson's best time. Items stand on named shelves.
type Item struct {
	Key string
	// Merit keeps the better of two items with one key, also when a backup is restored. At equal merit the later stays.
	Merit int64
	// Changed is when the item was put. For [Store.PutItem], zero means now.
	Changed time.Time
	Data    []byte
}

// PutItem keeps an item, unless the shelf has one with its key and more merit.
func (s *Store) PutItem(shelf string, item Item) {
	now := time.Now()
	if item.Changed.IsZero() {
		item.Changed = now
	}
	item.Changed, item.Data = item.Changed.UTC(), slices.Clone(item.Data)
	s.file.Write(newItem{shelf, item})
	s.backUpIfDue(now)
}

type newItem struct {
	Shelf string
	Item  Item
}

// Subject holds the merit, since only an item of the same merit is sure to replace another.
func (n newItem) Subject() string {
	return fmt.Sprintf("item %q %q %d", n.Shelf, n.Item.Key, n.Item.Merit)
}

func (n newItem) Apply(tx *sql.Tx) error {
	_, err := tx.Exec(`INSERT INTO items (shelf, key, merit, changed_ns, data) VALUES (?1, ?2, ?3, ?4, coalesce(?5, x''))
		ON CONFLICT DO UPDATE SET merit = ?3, changed_ns = ?4, data = excluded.data WHERE ?3 >= merit`,
		n.Shelf, n.Item.Key, n.Item.Merit, n.Item.Changed.UnixNano(), n.Item.Data)
	return err
}

// RemoveItem takes an item off its shelf. Restoring a backup that has it brings it back.
func (s *Store) RemoveItem(shelf, key string) { s.file.Write(itemRemoval{shelf, key}) }

type itemRemoval struct{ Shelf, Key string }

func (itemRemoval) Subject() string { return "" }

func (r itemRemoval) Apply(tx *sql.Tx) error {
	_, err := tx.Exec("UPDATE OR REPLACE items SET shelf = "+removedShelf+", key = shelf || '/' || key, data = x'' WHERE shelf = ? AND key = ?",
		r.Shelf, r.Key)
	return err
}

// Items returns the items of every shelf, in the byte order of their keys.
func (s *Store) Items() map[string][]Item {
	scan := func(rows *sql.Rows, n *newItem) error {
		return rows.Scan(&n.Shelf, &n.Item.Key, &n.Item.Merit, (*unixNanos)(&n.Item.Changed), &n.Item.Data)
	}
	shelves := map[string][]Item{}
	for _, n := range readAll(s, scan, "SELECT shelf, key, merit, changed_ns, data FROM items WHERE shelf != "+removedShelf+" ORDER BY shelf, key") {
		shelves[n.Shelf] = append(shelves[n.Shelf], n.Item)
	}
	return shelves
}
