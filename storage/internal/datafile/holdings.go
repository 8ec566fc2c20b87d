package datafile

import (
	"cmp"
	"database/sql"
	"slices"
)

// Holdings are the rows of a database that are worth a backup. Each list is sorted.
type Holdings struct {
	permanent       []int64
	valued, deleted []string
}

// Lack counts the rows of a backup that a database neither has nor has deleted.
type Lack struct{ Permanent, Valued int }

func (l Lack) rows() int { return l.Permanent + l.Valued }

// Unrestored returns the daily backup with the most rows that the file lacks.
func (f *File) Unrestored() (path string, most Lack) {
	var held Holdings
	if backups := f.dailyBackups(); len(backups) > 0 && f.Read(f.readHoldings(&held)) == nil {
		for _, backup := range backups {
			if lack, _ := f.lackOf(backup, held); lack.rows() > most.rows() {
				path, most = backup, lack
			}
		}
	}
	return path, most
}

// isCovered reports whether a backup can go. One of ours that cannot be read to its end might hold anything.
func (s Schema) isCovered(backup string, held Holdings) bool {
	h, _ := readHeader(backup)
	lack, err := s.lackOf(backup, held)
	return !h.isOurs || lack.rows() == 0 && err == nil
}

func (s Schema) lackOf(backup string, held Holdings) (Lack, error) {
	var there Holdings
	err := transact(lookOnlyURI(backup), s.refuseNewer, s.readHoldings(&there))
	return Lack{len(without(there.permanent, held.permanent)), len(without(without(there.valued, held.valued), held.deleted))}, err
}

func without[T cmp.Ordered](all, sorted []T) []T {
	return slices.DeleteFunc(all, func(one T) bool { _, found := slices.BinarySearch(sorted, one); return found })
}

func (s Schema) readHoldings(h *Holdings) Step {
	return func(tx *sql.Tx) (err error) {
		if h.permanent, err = Collect(tx, ScanColumn[int64], "SELECT rowid FROM "+s.Permanent+" ORDER BY rowid"); err != nil {
			return err
		}
		var hasValued bool // an older version has no such table
		if err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ?)", s.Valued).Scan(&hasValued); err != nil || !hasValued {
			return err
		}
		if h.valued, err = Collect(tx, ScanColumn[string], s.ValuedKeys+" ORDER BY 1"); err != nil {
			return err
		}
		h.deleted, err = Collect(tx, ScanColumn[string], s.DeletedKeys+" ORDER BY 1")
		return err
	}
}
