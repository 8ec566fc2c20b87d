package minefield

import (
	"time"

	"recess/widgets/clock"
)

// stopwatch is the clock of the game's inputs, which stands still during a pause.
type stopwatch struct {
	clock   clock.Clock
	stopped bool
	// reading is what the watch read at the moment since.
	reading time.Duration
	since   time.Time
}

func (s *stopwatch) read() time.Duration {
	if s.stopped {
		return s.reading
	}
	return s.reading + s.clock.Now().Sub(s.since)
}

func (s *stopwatch) startAt(reading time.Duration) {
	s.reading, s.since, s.stopped = reading, s.clock.Now(), false
}

func (s *stopwatch) stop() {
	s.reading, s.stopped = s.read(), true
}
