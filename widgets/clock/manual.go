package clock

import (
	"slices"
	"time"
)

// Manual is a Clock that moves only when told to. Its zero value is ready to use.
type Manual struct {
	passed  time.Duration
	waiting []*appointment
}

type appointment struct {
	due     time.Duration
	repeats bool
	call    func()
}

// Now implements Clock.
func (m *Manual) Now() time.Time {
	return time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC).Add(m.passed)
}

// After implements Clock.
func (m *Manual) After(delay time.Duration, call func()) Cancel {
	return m.add(&appointment{due: m.passed + delay, call: call})
}

// EachFrame implements Clock.
func (m *Manual) EachFrame(call func()) Cancel {
	return m.add(&appointment{repeats: true, call: call})
}

// Work implements Clock. The job runs in the next frame.
func (m *Manual) Work(job, done func()) Cancel {
	return m.After(0, func() {
		job()
		done()
	})
}

func (m *Manual) add(a *appointment) Cancel {
	m.waiting = append(m.waiting, a)
	return func() { m.remove(a) }
}

func (m *Manual) remove(a *appointment) {
	m.waiting = slices.DeleteFunc(m.waiting, func(other *appointment) bool { return other == a })
}

// Frame moves the time on by interval, then makes the calls of one frame and those that have come due.
func (m *Manual) Frame(interval time.Duration) {
	m.passed += interval
	for _, a := range slices.Clone(m.waiting) {
		if a.due > m.passed || !slices.Contains(m.waiting, a) {
			continue
		}
		if !a.repeats {
			m.remove(a)
		}
		a.call()
	}
}

// Waiting counts the calls that are still to be made. At zero, nothing will happen by itself.
func (m *Manual) Waiting() int { return len(m.waiting) }
