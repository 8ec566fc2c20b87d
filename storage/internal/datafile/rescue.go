package datafile

import (
	"database/sql"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
)

// A recovery is a [Change] that is made from files, and so has no place in an outbox.
type recovery Step

func (r recovery) Apply(tx *sql.Tx) error { return r(tx) }
func (recovery) Subject() string          { return "" }

// recoverFrom copies what can be read of a damaged file, and fills its gaps from the daily
// backups. All of those are read, since one may be damaged too, or have been named by a wrong clock.
func (f *File) recoverFrom(damaged string) recovery {
	return func(tx *sql.Tx) error {
		if err := f.rescue(tx, damaged, ""); err != nil {
			return err
		}
		for _, backup := range f.dailyBackups() {
			if err := f.rescue(tx, backup, f.Passing); err != nil {
				return err
			}
		}
		return f.Mend(tx)
	}
}

// rescue adds every row that can still be read from the file at path, which it
// does not change. Rows already there are kept. It fails only if it cannot write.
func (s Schema) rescue(tx *sql.Tx, path, exceptTable string) error {
	h, _ := readHeader(path)
	// SQLite reads a truncated file only with writable_schema set beforehand.
	wreck := connect(inMemory + "?_writable_schema=1")
	defer wreck.Close()
	if _, err := wreck.Exec("ATTACH ? AS wreck", lookOnlyURI(path)); err != nil || !h.isOurs || h.version > len(s.Migrations) {
		return nil // there is nothing to rescue
	}
	rowIDs := sync.OnceValue(func() []int64 { return rowIDsIn(path, int(h.pageSize)) })
	if h.version < 1 || h.version == len(s.Migrations) {
		return s.copyTables(tx, wreck, exceptTable, rowIDs)
	}
	// Older rows go into tables of their own version, and through the migrations from there.
	old, migrated := Schema{Migrations: s.Migrations[:h.version]}, connect(inMemory)
	defer migrated.Close()
	fill := func(tx *sql.Tx) error { return old.copyTables(tx, wreck, exceptTable, rowIDs) }
	if err := inTransaction(migrated, old.migrate, fill, s.migrate); err != nil {
		return err
	}
	return s.copyTables(tx, migrated, exceptTable, rowIDs)
}

func (s Schema) copyTables(tx *sql.Tx, source *sql.DB, exceptTable string, rowIDs func() []int64) error {
	columns, err := s.Columns()
	for table, names := range columns {
		if err == nil && table != exceptTable {
			err = copyTable(tx, source, table, names, rowIDs)
		}
	}
	return err
}

// copyTable scans a table. A scan stops at a bad page, so it begins again at the next of rowIDs.
func copyTable(tx *sql.Tx, source *sql.DB, table string, columns []string, rowIDs func() []int64) error {
	names := strings.Join(columns, ", ")
	scan, err := source.Prepare(fmt.Sprintf("SELECT rowid, %s FROM %s WHERE rowid >= ? ORDER BY rowid", names, table))
	if err != nil {
		return nil // a table that cannot be read has nothing to rescue
	}
	defer scan.Close()
	insert, err := tx.Prepare(fmt.Sprintf("INSERT OR IGNORE INTO %s (%s) VALUES (?%s)", table, names, strings.Repeat(", ?", len(columns)-1)))
	if err != nil {
		return err
	}
	defer insert.Close()

	for at := int64(math.MinInt64); ; {
		rows, err := scan.Query(at)
		for err == nil && rows.Next() {
			values, _ := ScanValues(rows, 1+len(columns)) // any value fits
			if err := InsertUnlessGarbled(insert, values[1:]); err != nil {
				rows.Close()
				return err
			}
			id, _ := values[0].(int64)
			at = max(at, id)
		}
		if err == nil && rows.Err() == nil || at == math.MaxInt64 {
			return nil
		}
		next, _ := slices.BinarySearch(rowIDs(), at+1)
		if next == len(rowIDs()) {
			return nil
		}
		at = rowIDs()[next]
	}
}

// rowIDsIn returns, in order, the row IDs on every page of a file that looks like
// a table's leaf; see "B-tree Pages" in SQLite's description of its file format.
func rowIDsIn(path string, pageSize int) (ids []int64) {
	const tableLeaf, cellCountAt, cellsAt = 13, 3, 8
	data, _ := os.ReadFile(path) // what cannot be read holds no rows
	for page := range slices.Chunk(data, max(pageSize, 512)) {
		if len(page) < cellsAt || page[0] != tableLeaf {
			continue
		}
		for i := range min(int(binary.BigEndian.Uint16(page[cellCountAt:])), (len(page)-cellsAt)/2) {
			cell := page[min(int(binary.BigEndian.Uint16(page[cellsAt+2*i:])), len(page)):]
			_, afterSize := varint(cell)
			id, _ := varint(afterSize)
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// varint reads SQLite's kind: big-endian, seven bits a byte, and eight in the ninth.
func varint(data []byte) (value int64, rest []byte) {
	for i, b := range data {
		if i == 8 {
			return value<<8 | int64(b), data[9:]
		}
		if value = value<<7 | int64(b&0x7f); b < 0x80 {
			return value, data[i+1:]
		}
	}
	return value, nil
}
