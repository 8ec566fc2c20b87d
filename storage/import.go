package storage

import (
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"slices"
	"time"
)

// Import is a game from another program's file.
type Import struct {
	List   List
	Result Result
	// Checksum is that of the file, and tells a game that is there already.
	Checksum [sha256.Size]byte
	// FileDate stands in for a Result.When that is zero.
	FileDate time.Time
}

// id is made of the file alone, so that no import and no restore adds a game twice. It grows with the day
// of play and lies below the ID of any game played here, so the replays of old imports are the first to go.
func (g Import) id() ResultID {
	const lastDay = 1<<16 - 1
	year, month, date := g.Result.When.Date() // as the file has it, whatever the time zone is here
	day := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	return ResultID(min(max(day, 1), lastDay)<<checksumBits | checksumInID(g.Checksum))
}

// checksumBits is how much of an import's ID, from its low end, is its checksum.
const checksumBits = 44

func checksumInID(checksum [sha256.Size]byte) int64 {
	return int64(binary.BigEndian.Uint64(checksum[:]) >> (64 - checksumBits))
}

// ImportedFiles returns a test of whether the file with a checksum has been imported by now.
func (s *Store) ImportedFiles() (has func(checksum [sha256.Size]byte) bool) {
	known := readColumn[int64](s, "SELECT id & ? AS checksum FROM results WHERE imported ORDER BY checksum", int64(1)<<checksumBits-1)
	return func(checksum [sha256.Size]byte) bool {
		_, found := slices.BinarySearch(known, checksumInID(checksum))
		return found
	}
}

// Import adds games to the history in one transaction, and returns how many were new to it. They are marked
// Imported and Unranked. Unlike other writes it fails if the file cannot be written: the games are safe in their files.
func (s *Store) Import(games []Import) (added int, err error) {
	if len(games) == 0 {
		return 0, nil
	}
	err = s.file.Commit(func(tx *sql.Tx) error {
		added = 0
		for _, game := range games {
			isNew, err := game.insert(tx)
			if err != nil {
				return err
			}
			if isNew {
				added++
			}
		}
		return trimReplays(tx, s.spareBytes)
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func (g Import) insert(tx *sql.Tx) (isNew bool, err error) {
	row := resultRow{Result: g.Result, Game: g.List.Game, Board: g.List.Board, Measured: true}
	row.ID, row.Imported, row.Unranked, row.Starred = g.id(), true, true, false
	if row.When.IsZero() {
		row.When = g.FileDate
	}
	inserted, err := tx.Exec(insertResult, row.fields()...)
	if err != nil {
		return false, err
	}
	if rows, err := inserted.RowsAffected(); err != nil || rows == 0 {
		return false, err
	}
	return true, insertReplay(tx, row.ID, row.Replay)
}
