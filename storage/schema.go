package storage

// migrations[n] takes a file from version n to n+1. The list may only grow: a
// released entry has already run on players' files.
var migrations = []string{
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

	`ALTER TABLE results ADD COLUMN slot TEXT NOT NULL DEFAULT '';
	ALTER TABLE results ADD COLUMN no_flags INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE results ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE results ADD COLUMN measured INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE results ADD COLUMN brief TEXT AS
		(printf('%x %x %x %x %x %x %x %x %x ', lost, game_over, unranked, played_ns, time_ns, bbbv, clicks, points, levels));

	DROP INDEX results_by_date;
	CREATE INDEX results_by_date ON results (game, board, played_ns, id, lost, unranked, game_over, time_ns, bbbv, clicks,
		points, levels, no_flags, imported, starred, solved_bbbv, brief);
	CREATE INDEX results_by_bbbv
		ON results (game, board, bbbv, time_ns, played_ns, unranked, no_flags, imported) WHERE NOT lost;
	CREATE INDEX results_without_flags ON results (game, board, time_ns, played_ns) WHERE listed = 1 AND no_flags;
	CREATE INDEX results_to_measure ON results (game) WHERE NOT measured;

	CREATE TABLE items (
		shelf      TEXT NOT NULL,
		key        TEXT NOT NULL,
		merit      INTEGER NOT NULL,
		changed_ns INTEGER NOT NULL,
		data       BLOB NOT NULL,
		PRIMARY KEY (shelf, key)
	) STRICT;

	ALTER TABLE saved_games RENAME TO unslotted_games;
	CREATE TABLE saved_games (
		game  TEXT NOT NULL,
		slot  TEXT NOT NULL DEFAULT '',
		owner TEXT NOT NULL,
		stamp INTEGER NOT NULL,
		data  BLOB NOT NULL,
		PRIMARY KEY (game, slot, owner)
	) STRICT;
	INSERT OR IGNORE INTO saved_games (game, owner, stamp, data) SELECT game, owner, stamp, data FROM unslotted_games;
	DROP TABLE unslotted_games;`,
}
