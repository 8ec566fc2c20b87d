package storage

import (
	"database/sql"
	"time"
)

// SaveGame replaces this store's saved game, and returns at once. encode is
// called later on another goroutine, or never if a newer call overtakes it, so
// it must work on a copy of the game. If it returns nothing, the game is dropped.
func (s *Store) SaveGame(game string, encode func() []byte) {
	s.saver.request(game, encode)
}

// DropSavedGame forgets this store's saved game, and returns at once. It is for
// a game that is given up: [Store.AddResult] drops one that is finished.
func (s *Store) DropSavedGame(game string) {
	s.saver.request(game, func() []byte { return nil })
}

// TakeSavedGame returns this store's saved game or, if it has none, takes over
// the newest that a closed or killed one left. The game stays saved.
func (s *Store) TakeSavedGame(game string) ([]byte, bool) {
	s.saver.flush()
	s.mu.Lock()
	defer s.mu.Unlock()

	var found *savedGame
	find := func(tx *sql.Tx) (err error) {
		found, err = s.findSavedGame(tx, game)
		return err
	}
	// A look comes first, since a write that fails is a trouble for the player.
	if s.read(find); found != nil && found.owner != s.window.name {
		settled := false
		s.write(func(tx *sql.Tx) error {
			// Another window may have been quicker. But if this step is run
			// late, it must take the game that was returned.
			if !settled {
				if err := find(tx); err != nil {
					return err
				}
			}
			return s.adoptSavedGame(tx, found)
		})
		settled = true
	}
	if found == nil {
		return nil, false
	}
	return found.data, true
}

type savedGame struct {
	game, owner string
	stamp       ResultID // when it was saved, on the scale of the results' IDs
	data        []byte
}

func scanSavedGame(rows *sql.Rows, g *savedGame) error {
	return rows.Scan(&g.game, &g.owner, &g.stamp, &g.data)
}

// findSavedGame returns nil if every saved game belongs to another open store.
func (s *Store) findSavedGame(tx *sql.Tx, game string) (*savedGame, error) {
	all, err := collect(tx, scanSavedGame, `SELECT game, owner, stamp, data FROM saved_games
		WHERE game = ? ORDER BY owner = ? DESC, stamp DESC`, game, s.window.name)
	for _, saved := range all {
		if saved.owner == s.window.name || !s.window.sees(saved.owner) {
			return &saved, err
		}
	}
	return nil, err
}

func (s *Store) adoptSavedGame(tx *sql.Tx, saved *savedGame) error {
	if saved == nil {
		return nil
	}
	s.window.enter()
	_, err := tx.Exec("UPDATE OR REPLACE saved_games SET owner = ? WHERE game = ? AND owner = ?",
		s.window.name, saved.game, saved.owner)
	return err
}

func (s *Store) writeSavedGame(game string, data []byte, isWanted func() bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !isWanted() {
		return
	}
	stamp := s.nextID(time.Now())
	// A failure is reported as a trouble, and the change waits for the file.
	_ = s.apply(change{subject: game, run: func(tx *sql.Tx) error {
		if len(data) == 0 {
			return s.deleteSavedGame(tx, game)
		}
		s.window.enter()
		_, err := tx.Exec("INSERT OR REPLACE INTO saved_games (game, owner, stamp, data) VALUES (?, ?, ?, ?)",
			game, s.window.name, stamp, data)
		return err
	}})
}

func (s *Store) deleteSavedGame(tx *sql.Tx, game string) error {
	_, err := tx.Exec("DELETE FROM saved_games WHERE game = ? AND owner = ?", game, s.window.name)
	return err
}
