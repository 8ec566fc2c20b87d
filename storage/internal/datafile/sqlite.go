package datafile

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"
)

const inMemory = ":memory:"

// A Step is some work inside a transaction. It may run more than once, so a second run must do no harm.
type Step func(*sql.Tx) error

// access is the way in which a transaction begins.
type access string

const (
	reading access = "deferred"
	writing access = "immediate"
)

// connect returns a database with one connection, since each connection to
// [inMemory] would be a database of its own. Any error comes at its first use.
func connect(source string) *sql.DB {
	db, _ := sql.Open("sqlite3", source) // which fails only for an unknown driver
	db.SetMaxOpenConns(1)
	return db
}

// fileURI escapes an absolute path, in which ?, # and % would have a meaning.
func fileURI(path, options string) string {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/") // before a drive letter too
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String()
}

// lookOnlyURI opens a file with no locks, no journal and no writes at all.
func lookOnlyURI(path string) string { return fileURI(path, "mode=ro&immutable=1") }

// Look reads a file that nobody is writing.
func Look(path string, query Step) error { return transact(lookOnlyURI(path), query) }

func transact(source string, steps ...Step) error {
	db := connect(source)
	defer db.Close()
	return inTransaction(db, steps...)
}

// inTransaction runs the steps, and commits if they all succeed.
func inTransaction(db *sql.DB, steps ...Step) error {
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

// Collect runs a query, and reads each row into a T with scan.
func Collect[T any](tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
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

// ScanColumn is a scan for [Collect], of rows with one column.
func ScanColumn[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

// ScanValues returns a row as values to be passed on unseen.
func ScanValues(rows *sql.Rows, width int) ([]any, error) {
	values, targets := make([]any, width), make([]any, width)
	for i := range values {
		targets[i] = &values[i]
	}
	return values, rows.Scan(targets...)
}

// InsertUnlessGarbled leaves behind a row that breaks its table's constraints.
func InsertUnlessGarbled(insert *sql.Stmt, values []any) error {
	if _, err := insert.Exec(values...); !hasCode(err, sqlite3.ErrConstraint, sqlite3.ErrMismatch) {
		return err
	}
	return nil
}

// ErrNewer is the fault of a file that a later schema has migrated.
var ErrNewer = errors.New("the data file is from a newer version of Recess")

var (
	errDamaged  = errors.New("the data file is damaged")
	errBusy     = errors.New("the data file is in use")
	errNoFolder = errors.New("there is no data folder")
)

// wrongSchemaMessages mark tables that are not what the file's version says.
// SQLite has no error code of its own for these.
var wrongSchemaMessages = []string{"no such table", "no such column", "has no column named", "unsupported file format"}

// IsDamage reports whether err is a fault of the file's contents, as opposed
// to one of the disk, the folder or another process.
func IsDamage(err error) bool {
	if errors.Is(err, errDamaged) {
		return true
	}
	if hasCode(err, sqlite3.ErrError) {
		return slices.ContainsFunc(wrongSchemaMessages, func(message string) bool { return strings.Contains(err.Error(), message) })
	}
	return hasCode(err, sqlite3.ErrCorrupt, sqlite3.ErrNotADB)
}

// IsBusy reports whether err is another's lock.
func IsBusy(err error) bool {
	return errors.Is(err, errBusy) || hasCode(err, sqlite3.ErrBusy, sqlite3.ErrLocked)
}

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	var sqliteErr sqlite3.Error
	return errors.As(err, &sqliteErr) && slices.Contains(codes, sqliteErr.Code)
}
