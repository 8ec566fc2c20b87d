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

func checkPages(tx *sql.Tx) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: its pages fail SQLite's check", errDamaged)
	}
	return nil
}

func checkTables(tx *sql.Tx) error {
	_, err := tx.Exec("SELECT 1 FROM settings, results, replays, saved_games LIMIT 0")
	return err
}
