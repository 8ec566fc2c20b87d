package storage

import (
	"sync"
	"time"
)

// backupInterval is the least time between two renewals of a day's backup.
const backupInterval = 10 * time.Minute

type backupSchedule struct {
	underWay sync.WaitGroup

	mu   sync.Mutex
	on   bool
	last time.Time
	// completeFrom was the oldest result when the store last had all that its backups have.
	completeFrom ResultID
}

// KeepBackups turns on automatic backups, which a damaged file is recovered
// from. They are made in the background, now and after results or items are added: one
// for each of the last four days of play, renewed at most every ten minutes.
// One with results that the store lacks is kept besides: see [Store.MissingResults].
func (s *Store) KeepBackups() {
	s.backups.mu.Lock()
	s.backups.on = true
	s.backups.mu.Unlock()
	s.backUpIfDue(time.Now())
}

func (s *Store) backUpIfDue(now time.Time) {
	b := &s.backups
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.on || now.Sub(b.last).Abs() < backupInterval {
		return
	}
	b.last = now
	b.underWay.Add(1)
	go func() {
		defer b.underWay.Done()
		if hasRows := s.file.BackUpDaily(now); !hasRows {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.last = time.Time{} // the first result or item is backed up at once
		}
	}()
}

// MissingResults looks for results that the automatic backups have and the store
// lacks, as when its file was deleted. It returns the path of the backup with the
// most, for [Store.Restore], and their number. Once it has found none, it is quick.
func (s *Store) MissingResults() (backup string, results int) {
	var oldest ResultID
	for _, id := range readColumn[ResultID](s, "SELECT id FROM results ORDER BY id LIMIT 1") {
		oldest = id
	}
	b := &s.backups
	b.mu.Lock()
	isComplete := oldest != 0 && oldest == b.completeFrom
	b.mu.Unlock()
	if isComplete {
		return "", 0
	}
	if backup, results = s.file.Unrestored(); results == 0 {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.completeFrom = oldest
	}
	return backup, results
}
