// Package device plays a stream on the system's sound device, and only while the stream has something to play.
package device

import (
	"io"
	"time"

	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

// retryPeriod is how much of the stream goes unheard before a device that would not start is tried again.
const retryPeriod = 2 * time.Second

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
// quit is closed. It returns early if there is no device: a game is no worse for silence. One that will not start,
// as during a phone call, is tried again at the next sound.
func Run(source Source, quit <-chan struct{}) { run(source, open, time.After, quit) }

func run(source Source, open func(io.Reader) (output, bool), after func(time.Duration) <-chan time.Time, quit <-chan struct{}) {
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
	for ok {
		started := out.start() == nil
		ok = !started || waitFor(false)
		_ = out.stop() // the next start shows whether the device still works
		if !started && skip(source) {
			select { // music is one long sound
			case <-after(retryPeriod):
			case <-quit:
				return
			}
		}
		ok = ok && waitFor(true)
	}
}

// skip drops what could not be played, lest it sound late, and reports whether the stream goes on.
func skip(source Source) bool {
	block := make([]byte, mixer.BlockBytes)
	for range synth.Blocks(retryPeriod) {
		if _, _ = source.Read(block); !source.Active() { // the stream never ends
			return false
		}
	}
	return true
}
