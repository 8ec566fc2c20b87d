package storage

// PlayedBoards returns the boards of a game that have any result, in byte order.
func (s *Store) PlayedBoards(game string) []string {
	// This hops from board to board, where DISTINCT would read every result.
	return readColumn[string](s, `WITH RECURSIVE played (board) AS (
			SELECT min(board) FROM results WHERE game = ?1
			UNION ALL
			SELECT (SELECT min(board) FROM results WHERE game = ?1 AND board > played.board)
			FROM played WHERE board IS NOT NULL
		) SELECT board FROM played WHERE board IS NOT NULL`, game)
}

// History returns up to count results of a board, newest first, after skipping
// so many. It has every finished game, whether on the Heroes List or not.
func (s *Store) History(list List, skip, count int) []Result {
	// The inner query skips within the index, without visiting the table.
	return readAll(s, scanResult, selectResults+`WHERE id IN (
			SELECT id FROM results WHERE game = ? AND board = ? ORDER BY played_ns DESC, id DESC LIMIT ? OFFSET ?
		) ORDER BY played_ns DESC, id DESC`, list.Game, list.Board, max(count, 0), skip)
}

// rowsAfter returns the next few results of all games, in the order of their IDs.
func (s *Store) rowsAfter(id ResultID) []resultRow {
	const batch = 1000 // small enough for no other call to wait long
	return readAll(s, scanRow, selectResults+"WHERE id > ? ORDER BY id LIMIT ?", id, batch)
}
