package storage

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"recess/internal/progress"
	"recess/storage/internal/datafile"
)

// A merge is made of many small transactions, so that other calls get their turn.
const (
	mergeBatchRows  = 1000
	mergeBatchBytes = 1 << 20
)

// A tableMerge says how the rows of one table of a backup join the store's.
type tableMerge struct {
	table, order string
	// rule ends the statement that inserts a row, and knows its values as :column.
	rule string
}

var merges = []tableMerge{
	// A saved game comes back only if its slot has not been played or saved here since. These go first, to be
	// judged by the store's own results, and oldest first, so that a later one does not keep out an earlier one.
	{"saved_games", "stamp", `WHERE NOT EXISTS (SELECT 1 FROM results WHERE id > :stamp AND game = :game AND slot = :slot)
		AND NOT EXISTS (SELECT 1 FROM saved_games WHERE stamp >= :stamp AND game = :game AND slot = :slot)
		ON CONFLICT DO NOTHING`},
	// A result that both have keeps its name, and gains a star or a place on a list.
	{"results", "id", `WHERE true ON CONFLICT (id) DO UPDATE
		SET listed = max(listed, :listed), hero = max(hero, :hero), starred = max(starred, :starred)
		WHERE :listed > listed OR :hero > hero OR :starred > starred`},
	{"replays", "id", "WHERE true ON CONFLICT DO NOTHING"},
	{"items", "rowid", `WHERE true ON CONFLICT DO UPDATE SET merit = :merit, changed_ns = :changed_ns, data = :data
		WHERE (:merit, :changed_ns) > (merit, changed_ns)`},
}

// merge adds the contents of a sound database, and returns the number of new results.
func (s *Store) merge(ctx context.Context, path string) (added int, err error) {
	columns, err := s.file.Columns()
	if err != nil {
		return 0, err
	}
	before := s.countResults()
	err = datafile.Look(path, func(backup *sql.Tx) error {
		var done, all int
		if err := backup.QueryRow("SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM replays)").Scan(&all); err != nil {
			return err
		}
		for _, m := range merges {
			err := s.mergeTable(backup, m, columns[m.table], func(rows int) error {
				done += rows
				return progress.Report(ctx, min(done, all), all)
			})
			if err != nil {
				return err
			}
		}
		return s.finishMerge(backup)
	})
	return s.countResults() - before, err
}

func (s *Store) countResults() (count int) {
	s.read(func(tx *sql.Tx) error { return tx.QueryRow("SELECT count(*) FROM results").Scan(&count) })
	return count
}

// mergeTable calls next before each batch, and stops at its error.
func (s *Store) mergeTable(backup *sql.Tx, m tableMerge, columns []string, next func(rows int) error) error {
	names := strings.Join(columns, ", ")
	rows, err := backup.Query(fmt.Sprintf("SELECT %s FROM %s ORDER BY %s", names, m.table, m.order))
	if err != nil {
		return err
	}
	defer rows.Close()

	insert := fmt.Sprintf("INSERT INTO %s (%s) SELECT :%s %s", m.table, names, strings.Join(columns, ", :"), m.rule)
	for {
		batch, err := readBatch(rows, len(columns))
		if err != nil || len(batch) == 0 {
			return err
		}
		if err := next(len(batch)); err != nil {
			return err
		}
		if err := s.file.Commit(func(tx *sql.Tx) error { return execEach(tx, insert, batch) }); err != nil {
			return err
		}
	}
}

func readBatch(rows *sql.Rows, width int) (batch [][]any, err error) {
	for size := 0; len(batch) < mergeBatchRows && size < mergeBatchBytes && rows.Next(); {
		values, err := datafile.ScanValues(rows, width)
		if err != nil {
			return nil, err
		}
		for _, value := range values {
			if blob, ok := value.([]byte); ok {
				size += len(blob)
			}
		}
		batch = append(batch, values)
	}
	return batch, rows.Err()
}

func execEach(tx *sql.Tx, statement string, rows [][]any) error {
	insert, err := tx.Prepare(statement)
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, values := range rows {
		if err := datafile.InsertUnlessGarbled(insert, values); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) finishMerge(backup *sql.Tx) error {
	settings, err := readSettings(backup)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	err = s.file.Commit(func(tx *sql.Tx) error {
		for _, row := range settings {
			if err := row.Apply(tx); err != nil {
				return err
			}
		}
		if err := markSpareReplays(tx); err != nil {
			return err
		}
		return trimReplays(tx, s.spareBytes)
	})
	if err == nil {
		s.settings.setAll(settings)
	}
	return err
}
