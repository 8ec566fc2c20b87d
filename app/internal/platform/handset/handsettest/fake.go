// Package handsettest has a phone's system for tests.
package handsettest

import (
	"bytes"

	"fyne.io/fyne/v2"

	"recess/app/internal/platform/handset"
)

// System notes what it is asked. It is for a clock that does its work on the test's goroutine.
type System struct {
	// Err, if set, is the answer to every call.
	Err error
	// Shaded is whether the notification shade is down.
	Shaded bool

	Pulses []handset.Pulse
	Held   [handset.Multicast + 1]bool
	Calls  int

	// Read and Write answer the picker that was last opened.
	Read  func(fyne.URIReadCloser, error)
	Write func(fyne.URIWriteCloser, error)
}

// Vibrate implements handset.System.
func (s *System) Vibrate(pulse handset.Pulse) error {
	s.Calls++
	s.Pulses = append(s.Pulses, pulse)
	return s.Err
}

// HasFocus implements handset.System.
func (s *System) HasFocus() (bool, error) {
	s.Calls++
	return !s.Shaded && s.Err == nil, s.Err
}

// SetLock implements handset.System.
func (s *System) SetLock(lock handset.Lock, held bool) error {
	s.Calls++
	s.Held[lock] = held && s.Err == nil
	return s.Err
}

// PickToRead implements handset.System.
func (s *System) PickToRead(answer func(fyne.URIReadCloser, error)) { s.Read = answer }

// PickToWrite implements handset.System.
func (s *System) PickToWrite(_ string, answer func(fyne.URIWriteCloser, error)) { s.Write = answer }

// Stream is a file that a picker gives.
type Stream struct {
	bytes.Buffer
	// Scheme is "content" on Android and "file" on iOS, and Name the last part of the address.
	Scheme, Name string
}

// Close implements io.Closer.
func (*Stream) Close() error { return nil }

// URI implements fyne.URIReadCloser, as far as a picker's caller needs.
func (s *Stream) URI() fyne.URI { return address{stream: s} }

type address struct {
	fyne.URI
	stream *Stream
}

func (a address) Scheme() string { return a.stream.Scheme }
func (a address) Name() string   { return a.stream.Name }
