package storage

import (
	"database/sql"
	"fmt"
)

// checkPagesIfSmall checks a database if that is too quick to notice. In a
// larger one, damage is found when a query meets it.
func checkPagesIfSmall(tx *sql.Tx) error {
	const smallPages = 512
	var pages int
	if err := tx.QueryRow("PRAGMA page_count").Scan(&pages); err != nil || pages > smallPages {
		return err
	}
	return checkPages(tx)
}

func checkPages(tx *sql.Tx) error { return runCheck(tx, "PRAGMA quick_check(1)") }

// checkIntegrity is slower than checkPages, since it holds each row against its indexes.
func checkIntegrity(tx *sql.Tx) error { return runCheck(tx, "PRAGMA integrity_check(1)") }

func runCheck(tx *sql.Tx, pragma string) error {
	var verdict string
	if err := tx.QueryRow(pragma).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: its pages fail SQLite's check", errDamaged)
	}
	return nil
}

func checkTables(tx *sql.Tx) error {
	for _, m := range append([]tableMerge{{table: "settings", columns: "key, value"}}, merges...) {
		if _, err := tx.Exec(fmt.Sprintf("SELECT rowid, %s FROM %s LIMIT 0", m.columns, m.table)); err != nil {
			return err
		}
	}
	return nil
}
