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
// One with results or items that the store lacks is kept besides: see [Store.FindMissing].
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

// Missing is what an automatic backup has and the store lacks. Items that were removed do not count.
type Missing struct {
	// Backup is its path, for [Store.Restore]. It is empty if nothing is missing.
	Backup         string
	Results, Items int
}

// FindMissing looks for the automatic backup with the most that the store lacks,
// as when its file was deleted. Once it has found none, it is quick.
func (s *Store) FindMissing() Missing {
	var oldest ResultID
	for _, id := range readColumn[ResultID](s, "SELECT id FROM results ORDER BY id LIMIT 1") {
		oldest = id
	}
	b := &s.backups
	b.mu.Lock()
	isComplete := oldest != 0 && oldest == b.completeFrom
	b.mu.Unlock()
	if isComplete {
		return Missing{}
	}
	backup, lack := s.file.Unrestored()
	if backup == "" {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.completeFrom = oldest
	}
	return Missing{Backup: backup, Results: lack.Permanent, Items: lack.Valued}
}
