// Package records is the store as the UI thread uses it: no call waits for a lock or a file.
//
// Settings, shelves and saved games are answered from memory. All else is an errand, which
// runs off the UI thread after those before it, and so sees what they wrote.
package records

import (
	"sync"
	"sync/atomic"

	"recess/storage"
	"recess/widgets/clock"
)

// Store is used on the UI thread.
type Store struct {
	disk  *storage.Store
	clock clock.Clock
	// used follows each errand, after which the disk may have a trouble to report.
	used func()

	shelves map[string]*Shelf
	// taken holds the saved games that were loaded, until their screens resume them.
	taken map[Slot][]byte

	// working is held through an errand, and mu only for a look at the queues.
	working, mu       sync.Mutex
	waiting, finished []errand
}

type errand struct {
	job  func(*storage.Store)
	done func()
}

// New puts a store behind errands. used is called on the UI thread after each.
func New(disk *storage.Store, c clock.Clock, used func()) *Store {
	return &Store{disk: disk, clock: c, used: used, shelves: map[string]*Shelf{}, taken: map[Slot][]byte{}}
}

// Setting implements prefs.Store.
func (s *Store) Setting(key string) (string, bool) { return s.disk.Setting(key) }

// SetSetting implements prefs.Store.
func (s *Store) SetSetting(key, value string) {
	if save, changed := s.disk.ChangeSetting(key, value); changed {
		s.Write(func(*storage.Store) { save() })
	}
}

// Write has a change made, at the latest by Finish.
func (s *Store) Write(change func(*storage.Store)) { s.send(errand{change, func() {}}) }

// Ask runs a query, and gives its result to answer on the UI thread. Cancelling drops both, if it is not too late.
func Ask[T any](s *Store, query func(*storage.Store) T, answer func(T)) clock.Cancel {
	var (
		result    T
		cancelled atomic.Bool
	)
	s.send(errand{
		job: func(disk *storage.Store) {
			if !cancelled.Load() {
				result = query(disk)
			}
		},
		done: func() {
			if !cancelled.Load() {
				answer(result)
			}
		},
	})
	return func() { cancelled.Store(true) }
}

// Then makes a call on the UI thread once the errands so far have been answered.
func (s *Store) Then(call func()) clock.Cancel {
	return Ask(s, func(*storage.Store) struct{} { return struct{}{} }, func(struct{}) { call() })
}

func (s *Store) send(e errand) {
	s.push(&s.waiting, e)
	s.clock.Work(func() { s.runNext() }, func() { s.answerAll() })
}

func (s *Store) runNext() (ran bool) {
	s.working.Lock()
	defer s.working.Unlock()
	e, ok := s.pop(&s.waiting)
	if ok {
		e.job(s.disk)
		s.push(&s.finished, e)
	}
	return ok
}

func (s *Store) answerAll() (answered bool) {
	for e, ok := s.pop(&s.finished); ok; e, ok = s.pop(&s.finished) {
		e.done()
		s.used()
		answered = true
	}
	return answered
}

func (s *Store) push(queue *[]errand, e errand) {
	s.mu.Lock()
	defer s.mu.Unlock()
	*queue = append(*queue, e)
}

func (s *Store) pop(queue *[]errand) (first errand, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(*queue) == 0 {
		return errand{}, false
	}
	first, (*queue)[0] = (*queue)[0], errand{}
	*queue = (*queue)[1:]
	return first, true
}

// Finish runs the errands that wait, and answers none. It is for when the window has gone, on any goroutine.
func (s *Store) Finish() {
	for more := true; more; {
		more = s.runNext()
	}
}

// Settle runs and answers errands until there are none. It waits, so it is for before the window shows.
func (s *Store) Settle() {
	for more := true; more; {
		s.Finish()
		more = s.answerAll()
	}
}
