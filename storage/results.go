package storage

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"recess/storage/internal/datafile"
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
	// when the last life is gone. With Lost, it marks a game that was given up.
	GameOver bool
	// BBBV, SolvedBBBV and Clicks are Minesweeper's: the board's 3BV, the part
	// of it that was cleared, and the clicks that it took.
	BBBV, SolvedBBBV, Clicks int
	// NoFlags marks a game of Minesweeper in which no flag was set.
	NoFlags bool
	// Imported marks a game from [Store.Import]. It is Unranked too.
	Imported bool
	// Slot names the game's [Slot] in which this one was saved as it went.
	Slot string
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
// The same transaction drops this store's saved game of list.Game in r.Slot, so
// after a crash there is either the result or the game, never both or neither.
func (s *Store) AddResult(list List, r Result) (id ResultID, rank int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.saver.cancel(s.Slot(list.Game, r.Slot))

	now := time.Now()
	if r.When.IsZero() {
		r.When = now
	}
	r.ID, r.When, r.Replay, r.Starred = s.nextID(now), r.When.UTC(), slices.Clone(r.Replay), false
	row := resultRow{Result: r, Game: list.Game, Board: list.Board, Listed: !r.Lost && !r.Unranked, Measured: true}
	place := new(atomic.Int64) // a change that waits is applied again on another goroutine
	s.file.Write(newResult{row, list.Order, s.file.Name, s.spareBytes, place})
	s.backUpIfDue(now)
	return r.ID, int(place.Load())
}

type newResult struct {
	Row        resultRow
	Order      Order
	Owner      string // of the saved game that ends with it
	SpareBytes int64
	rank       *atomic.Int64 // nil once nobody waits for it
}

func (newResult) Subject() string { return "" }

func (n newResult) Apply(tx *sql.Tx) error {
	if _, err := tx.Exec(insertResult, n.Row.fields()...); err != nil {
		return err
	}
	if n.Row.Listed {
		if err := n.findRank(tx); err != nil {
			return err
		}
	}
	if err := insertReplay(tx, n.Row.ID, n.Row.Replay); err != nil {
		return err
	}
	if len(n.Row.Replay) > 0 {
		if err := trimReplays(tx, n.SpareBytes); err != nil {
			return err
		}
	}
	return savedGame{Game: n.Row.Game, Slot: n.Row.Slot, Owner: n.Owner}.Apply(tx)
}

func (n newResult) findRank(tx *sql.Tx) error {
	var rank int64
	err := tx.QueryRow(`SELECT count(*) + 1 FROM results AS this JOIN results AS other USING (game, board)
		WHERE this.id = ? AND other.listed = 1 AND `+n.Order.isAhead(), n.Row.ID).Scan(&rank)
	if err == nil && rank <= ListLength {
		_, err = tx.Exec("UPDATE results SET hero = 1 WHERE id = ?", n.Row.ID)
	}
	if err == nil && n.Row.NoFlags {
		err = markHeroesWithoutFlags(tx, n.Row.Game, n.Row.Board)
	}
	if n.rank != nil {
		n.rank.Store(rank)
	}
	return err
}

// bestWithoutFlags ends a query for the heroes of the game ?1 and the board ?2 who set no flag.
var bestWithoutFlags = fmt.Sprintf("WHERE game = ?1 AND board = ?2 AND listed = 1 AND no_flags ORDER BY %s LIMIT %d",
	ByTime.bestFirst(), ListLength)

func markHeroesWithoutFlags(tx *sql.Tx, game, board string) error {
	_, err := tx.Exec("UPDATE results SET hero = 1 WHERE NOT hero AND id IN (SELECT id FROM results "+bestWithoutFlags+")", game, board)
	return err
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
func (s *Store) Rename(id ResultID, name string) { s.file.Write(newName{id, name}) }

type newName struct {
	ID   ResultID
	Name string
}

func (newName) Subject() string { return "" }

func (n newName) Apply(tx *sql.Tx) error {
	_, err := tx.Exec("UPDATE results SET name = ? WHERE id = ?", n.Name, n.ID)
	return err
}

// Heroes returns the best [ListLength] results of a list, best first.
func (s *Store) Heroes(list List) []Result {
	return readAll(s, scanResult, selectResults+`WHERE game = ? AND board = ? AND listed = 1
		ORDER BY `+list.Order.bestFirst()+` LIMIT ?`, list.Game, list.Board, ListLength)
}

// HeroesWithoutFlags is [Store.Heroes] of a list by time, among the results with NoFlags.
func (s *Store) HeroesWithoutFlags(list List) []Result {
	return readAll(s, scanResult, selectResults+bestWithoutFlags, list.Game, list.Board)
}

// Bests returns the first hero of every board of some games that has one, in each [Order].
func (s *Store) Bests(games ...string) (bests map[List]Result) {
	s.read(func(tx *sql.Tx) error {
		bests = map[List]Result{}
		for _, game := range games {
			for _, order := range []Order{ByTime, ByLevels, ByPoints} {
				rows, err := datafile.Collect(tx, scanRow, withPlayedBoards+selectResults+`WHERE id IN (SELECT
					(SELECT id FROM results WHERE game = ?1 AND board = played.board AND listed = 1 ORDER BY `+order.bestFirst()+` LIMIT 1)
					FROM played)`, game)
				if err != nil {
					return err
				}
				for _, row := range rows {
					bests[List{game, row.Board, order}] = row.Result
				}
			}
		}
		return nil
	})
	return bests
}

// Boards returns the boards of a game that have listed results, in byte order.
func (s *Store) Boards(game string) []string {
	return readColumn[string](s, "SELECT DISTINCT board FROM results WHERE game = ? AND listed = 1 ORDER BY board", game)
}

// ResetHeroes takes every result off a list. They stay in the file as history.
func (s *Store) ResetHeroes(list List) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.file.Write(reset{readColumn[ResultID](s,
		"SELECT id FROM results WHERE game = ? AND board = ? AND listed = 1 ORDER BY id", list.Game, list.Board)})
}

// A reset goes by ID: if it is saved late, it spares what other stores add meanwhile.
type reset struct{ IDs []ResultID }

func (reset) Subject() string { return "" }

func (r reset) Apply(tx *sql.Tx) error {
	unlist, err := tx.Prepare("UPDATE results SET listed = 0 WHERE id = ?")
	if err != nil {
		return err
	}
	defer unlist.Close()
	for _, id := range r.IDs {
		if _, err := unlist.Exec(id); err != nil {
			return err
		}
	}
	return nil
}
