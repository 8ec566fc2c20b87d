package storage

import "database/sql"

// spareReplayBytes is the room for replays that are neither a hero's nor starred.
const spareReplayBytes = 32 << 20

// isSpare is an SQL condition: that the replay with the ID ?1 may be dropped.
const isSpare = "NOT EXISTS (SELECT 1 FROM results WHERE results.id = ?1 AND (hero OR starred))"

// Replay returns the replay of a result, if it still has one. The replay of a
// starred result, or of one that ever made a Heroes List, is kept for good.
// The others share 32 MiB, and the oldest go first.
func (s *Store) Replay(id ResultID) ([]byte, bool) {
	found := readColumn[[]byte](s, "SELECT data FROM replays WHERE id = ?", id)
	if len(found) == 0 {
		return nil, false
	}
	return found[0], true
}

// Star puts a star on a result or takes it off. A replay that loses its star
// stays at least until the next is added, so a slip can be undone.
func (s *Store) Star(id ResultID, starred bool) { s.file.Write(newStar{id, starred}) }

type newStar struct {
	ID      ResultID
	Starred bool
}

func (newStar) Subject() string { return "" }

func (n newStar) Apply(tx *sql.Tx) error {
	if _, err := tx.Exec("UPDATE results SET starred = ? WHERE id = ?", n.Starred, n.ID); err != nil {
		return err
	}
	return markSpareReplay(tx, n.ID)
}

func markSpareReplay(tx *sql.Tx, id ResultID) error {
	_, err := tx.Exec("UPDATE replays SET spare = "+isSpare+" WHERE id = ?1", id)
	return err
}

func insertReplay(tx *sql.Tx, id ResultID, data []byte) error {
	if len(data) == 0 {
		return nil
	}
	_, err := tx.Exec("INSERT OR IGNORE INTO replays (id, spare, size, data) VALUES (?1, "+isSpare+", ?2, ?3)",
		id, len(data), data)
	return err
}

// markSpareReplays sets every replay's mark from its result, after the two have come from different files.
func markSpareReplays(tx *sql.Tx) error {
	_, err := tx.Exec(`UPDATE replays SET spare = NOT spare
		WHERE spare = EXISTS (SELECT 1 FROM results WHERE results.id = replays.id AND (hero OR starred))`)
	return err
}

// trimReplays drops the oldest spare replays until the rest fit their room.
func trimReplays(tx *sql.Tx, room int64) error {
	var used int64
	if err := tx.QueryRow("SELECT coalesce(sum(size), 0) FROM replays WHERE spare = 1").Scan(&used); err != nil {
		return err
	}
	for used > room {
		var freed int64
		err := tx.QueryRow(`DELETE FROM replays WHERE id = (SELECT min(id) FROM replays WHERE spare = 1)
			RETURNING size`).Scan(&freed)
		if err != nil {
			return err
		}
		used -= freed
	}
	return nil
}
