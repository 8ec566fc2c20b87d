package storage

import (
	"database/sql"
	"math/rand/v2"
	"slices"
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
	// Lost and Unranked each keep a result off the Heroes List.
	Lost, Unranked bool
	// GameOver marks a game that was not won but still ranks by its score, as
	// when the last life is gone.
	GameOver bool
	// BBBV, SolvedBBBV and Clicks are Minesweeper's: the board's 3BV, the part
	// of it that was cleared, and the clicks that it took.
	BBBV, SolvedBBBV, Clicks int
	// Replay is for [Store.AddResult]. Listings leave it empty: see [Store.Replay].
	Replay []byte
	// HasReplay and Starred are filled in by listings.
	HasReplay, Starred bool
}

// Won reports whether the game counts as a win.
func (r Result) Won() bool { return !r.Lost && !r.GameOver }

// AddResult keeps a result, and returns its ID and its rank among all the
// listed results, from 1; that may be beyond [ListLength]. A lost or unranked
// result has rank 0. r.ID is ignored, and a zero r.When means now.
//
// The same transaction drops this store's saved game of list.Game, so after a
// crash there is either the result or the game, never both or neither.
func (s *Store) AddResult(list List, r Result) (id ResultID, rank int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.saver.cancel(list.Game)

	now := time.Now()
	if r.When.IsZero() {
		r.When = now
	}
	r.ID, r.Replay = s.nextID(now), slices.Clone(r.Replay)
	var place int
	s.write(func(tx *sql.Tx) (err error) {
		if place, err = insertResult(tx, list, r); err != nil {
			return err
		}
		if err := s.insertReplay(tx, r.ID, r.Replay); err != nil {
			return err
		}
		return s.deleteSavedGame(tx, list.Game)
	})
	s.backUpIfDue(now)
	return r.ID, place
}

func insertResult(tx *sql.Tx, list List, r Result) (rank int, err error) {
	listed := !r.Lost && !r.Unranked
	_, err = tx.Exec(`INSERT OR IGNORE INTO results
		(id, game, board, name, levels, points, time_ns, played_ns, listed,
			lost, game_over, unranked, bbbv, solved_bbbv, clicks)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.ID, list.Game, list.Board, r.Name, r.Levels, r.Points, r.Time, r.When.UnixNano(), listed,
		r.Lost, r.GameOver, r.Unranked, r.BBBV, r.SolvedBBBV, r.Clicks)
	if err != nil || !listed {
		return 0, err
	}
	err = tx.QueryRow(`SELECT count(*) + 1 FROM results AS this JOIN results AS other USING (game, board)
		WHERE this.id = ? AND other.listed = 1 AND `+list.Order.isAhead(), r.ID).Scan(&rank)
	if err == nil && rank <= ListLength {
		_, err = tx.Exec("UPDATE results SET hero = 1 WHERE id = ?", r.ID)
	}
	return rank, err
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
	return readAll(s, scanResult, `SELECT `+resultColumns+` FROM results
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

// resultColumns are what scanResult reads.
const resultColumns = `id, name, levels, points, time_ns, played_ns, lost != 0, game_over != 0, unranked != 0,
	bbbv, solved_bbbv, clicks, starred != 0, EXISTS (SELECT 1 FROM replays WHERE replays.id = results.id)`

func scanResult(rows *sql.Rows, r *Result) error { return scanResultAnd(rows, r) }

// scanResultAnd reads resultColumns, and further columns into more.
func scanResultAnd(rows *sql.Rows, r *Result, more ...any) error {
	var played int64
	err := rows.Scan(append([]any{
		&r.ID, &r.Name, &r.Levels, &r.Points, &r.Time, &played, &r.Lost, &r.GameOver, &r.Unranked,
		&r.BBBV, &r.SolvedBBBV, &r.Clicks, &r.Starred, &r.HasReplay,
	}, more...)...)
	r.When = time.Unix(0, played)
	return err
}
