package records

import "recess/storage"

// Slot names a place for a saved game.
type Slot struct{ Game, Name string }

// LoadSaved takes over a game's saved games, for TakeSaved.
func (s *Store) LoadSaved(game string) {
	Ask(s, func(disk *storage.Store) map[string][]byte {
		all := map[string][]byte{}
		for _, name := range disk.SlotNames(game) {
			all[name], _ = disk.Slot(game, name).Take()
		}
		return all
	}, func(all map[string][]byte) {
		for name, data := range all {
			s.taken[Slot{game, name}] = data
		}
	})
}

// TakeSaved returns what LoadSaved found in a slot, once, and unless the slot has been written since.
func (s *Store) TakeSaved(slot Slot) (data []byte, found bool) {
	data = s.taken[slot]
	delete(s.taken, slot)
	return data, len(data) > 0
}

// Save replaces the game in a slot. encode is called on another goroutine, or never if a later call overtakes it.
func (s *Store) Save(slot Slot, encode func() []byte) {
	s.changeSlot(slot, func(stored storage.Slot) { stored.Save(encode) })
}

// Drop forgets the game in a slot.
func (s *Store) Drop(slot Slot) { s.changeSlot(slot, storage.Slot.Drop) }

// PutBack leaves the game that was taken from a slot for a later version of Recess.
func (s *Store) PutBack(slot Slot) { s.changeSlot(slot, storage.Slot.PutBack) }

func (s *Store) changeSlot(slot Slot, change func(storage.Slot)) {
	delete(s.taken, slot)
	s.Write(func(disk *storage.Store) { change(disk.Slot(slot.Game, slot.Name)) })
}
