package storage

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strings"
	"time"
)

// resultRow is a row of the results table.
type resultRow struct {
	Result
	Game, Board string
	Listed      bool
	// Measured is false for a result from before NoFlags was kept, until [Store.FillIn] has seen it.
	Measured bool
}

type column struct {
	name  string
	field any // a pointer, to scan into or to insert from
}

// columns is the one place where a result's fields meet the table's columns.
func (r *resultRow) columns() []column {
	return []column{
		{"id", &r.ID},
		{"game", &r.Game},
		{"board", &r.Board},
		{"slot", &r.Slot},
		{"name", &r.Name},
		{"levels", &r.Levels},
		{"points", &r.Points},
		{"time_ns", (*int64)(&r.Time)},
		{"played_ns", (*unixNanos)(&r.When)},
		{"listed", (*flag)(&r.Listed)},
		{"lost", (*flag)(&r.Lost)},
		{"game_over", (*flag)(&r.GameOver)},
		{"unranked", (*flag)(&r.Unranked)},
		{"bbbv", &r.BBBV},
		{"solved_bbbv", &r.SolvedBBBV},
		{"clicks", &r.Clicks},
		{"starred", (*flag)(&r.Starred)},
		{"no_flags", (*flag)(&r.NoFlags)},
		{"imported", (*flag)(&r.Imported)},
		{"measured", (*flag)(&r.Measured)},
	}
}

func (r *resultRow) fields() []any {
	columns := r.columns()
	fields := make([]any, len(columns), len(columns)+1)
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

// insertResult takes the fields of a row, and selectResults gives what scanRow reads.
var insertResult, selectResults = resultStatements()

func resultStatements() (insert, query string) {
	var names []string
	for _, c := range new(resultRow).columns() {
		names = append(names, c.name)
	}
	all := strings.Join(names, ", ")
	return "INSERT OR IGNORE INTO results (" + all + ") VALUES (?" + strings.Repeat(", ?", len(names)-1) + ")",
		"SELECT " + all + ", EXISTS (SELECT 1 FROM replays WHERE replays.id = results.id) FROM results "
}

func scanRow(rows *sql.Rows, r *resultRow) error {
	return rows.Scan(append(r.fields(), &r.HasReplay)...)
}

func scanResult(rows *sql.Rows, r *Result) error {
	var row resultRow
	err := scanRow(rows, &row)
	*r = row.Result
	return err
}

// A flag is a bool that takes any number but 0 for true.
type flag bool

func (f *flag) Scan(value any) error {
	*f = value != int64(0)
	return nil
}

type unixNanos time.Time

func (t *unixNanos) Value() (driver.Value, error) { return time.Time(*t).UnixNano(), nil }

func (t *unixNanos) Scan(value any) error {
	nanos, ok := value.(int64)
	if !ok {
		return fmt.Errorf("a date is a %T", value)
	}
	*t = unixNanos(time.Unix(0, nanos))
	return nil
}
