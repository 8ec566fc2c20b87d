// Package handset is all that Recess asks of a phone's system. Any call may fail, and the games go on without it.
package handset

import (
	"errors"
	"io"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"recess/widgets/clock"
)

// System is a phone's system. Package native has the real ones.
type System interface {
	// Vibrate, HasFocus and SetLock may be slow, and are called off the UI thread.
	Vibrate(Pulse) error
	// HasFocus is false under the notification shade, and while the other half of a split screen is in use.
	HasFocus() (bool, error)
	SetLock(lock Lock, held bool) error
	// The pickers answer on any thread. With neither a stream nor an error, the player has cancelled.
	PickToRead(answer func(fyne.URIReadCloser, error))
	PickToWrite(name string, answer func(fyne.URIWriteCloser, error))
}

// Pulse is a vibration, by its length.
type Pulse time.Duration

// The pulses.
const (
	Flag  = Pulse(15 * time.Millisecond)
	Hit   = Pulse(40 * time.Millisecond)
	Crash = Pulse(90 * time.Millisecond)
)

// Lock keeps a phone from saving power in one way.
type Lock uint8

// The locks.
const (
	// Awake keeps the screen on.
	Awake Lock = iota
	// Multicast lets in the questions of those who look for a room.
	Multicast
	locks
)

// focusInterval is how often a running game asks for the focus, of which Fyne tells nothing on Android.
const focusInterval = 200 * time.Millisecond

// Handset is used on the UI thread, and never waits for its system. Without a system it has no pickers,
// and its other methods do nothing.
type Handset struct {
	system System
	clock  clock.Clock

	claims [locks]int
	// asked is what the system was last told, whether or not that worked.
	asked [locks]bool
	// telling is whether such a call is under way. The next waits for it, so that the last word stands.
	telling bool
	away    bool
}

// New takes a nil system anywhere but on a phone.
func New(system System, c clock.Clock) *Handset { return &Handset{system: system, clock: c} }

// Vibrate gives one pulse.
func (h *Handset) Vibrate(pulse Pulse) {
	if h.system != nil {
		h.clock.Work(func() { _ = h.system.Vibrate(pulse) }, func() {})
	}
}

// Claim holds a lock until every claim on it is released. To release twice is harmless.
func (h *Handset) Claim(lock Lock) (release func()) {
	h.claims[lock]++
	h.tellLocks()
	return sync.OnceFunc(func() {
		h.claims[lock]--
		h.tellLocks()
	})
}

// SetAway lets the screen sleep while another app is in front.
func (h *Handset) SetAway(away bool) {
	h.away = away
	h.tellLocks()
}

func (h *Handset) tellLocks() {
	for lock := range locks {
		wanted := h.claims[lock] > 0 && (lock != Awake || !h.away)
		if h.system == nil || h.telling || wanted == h.asked[lock] {
			continue
		}
		h.telling, h.asked[lock] = true, wanted
		h.clock.Work(func() { _ = h.system.SetLock(lock, wanted) }, func() {
			h.telling = false
			h.tellLocks()
		})
	}
}

// WatchFocus tells of a focus that is lost while playing reports true, and of its return.
// It ends if the system has no such notion.
func (h *Handset) WatchFocus(playing func() bool, changed func(hasFocus bool)) {
	had := true
	var look func()
	look = func() {
		if h.away || had && !playing() {
			h.clock.After(focusInterval, look)
			return
		}
		var (
			has bool
			err error
		)
		h.clock.Work(func() { has, err = h.system.HasFocus() }, func() {
			if err == nil && has != had {
				had = has
				changed(has)
			}
			if !errors.Is(err, errors.ErrUnsupported) {
				h.clock.After(focusInterval, look)
			}
		})
	}
	if h.system != nil {
		h.clock.After(focusInterval, look)
	}
}

// PickToRead opens the system's picker, and answers on the UI thread unless the player cancels.
func (h *Handset) PickToRead(answer func(name string, stream io.ReadCloser, err error)) {
	h.system.PickToRead(func(stream fyne.URIReadCloser, err error) {
		if err != nil {
			fyne.Do(func() { answer("", nil, err) })
		} else if stream != nil {
			name := stream.URI().Name()
			fyne.Do(func() { answer(name, stream, nil) })
		}
	})
}

// PickToWrite is PickToRead for a file to save, under a name that the player may change.
func (h *Handset) PickToWrite(offered string, answer func(name string, stream fyne.URIWriteCloser, err error)) {
	h.system.PickToWrite(offered, func(stream fyne.URIWriteCloser, err error) {
		if err != nil {
			fyne.Do(func() { answer(offered, nil, err) })
		} else if stream != nil {
			name := offered
			if stream.URI().Scheme() == "file" { // what Android gives for a name is a document's number
				name = stream.URI().Name()
			}
			fyne.Do(func() { answer(name, stream, nil) })
		}
	})
}
