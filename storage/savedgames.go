package storage

import (
	"database/sql"
	"fmt"
	"strings"
	"time"

	"recess/storage/internal/datafile"
)

// SaveGame replaces this store's saved game, and returns at once. encode is
// called later on another goroutine, or never if a newer call overtakes it, so
// it must work on a copy of the game. If it returns nothing, the game is dropped.
func (s *Store) SaveGame(game string, encode func() []byte) { s.Slot(game, "").Save(encode) }

// DropSavedGame forgets this store's saved game, and returns at once. It is for
// a game that is given up: [Store.AddResult] drops one that is finished.
func (s *Store) DropSavedGame(game string) { s.Slot(game, "").Drop() }

// TakeSavedGame returns this store's saved game or, if it has none, takes over
// the newest that a closed or killed one left. The game stays saved.
func (s *Store) TakeSavedGame(game string) ([]byte, bool) { return s.Slot(game, "").Take() }

// Slot is one of a game's places for a saved game. No slot affects another.
type Slot struct {
	store      *Store
	game, name string
}

// Slot returns a game's slot by its name. The empty name is the one that [Store.SaveGame] uses.
func (s *Store) Slot(game, name string) Slot { return Slot{s, game, name} }

// SlotNames returns the names of a game's slots that hold a saved game, whoever's it is.
func (s *Store) SlotNames(game string) []string {
	s.saver.flush()
	return readColumn[string](s, "SELECT DISTINCT slot FROM saved_games WHERE game = ? ORDER BY slot", game)
}

// Save is [Store.SaveGame] in this slot.
func (slot Slot) Save(encode func() []byte) { slot.store.saver.request(slot, encode) }

// Drop is [Store.DropSavedGame] in this slot.
func (slot Slot) Drop() { slot.Save(func() []byte { return nil }) }

// Take is [Store.TakeSavedGame] in this slot.
func (slot Slot) Take() ([]byte, bool) {
	s := slot.store
	s.saver.flush()
	s.mu.Lock()
	defer s.mu.Unlock()

	var found savedGame
	find := func(tx *sql.Tx) (err error) {
		found, err = slot.find(tx)
		return err
	}
	// A look comes first, since a write that fails is a trouble for the player.
	if s.read(find); found.Owner != "" && found.Owner != s.file.Name {
		claim := func() handover { return handover{slot.game, slot.name, found.Owner, s.file.Name, s.file.Enter} }
		seen := found
		err := s.file.CommitPromptly(func(tx *sql.Tx) error {
			if err := find(tx); err != nil { // another store may have been quicker
				return err
			}
			return claim().Apply(tx)
		})
		if err != nil {
			found = seen
			s.file.Write(claim())
		}
	}
	return found.Data, found.Owner != ""
}

// PutBack gives up the game that was taken without dropping it, as for one that only a later version can
// resume. Nothing that this store then does touches it, and [Slot.Take] goes on to the next.
func (slot Slot) PutBack() {
	s := slot.store
	s.saver.flush()
	s.mu.Lock()
	defer s.mu.Unlock()
	nobody := fmt.Sprintf("%s-%d", s.file.Name, s.nextID(time.Now()))
	s.file.Write(handover{slot.game, slot.name, s.file.Name, nobody, nil})
}

// find returns the zero value if every saved game belongs to another open store, or was put back.
func (slot Slot) find(tx *sql.Tx) (savedGame, error) {
	file := slot.store.file
	scan := func(rows *sql.Rows, g *savedGame) error { return rows.Scan(&g.Owner, &g.Data) }
	all, err := datafile.Collect(tx, scan, `SELECT owner, data FROM saved_games
		WHERE game = ? AND slot = ? ORDER BY owner = ? DESC, stamp DESC`, slot.game, slot.name, file.Name)
	for _, saved := range all {
		if saved.Owner == file.Name || !strings.HasPrefix(saved.Owner, file.Name) && !file.Sees(saved.Owner) {
			return saved, err
		}
	}
	return savedGame{}, err
}

func (s *Store) writeSavedGame(slot Slot, data []byte, isWanted func() bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if isWanted() {
		s.file.Write(savedGame{slot.game, slot.name, s.file.Name, s.nextID(time.Now()), data, s.file.Enter})
	}
}

// savedGame is a row of saved_games. As a change, it is dropped if it has no data.
type savedGame struct {
	Game, Slot, Owner string
	Stamp             ResultID // when it was saved, on the scale of the results' IDs
	Data              []byte
	// enter keeps other stores from taking the game over. It is nil once its owner has ended.
	enter func()
}

func (g savedGame) Subject() string { return fmt.Sprintf("game %q %q %q", g.Game, g.Slot, g.Owner) }

func (g savedGame) Apply(tx *sql.Tx) error {
	if len(g.Data) == 0 {
		_, err := tx.Exec("DELETE FROM saved_games WHERE game = ? AND slot = ? AND owner = ?", g.Game, g.Slot, g.Owner)
		return err
	}
	if g.enter != nil {
		g.enter()
	}
	_, err := tx.Exec("INSERT OR REPLACE INTO saved_games (game, slot, owner, stamp, data) VALUES (?, ?, ?, ?, ?)",
		g.Game, g.Slot, g.Owner, g.Stamp, g.Data)
	return err
}

// A handover gives a saved game another owner.
type handover struct {
	Game, Slot, From, To string
	enter                func() // as a savedGame's
}

func (handover) Subject() string { return "" }

func (h handover) Apply(tx *sql.Tx) error {
	if h.enter != nil {
		h.enter()
	}
	_, err := tx.Exec("UPDATE OR REPLACE saved_games SET owner = ? WHERE game = ? AND slot = ? AND owner = ?",
		h.To, h.Game, h.Slot, h.From)
	return err
}
