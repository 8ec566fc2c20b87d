package storage

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// rescueRows copies every row that can still be read from the file at path,
// which it does not change. Rows already there are kept. It fails only if it
// cannot write.
func rescueRows(tx *sql.Tx, path string, schema schema, exceptTables ...string) error {
	source, ok := attachWreck(path, schema)
	if !ok {
		return nil
	}
	defer source.Close()

	tables, err := collect(tx, scanColumn[string], "SELECT name FROM sqlite_schema WHERE type = 'table'")
	if err != nil {
		return err
	}
	for _, table := range tables {
		if slices.Contains(exceptTables, table) {
			continue
		}
		whole, err := copyRows(tx, source, table, "ASC")
		if err == nil && !whole {
			// A scan stops at the first bad page, so come at it from the other end too.
			_, err = copyRows(tx, source, table, "DESC")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// attachWreck returns a connection on which the file is the schema "wreck", if
// it is one of ours at all.
func attachWreck(path string, schema schema) (*sql.DB, bool) {
	if h, err := readHeader(path); err != nil || !h.isOurs || h.version > len(schema) {
		return nil, false
	}
	// SQLite reads a truncated file only with writable_schema set beforehand.
	db, err := connect(inMemory + "?_writable_schema=1")
	if err != nil {
		return nil, false
	}
	if _, err := db.Exec("ATTACH ? AS wreck", lookOnlyURI(path)); err != nil {
		db.Close()
		return nil, false
	}
	return db, true
}

// copyRows copies a table until its end, or until a page that cannot be read.
func copyRows(tx *sql.Tx, source *sql.DB, table, direction string) (whole bool, err error) {
	columns, err := collect(tx, scanColumn[string], "SELECT name FROM pragma_table_info(?)", table)
	if err != nil {
		return false, err
	}
	names := strings.Join(columns, ", ")
	insert, err := tx.Prepare(fmt.Sprintf("INSERT OR IGNORE INTO %s (%s) VALUES (?%s)",
		table, names, strings.Repeat(", ?", len(columns)-1)))
	if err != nil {
		return false, err
	}
	defer insert.Close()

	rows, err := source.Query(fmt.Sprintf("SELECT %s FROM wreck.%s ORDER BY rowid %s", names, table, direction))
	if err != nil {
		return false, nil // a table that cannot be read has nothing to rescue
	}
	defer rows.Close()

	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() && rows.Scan(targets...) == nil {
		if _, err := insert.Exec(values...); err != nil && !isGarbledRow(err) {
			return false, err
		}
	}
	return rows.Err() == nil, nil
}

// isGarbledRow reports whether a row broke its table's constraints. Such a row is left behind.
func isGarbledRow(err error) bool { return hasCode(err, sqlite3.ErrConstraint, sqlite3.ErrMismatch) }
