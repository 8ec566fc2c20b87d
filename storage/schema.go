package storage

import (
	"database/sql"
	"fmt"
)

// applicationID tells our files from other SQLite files. It spells "RECS".
const applicationID = 0x52454353

// A schema is a list of migrations: entry n takes a file from version n to n+1.
type schema []string

// migrations may only grow: a released entry has already run on players' files.
var migrations = schema{
	`CREATE TABLE settings (
		key   TEXT PRIMARY KEY,
		value TEXT NOT NULL
	) STRICT;

	CREATE TABLE results (
		id        INTEGER PRIMARY KEY,
		game      TEXT NOT NULL,
		board     TEXT NOT NULL,
		name      TEXT NOT NULL,
		levels    INTEGER NOT NULL,
		points    INTEGER NOT NULL,
		time_ns   INTEGER NOT NULL,
		played_ns INTEGER NOT NULL,
		listed    INTEGER NOT NULL,

		lost        INTEGER NOT NULL DEFAULT 0,
		game_over   INTEGER NOT NULL DEFAULT 0,
		unranked    INTEGER NOT NULL DEFAULT 0,
		bbbv        INTEGER NOT NULL DEFAULT 0,
		solved_bbbv INTEGER NOT NULL DEFAULT 0,
		clicks      INTEGER NOT NULL DEFAULT 0,
		hero        INTEGER NOT NULL DEFAULT 0,
		starred     INTEGER NOT NULL DEFAULT 0
	) STRICT;

	CREATE TABLE replays (
		id    INTEGER PRIMARY KEY,
		spare INTEGER NOT NULL,
		size  INTEGER NOT NULL,
		data  BLOB NOT NULL
	) STRICT;

	CREATE TABLE saved_games (
		game  TEXT NOT NULL,
		owner TEXT NOT NULL,
		stamp INTEGER NOT NULL,
		data  BLOB NOT NULL,
		PRIMARY KEY (game, owner)
	) STRICT;

	CREATE INDEX spare_replays ON replays (id, size) WHERE spare = 1;
	CREATE INDEX results_by_date
		ON results (game, board, played_ns, id, lost, game_over, unranked, levels, points, time_ns, bbbv, clicks);
	CREATE INDEX results_by_time
		ON results (game, board, time_ns, played_ns) WHERE listed = 1;
	CREATE INDEX results_by_points
		ON results (game, board, points DESC, time_ns, played_ns) WHERE listed = 1;
	CREATE INDEX results_by_levels
		ON results (game, board, levels DESC, points DESC, time_ns, played_ns) WHERE listed = 1;`,
}

// versionOf returns the version of a database that this schema can use, which
// is 0 for a blank one.
func (s schema) versionOf(tx *sql.Tx) (int, error) {
	var id, version, objects int
	err := tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && version == 0 && objects == 0:
		return 0, nil
	case id != applicationID || version < 1:
		return 0, fmt.Errorf("%w: it is not a Recess database", errDamaged)
	case version > len(s):
		return 0, errNewer
	}
	return version, nil
}

// migrate brings a database up to date. It writes nothing to one that is.
func (s schema) migrate(tx *sql.Tx) error {
	version, err := s.versionOf(tx)
	if err != nil || version == len(s) {
		return err
	}
	for ; version < len(s); version++ {
		if _, err := tx.Exec(s[version]); err != nil {
			return fmt.Errorf("migrating to version %d: %w", version+1, err)
		}
	}
	return s.stamp(tx)
}

func (s schema) stamp(tx *sql.Tx) error {
	_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(s)))
	return err
}
