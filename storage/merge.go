package storage

import (
	"database/sql"
	"fmt"
	"strings"
)

// A merge is made of many small transactions, so that other calls get their turn.
const (
	mergeBatchRows  = 1000
	mergeBatchBytes = 1 << 20
)

// A tableMerge says how the rows of one table of a backup join the store's.
type tableMerge struct {
	table, columns string
	// insert takes the columns as its parameters, which stand in the place of %s.
	insert string
}

const storedResultColumns = `id, game, board, name, levels, points, time_ns, played_ns, listed,
	lost, game_over, unranked, bbbv, solved_bbbv, clicks, hero, starred`

var (
	// A result that both have keeps its name, and gains a star or a place on a list.
	resultsMerge = tableMerge{"results", storedResultColumns, `INSERT INTO results (` + storedResultColumns + `)
		VALUES (%s) ON CONFLICT (id) DO UPDATE
		SET listed = max(listed, excluded.listed), hero = max(hero, excluded.hero), starred = max(starred, excluded.starred)
		WHERE excluded.listed > listed OR excluded.hero > hero OR excluded.starred > starred`}
	replaysMerge = tableMerge{"replays", "id, spare, size, data", `INSERT OR IGNORE INTO replays (id, spare, size, data)
		VALUES (%s)`}
	// A saved game comes back only if that game has not been played or saved here since.
	savedGamesMerge = tableMerge{
		"saved_games", "game, owner, stamp, data",
		`INSERT OR IGNORE INTO saved_games (game, owner, stamp, data) SELECT %s
		WHERE NOT EXISTS (SELECT 1 FROM results WHERE id > ?3 AND game = ?1)
		AND NOT EXISTS (SELECT 1 FROM saved_games WHERE stamp >= ?3 AND game = ?1)`,
	}

	// Saved games go first: they are judged by the store's own results, not the backup's.
	merges = []tableMerge{savedGamesMerge, resultsMerge, replaysMerge}
)

// merge adds the contents of a sound database, and returns the number of new results.
func (s *Store) merge(path string) (added int, err error) {
	source, err := connect(lookOnlyURI(path))
	if err != nil {
		return 0, err
	}
	defer source.Close()

	before := s.countResults()
	err = inTransaction(source, func(backup *sql.Tx) error {
		for _, m := range merges {
			if err := s.mergeTable(backup, m); err != nil {
				return err
			}
		}
		settings, err := readSettings(backup)
		if err != nil {
			return err
		}
		return s.finishMerge(settings)
	})
	return s.countResults() - before, err
}

func (s *Store) countResults() (count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.read(func(tx *sql.Tx) error { return tx.QueryRow("SELECT count(*) FROM results").Scan(&count) })
	return count
}

func (s *Store) mergeTable(backup *sql.Tx, m tableMerge) error {
	order := "rowid"
	if m == savedGamesMerge {
		order = "stamp" // so that a later one does not keep out an earlier one
	}
	rows, err := backup.Query(fmt.Sprintf("SELECT %s FROM %s ORDER BY %s", m.columns, m.table, order))
	if err != nil {
		return err
	}
	defer rows.Close()

	width := strings.Count(m.columns, ",") + 1
	insert := fmt.Sprintf(m.insert, "?"+strings.Repeat(", ?", width-1))
	for {
		batch, err := readBatch(rows, width)
		if err != nil || len(batch) == 0 {
			return err
		}
		if err := s.applyAlone(func(tx *sql.Tx) error { return execEach(tx, insert, batch) }); err != nil {
			return err
		}
	}
}

// readBatch returns the next rows, as values to be passed on unseen.
func readBatch(rows *sql.Rows, width int) (batch [][]any, err error) {
	for size := 0; len(batch) < mergeBatchRows && size < mergeBatchBytes && rows.Next(); {
		values, targets := make([]any, width), make([]any, width)
		for i := range values {
			targets[i] = &values[i]
		}
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		if blob, ok := values[width-1].([]byte); ok {
			size += len(blob)
		}
		batch = append(batch, values)
	}
	return batch, rows.Err()
}

func execEach(tx *sql.Tx, statement string, rows [][]any) error {
	prepared, err := tx.Prepare(statement)
	if err != nil {
		return err
	}
	defer prepared.Close()
	for _, values := range rows {
		// A row that fits no table must not wait for the file for ever, with every later change behind it.
		if _, err := prepared.Exec(values...); err != nil && !isGarbledRow(err) {
			return err
		}
	}
	return nil
}

func (s *Store) finishMerge(settings []setting) error {
	for _, row := range settings {
		s.settings.set(row.key, row.value)
	}
	return s.applyAlone(func(tx *sql.Tx) error {
		for _, row := range settings {
			if err := putSetting(tx, row); err != nil {
				return err
			}
		}
		if err := markSpareReplays(tx); err != nil {
			return err
		}
		return s.trimReplays(tx)
	})
}

func (s *Store) applyAlone(run step) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.apply(change{run: run})
}
