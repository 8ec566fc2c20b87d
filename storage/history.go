package storage

import (
	"database/sql"
	"fmt"
)

// withPlayedBoards begins a query that has the boards of the game ?1, and a null, in the table played.
// It hops from board to board, where DISTINCT would read every result.
const withPlayedBoards = `WITH RECURSIVE played (board) AS (
		SELECT min(board) FROM results WHERE game = ?1
		UNION ALL
		SELECT (SELECT min(board) FROM results WHERE game = ?1 AND board > played.board)
		FROM played WHERE board IS NOT NULL
	) `

// PlayedBoards returns the boards of a game that have any result, in byte order.
func (s *Store) PlayedBoards(game string) []string {
	return readColumn[string](s, withPlayedBoards+"SELECT board FROM played WHERE board IS NOT NULL", game)
}

// History returns up to count results of a board, newest first, after skipping
// so many. It has every finished game, whether on the Heroes List or not.
func (s *Store) History(list List, skip, count int) []Result {
	return s.Find(list, Filter{}, Sorting{}, skip, count)
}

// Find is [Store.History] of the results that pass a filter, in any order.
func (s *Store) Find(list List, filter Filter, sorting Sorting, skip, count int) []Result {
	// The inner query sorts and skips within the index, without visiting the table.
	return readAll(s, scanResult, fmt.Sprintf(`%sWHERE id IN (
			SELECT id FROM results INDEXED BY results_by_date WHERE game = ? AND board = ?%s ORDER BY %s LIMIT ? OFFSET ?
		) ORDER BY %[3]s`, selectResults, filter.conditions(), sorting.terms()), list.Game, list.Board, max(count, 0), skip)
}

// Count returns how many results of a board pass a filter.
func (s *Store) Count(list List, filter Filter) (count int) {
	s.read(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT count(*) FROM results INDEXED BY results_by_date WHERE game = ? AND board = ?"+filter.conditions(),
			list.Game, list.Board).Scan(&count)
	})
	return count
}

// BestByBBBV returns the quickest scored game of each 3BV, from the least 3BV. See [Store.Summarize] for which are scored.
func (s *Store) BestByBBBV(list List, filter Filter) []Result {
	const wins = "results INDEXED BY results_by_bbbv WHERE game = ?1 AND board = ?2 AND NOT lost"
	return readAll(s, scanResult, `WITH RECURSIVE sizes (size) AS (
			SELECT 0 UNION ALL SELECT (SELECT min(bbbv) FROM `+wins+` AND bbbv > size) FROM sizes WHERE size IS NOT NULL
		) `+selectResults+`WHERE id IN (
			SELECT (SELECT id FROM `+wins+` AND bbbv = size`+filter.scoredConditions()+` ORDER BY time_ns, played_ns LIMIT 1)
			FROM sizes WHERE size > 0
		) ORDER BY bbbv`, list.Game, list.Board)
}

// rowsAfter returns the next few results of all games, in the order of their IDs.
func (s *Store) rowsAfter(id ResultID) []resultRow {
	const batch = 1000 // small enough for no other call to wait long
	return readAll(s, scanRow, selectResults+"WHERE id > ? ORDER BY id LIMIT ?", id, batch)
}
