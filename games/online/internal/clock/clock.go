// Package clock gives rooms and clients their time, so that tests can step them without waiting.
package clock

import (
	"slices"
	"sync"
	"time"
)

// Clock tells the time and makes calls later.
type Clock interface {
	Now() time.Time
	// After makes one call once the delay has passed. The call may still come just after cancel.
	After(delay time.Duration, call func()) (cancel func())
	// Work does a job in the background, and then calls done.
	Work(job, done func())
}

// Real is the machine's monotonic clock.
type Real struct{}

// Now implements Clock.
func (Real) Now() time.Time { return time.Now() }

// After implements Clock.
func (Real) After(delay time.Duration, call func()) func() {
	timer := time.AfterFunc(delay, call)
	return func() { timer.Stop() }
}

// Work implements Clock.
func (Real) Work(job, done func()) {
	go func() {
		job()
		done()
	}()
}

// Manual moves only when told to. Its zero value is ready to use.
type Manual struct {
	mu      sync.Mutex
	now     time.Time
	waiting []*appointment // soonest first
}

type appointment struct {
	due  time.Time
	call func()
}

// Now implements Clock.
func (m *Manual) Now() time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.now
}

// After implements Clock.
func (m *Manual) After(delay time.Duration, call func()) func() {
	m.mu.Lock()
	defer m.mu.Unlock()
	a := &appointment{m.now.Add(delay), call}
	m.waiting = append(m.waiting, a)
	slices.SortStableFunc(m.waiting, func(a, b *appointment) int { return a.due.Compare(b.due) })
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.waiting = slices.DeleteFunc(m.waiting, func(other *appointment) bool { return other == a })
	}
}

// Work implements Clock. The job takes no time.
func (m *Manual) Work(job, done func()) {
	m.After(0, func() {
		job()
		done()
	})
}

// Advance lets time pass, and makes each call at the time that it is due.
func (m *Manual) Advance(by time.Duration) {
	end := m.Now().Add(by)
	for call := m.next(end); call != nil; call = m.next(end) {
		call()
	}
}

// Skip lets time pass with no call made, as it does for a machine that sleeps.
func (m *Manual) Skip(by time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.now = m.now.Add(by)
}

func (m *Manual) next(end time.Time) func() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.waiting) == 0 || m.waiting[0].due.After(end) {
		m.now = end
		return nil
	}
	first := m.waiting[0]
	m.waiting = m.waiting[1:]
	if first.due.After(m.now) {
		m.now = first.due
	}
	return first.call
}
