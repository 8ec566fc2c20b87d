// Package device plays a stream on the system's sound device, and only while the stream has something to play.
package device

import "io"

// Source is a stream in the mixer's format.
type Source interface {
	io.Reader
	// Active reports whether the stream needs to be read, and Changed receives after the answer has changed.
	Active() bool
	Changed() <-chan struct{}
}

// output is an open device.
type output interface {
	start() error
	stop() error
}

// Run opens the device when the source is first active, and keeps it running whenever the source is, until
// quit is closed. It returns early if there is no device, or the device fails: a game is no worse for silence.
func Run(source Source, quit <-chan struct{}) { run(source, open, quit) }

func run(source Source, open func(io.Reader) (output, bool), quit <-chan struct{}) {
	waitFor := func(active bool) bool {
		for source.Active() != active {
			select {
			case <-source.Changed():
			case <-quit:
				return false
			}
		}
		return true
	}
	if !waitFor(true) {
		return
	}
	out, ok := open(source)
	for ok && out.start() == nil {
		ok = waitFor(false)
		ok = out.stop() == nil && ok && waitFor(true)
	}
}
