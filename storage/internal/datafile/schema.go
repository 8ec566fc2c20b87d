package datafile

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// applicationID tells our files from other SQLite files. It spells "RECS".
const applicationID = 0x52454353

// Schema describes the tables.
type Schema struct {
	// Migrations[n] takes a file from version n to n+1.
	Migrations []string
	// Permanent is the table whose rows are never deleted. No backup is given up for one that lacks any.
	Permanent string
	// Valued is a table whose rows are worth a backup too, though they may be deleted.
	Valued string
	// ValuedKeys selects a text that names each of its rows, and DeletedKeys that of each row that was deleted.
	ValuedKeys, DeletedKeys string
	// Passing is the table whose rows go out of date, and so are not recovered from backups.
	Passing string
}

// versionOf returns the version of a database that this schema can use, which is 0 for a blank one.
func (s Schema) versionOf(tx *sql.Tx) (int, error) {
	var id, version, objects int
	err := tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	switch {
	case err != nil, id == 0 && version == 0 && objects == 0:
		return 0, err
	case id != applicationID || version < 1:
		return 0, fmt.Errorf("%w: it is not a Recess database", errDamaged)
	case version > len(s.Migrations):
		return 0, ErrNewer
	}
	return version, nil
}

func (s Schema) refuseNewer(tx *sql.Tx) error {
	_, err := s.versionOf(tx)
	return err
}

// migrate brings a database up to date. It writes nothing to one that is.
func (s Schema) migrate(tx *sql.Tx) error {
	version, err := s.versionOf(tx)
	if err != nil || version == len(s.Migrations) {
		return err
	}
	for ; version < len(s.Migrations); version++ {
		_, err := tx.Exec(s.Migrations[version])
		// Each works on any sound file of its version, so only the contents can make it wrong.
		if hasCode(err, sqlite3.ErrError, sqlite3.ErrConstraint, sqlite3.ErrMismatch) {
			err = fmt.Errorf("%w: %w", errDamaged, err)
		}
		if err != nil {
			return fmt.Errorf("migrating to version %d: %w", version+1, err)
		}
	}
	return s.stamp(tx)
}

func (s Schema) stamp(tx *sql.Tx) error {
	_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(s.Migrations)))
	return err
}

// Columns returns the columns that the migrations give each table.
func (s Schema) Columns() (map[string][]string, error) {
	columns := map[string][]string{}
	return columns, transact(inMemory, s.migrate, func(tx *sql.Tx) error {
		all, err := Collect(tx, func(rows *sql.Rows, names *[2]string) error { return rows.Scan(&names[0], &names[1]) },
			"SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' ORDER BY c.cid")
		for _, names := range all {
			columns[names[0]] = append(columns[names[0]], names[1])
		}
		return err
	})
}

// checkAll holds the tables against the schema, and each row against its indexes.
func (s Schema) checkAll(ctx context.Context) Step {
	return func(tx *sql.Tx) error {
		columns, err := s.Columns()
		for table, names := range columns {
			if _, err := tx.Exec(fmt.Sprintf("SELECT rowid, %s FROM %s LIMIT 0", strings.Join(names, ", "), table)); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
		return runCheck(ctx, tx, "PRAGMA integrity_check(1)")
	}
}

// checkPagesIfSmall checks a database if that is too quick to notice. In a
// larger one, damage is found when a query meets it.
func checkPagesIfSmall(tx *sql.Tx) error {
	const smallPages = 512
	var pages int
	if err := tx.QueryRow("PRAGMA page_count").Scan(&pages); err != nil || pages > smallPages {
		return err
	}
	return runCheck(context.Background(), tx, "PRAGMA quick_check(1)")
}

func runCheck(ctx context.Context, tx *sql.Tx, pragma string) error {
	var verdict string
	if err := tx.QueryRowContext(ctx, pragma).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: its pages fail SQLite's check", errDamaged)
}
