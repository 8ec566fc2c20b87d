package storage

import (
	"database/sql"
	"math/rand/v2"
	"time"
)

// ListLength is the number of heroes on a list.
const ListLength = 10

// List names a Heroes List: the results of one game on one board, such as
// "mines" and "9x9/10/safe". The store gives the two strings no meaning.
type List struct {
	Game, Board string
	Order       Order
}

// ResultID identifies a result for good. No result has the ID zero.
type ResultID int64

// Result is one finished game.
type Result struct {
	ID             ResultID
	Name           string
	Levels, Points int64
	Time           time.Duration
	When           time.Time
}

// AddResult keeps a result, and returns its ID and its rank among all the
// listed results, from 1; that may be beyond [ListLength]. r.ID is ignored,
// and a zero r.When means now.
func (s *Store) AddResult(list List, r Result) (id ResultID, rank int) {
	s.mu.Lock()
	defer s.mu.Unlock()

	now := time.Now()
	if r.When.IsZero() {
		r.When = now
	}
	r.ID = s.nextID(now)
	var ahead int
	s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT OR IGNORE INTO results
			(id, game, board, name, levels, points, time_ns, played_ns, listed)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1)`,
			r.ID, list.Game, list.Board, r.Name, r.Levels, r.Points, r.Time, r.When.UnixNano())
		if err != nil {
			return err
		}
		return tx.QueryRow(`SELECT count(*) FROM results AS this JOIN results AS other USING (game, board)
			WHERE this.id = ? AND other.listed = 1 AND `+list.Order.isAhead(), r.ID).Scan(&ahead)
	})
	return r.ID, ahead + 1
}

// nextID makes an ID without the file, so that it holds wherever the result
// ends up. IDs grow with time; the random bits keep two windows apart.
func (s *Store) nextID(now time.Time) ResultID {
	const randomBits = 10
	id := ResultID(now.UnixMicro()<<randomBits | rand.Int64N(1<<randomBits))
	s.lastID = max(id, s.lastID+1)
	return s.lastID
}

// Rename sets the player's name on a result.
func (s *Store) Rename(id ResultID, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE results SET name = ? WHERE id = ?", name, id)
		return err
	})
}

// Heroes returns the best [ListLength] results of a list, best first.
func (s *Store) Heroes(list List) []Result {
	s.mu.Lock()
	defer s.mu.Unlock()
	return readAll(s, scanResult, `SELECT id, name, levels, points, time_ns, played_ns FROM results
		WHERE game = ? AND board = ? AND listed = 1 ORDER BY `+list.Order.bestFirst()+` LIMIT ?`,
		list.Game, list.Board, ListLength)
}

// Boards returns the boards of a game that have listed results, in byte order.
func (s *Store) Boards(game string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return readAll(s, scanColumn[string],
		"SELECT DISTINCT board FROM results WHERE game = ? AND listed = 1 ORDER BY board", game)
}

// ResetHeroes takes every result off a list. They stay in the file as history.
func (s *Store) ResetHeroes(list List) {
	s.mu.Lock()
	defer s.mu.Unlock()

	// By ID: if this is saved late, it spares what other windows add meanwhile.
	ids := readAll(s, scanColumn[ResultID],
		"SELECT id FROM results WHERE game = ? AND board = ? AND listed = 1 ORDER BY id", list.Game, list.Board)
	s.write(func(tx *sql.Tx) error {
		unlist, err := tx.Prepare("UPDATE results SET listed = 0 WHERE id = ?")
		if err != nil {
			return err
		}
		defer unlist.Close()
		for _, id := range ids {
			if _, err := unlist.Exec(id); err != nil {
				return err
			}
		}
		return nil
	})
}

func readAll[T any](s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T) {
	s.read(func(tx *sql.Tx) (err error) {
		all, err = collect(tx, scan, query, args...)
		return err
	})
	return all
}

func scanResult(rows *sql.Rows, r *Result) error {
	var played int64
	err := rows.Scan(&r.ID, &r.Name, &r.Levels, &r.Points, &r.Time, &played)
	r.When = time.Unix(0, played)
	return err
}
