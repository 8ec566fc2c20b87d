// Package clock is the only source of time for widgets and screens, so that tests can drive them without waiting.
package clock

import (
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
)

// Cancel stops a call that a Clock has been asked to make. It is safe to use more than once.
type Cancel func()

// Clock tells the time and makes calls on the UI thread.
type Clock interface {
	Now() time.Time
	// After makes one call, once the delay has passed.
	After(delay time.Duration, call func()) Cancel
	// EachFrame makes a call before each frame is painted.
	EachFrame(call func()) Cancel
	// Work runs a job off the UI thread, and then calls done. Cancelling drops done, and leaves the job to end.
	Work(job, done func()) Cancel
}

// Real is the running app's Clock. Its times are monotonic.
type Real struct{}

// Now implements Clock.
func (Real) Now() time.Time { return time.Now() }

// After implements Clock.
func (Real) After(delay time.Duration, call func()) Cancel {
	cancelled := false // the timer may have fired, with its call still queued for the UI thread
	timer := time.AfterFunc(delay, func() {
		onUIThread(func() {
			if !cancelled {
				call()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// EachFrame implements Clock. An animation is Fyne's one hook between input and paint.
func (Real) EachFrame(call func()) Cancel {
	animation := &fyne.Animation{
		Duration:    time.Hour,
		RepeatCount: fyne.AnimationRepeatForever,
		Tick:        func(float32) { call() },
	}
	animation.Start()
	return animation.Stop
}

// Work implements Clock.
func (Real) Work(job, done func()) Cancel {
	cancelled := false
	go func() {
		job()
		onUIThread(func() {
			if !cancelled {
				done()
			}
		})
	}()
	return func() { cancelled = true }
}

// onUIThread is fyne.Do, except that it waits while there is no UI thread. Once the window has closed, and on a phone
// before it opens, fyne.Do makes the call on the spot, where it would race with the last save or the first layout.
func onUIThread(call func()) {
	fyne.Do(func() {
		var onTheSpot atomic.Bool
		fyne.Do(func() { onTheSpot.Store(true) }) // a running UI thread gets to this only later
		if onTheSpot.Load() {
			time.AfterFunc(time.Second/60, func() { onUIThread(call) })
		} else {
			call()
		}
	})
}
