package storage

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/mattn/go-sqlite3"
)

// runOnStandIn does in memory the work that failed on the file with fileErr.
func (s *Store) runOnStandIn(fileErr error, work step) {
	if s.standIn != nil && inTransaction(s.standIn, work) == nil {
		return
	}
	path, schema := s.file.path, s.file.schema
	changes := s.unsavedAnd(work)
	migrate := []step{schema.migrate}

	// From the quickest way to the surest: the file's pages, its rows, nothing.
	if !errors.Is(fileErr, errNewer) {
		if !isDamage(fileErr) && !hasJournal(path) && s.startStandIn(path, migrate, changes) {
			return
		}
		if s.startStandIn("", []step{schema.migrate, s.file.recoverFrom(path)}, changes) {
			return
		}
	}
	s.startStandIn("", migrate, changes)
}

// startStandIn makes a database in memory: a copy of the file at path, if one
// is named, with setUp and then changes run on it. It reports success.
func (s *Store) startStandIn(path string, setUp, changes []step) bool {
	db, err := connect(inMemory)
	if err != nil {
		return false
	}
	if path != "" {
		err = copyPages(db, path)
	}
	if err != nil || inTransaction(db, slices.Concat(setUp, changes)...) != nil {
		db.Close()
		return false
	}
	s.dropStandIn()
	s.standIn = db
	return true
}

func (s *Store) dropStandIn() {
	if s.standIn != nil {
		s.standIn.Close()
		s.standIn = nil
	}
}

func copyPages(target *sql.DB, path string) error {
	source, err := connect(lookOnlyURI(path))
	if err != nil {
		return err
	}
	defer source.Close()
	return copyDatabase(target, source)
}

func copyDatabase(target, source *sql.DB) error {
	return withDriver(source, func(from *sqlite3.SQLiteConn) error {
		return withDriver(target, func(to *sqlite3.SQLiteConn) error {
			backup, err := to.Backup("main", from, "main")
			if err != nil {
				return err
			}
			const allPages = -1
			_, err = backup.Step(allPages)
			return errors.Join(err, backup.Finish())
		})
	})
}

func withDriver(db *sql.DB, use func(*sqlite3.SQLiteConn) error) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error { return use(driver.(*sqlite3.SQLiteConn)) })
}
