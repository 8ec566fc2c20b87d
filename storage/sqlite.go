package storage

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
)

const inMemory = ":memory:"

// connect returns a database with one connection, since each connection to
// [inMemory] would be a database of its own.
func connect(source string) (*sql.DB, error) {
	db, err := sql.Open("sqlite3", source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// fileURI escapes an absolute path, in which ?, # and % would have a meaning.
func fileURI(path, options string) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a drive letter
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String()
}

// lookOnlyURI opens a file with no locks, no journal and no writes at all.
func lookOnlyURI(path string) string {
	return fileURI(path, "mode=ro&immutable=1")
}

// inTransaction runs the steps, and commits if they all succeed.
func inTransaction(db *sql.DB, steps ...step) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	for _, run := range steps {
		if err := run(tx); err != nil {
			_ = tx.Rollback() // SQLite may have rolled back already
			return err
		}
	}
	return tx.Commit()
}

// collect runs a query, and reads each row into a T with scan.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()

	var all []T
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			// The tables are strict, so only damage gives a value the wrong type.
			return nil, fmt.Errorf("%w: %w", errDamaged, err)
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

func scanColumn[T any](rows *sql.Rows, value *T) error {
	return rows.Scan(value)
}
