package datafile

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	partialPrefix = "partial-"
	keptBackups   = 4
)

// A daily backup is named by its day, so that names sort by age.
var dailyName = regexp.MustCompile(`^recess-\d{4}-\d\d-\d\d(_\d+)?\.db$`)

func (f *File) backupDir() string { return filepath.Join(f.dir, "backups") }

// dailyBackups returns their paths, newest first.
func (f *File) dailyBackups() (paths []string) {
	entries, _ := os.ReadDir(f.backupDir()) // no folder, no backups
	for _, entry := range slices.Backward(entries) {
		if f.dir != "" && dailyName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(f.backupDir(), entry.Name()))
		}
	}
	return paths
}

// BackUpDaily renews a day's backup, and reports false if there is nothing to back up yet.
// It gives up quietly: a failing disk is reported when data is at risk, and the older backups stay.
func (f *File) BackUpDaily(now time.Time) (hasRows bool) {
	err := f.Read(func(tx *sql.Tx) error {
		if err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM " + f.Permanent + ")").Scan(&hasRows); err != nil || hasRows {
			return err
		}
		return tx.QueryRow("SELECT EXISTS (SELECT 1 FROM " + f.Valued + ")").Scan(&hasRows)
	})
	if !hasRows || err != nil {
		return hasRows
	}
	held, err := f.BackUpAs(context.Background(), "recess-"+now.Format(time.DateOnly))
	if err != nil {
		return true
	}
	all := f.dailyBackups()
	for _, old := range all[min(keptBackups, len(all)):] {
		if f.isCovered(old, held) {
			_ = os.Remove(old)
		}
	}
	// A process that was killed may have left a part of a backup.
	entries, _ := os.ReadDir(f.backupDir())
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), partialPrefix) && now.Sub(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(f.backupDir(), entry.Name()))
		}
	}
	return true
}

// BackUpAs puts a checked copy among the backups, and returns what it holds.
// If the backup of that name holds a row that the copy lacks, the copy gets a number after its name.
func (f *File) BackUpAs(ctx context.Context, name string) (held Holdings, err error) {
	if f.path == "" {
		return held, errNoFolder
	}
	if err := os.MkdirAll(f.backupDir(), 0o700); err != nil {
		return held, err
	}
	partial := filepath.Join(f.backupDir(), partialPrefix+f.Name+"-"+name)
	defer removeFamily(partial)
	if err := f.Snapshot(ctx, partial); err != nil {
		return held, err
	}
	if err := Look(partial, f.readHoldings(&held)); err != nil {
		return held, err
	}
	unlock, err := f.lock(f.Patience) // or another process might renew it after the check
	if err != nil {
		return held, err
	}
	defer unlock()
	path := filepath.Join(f.backupDir(), name+".db")
	for n := 2; !f.isCovered(path, held); n++ {
		path = filepath.Join(f.backupDir(), fmt.Sprintf("%s_%d.db", name, n))
	}
	return held, publish(partial, path)
}

// Snapshot copies the data to path, and checks the copy through and through.
// If that finds damage, the file is recovered before the error is returned.
func (f *File) Snapshot(ctx context.Context, path string) error {
	removeFamily(path)
	err := f.copyTo(ctx, path)
	if err == nil {
		err = f.Verify(ctx, path)
	}
	if IsDamage(err) {
		f.mu.Lock()
		f.dropMemoryCopy() // it may be a copy of the damaged pages
		f.mu.Unlock()
		_ = f.Read(f.checkAll(context.Background()))
	}
	return err
}

func (f *File) copyTo(ctx context.Context, path string) error {
	readErr := f.Read(f.refuseNewer)
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.memoryCopy != nil && (readErr != nil || len(f.unsaved) > 0) {
		_, err := f.memoryCopy.ExecContext(ctx, "VACUUM INTO ?", fileURI(path, "vfs="+diskVFS))
		return err
	}
	if unlock, err := f.lock(f.Patience); err == nil { // or else the check finds a copy that is torn
		defer unlock()
	}
	return copyFamily(f.path, path)
}
