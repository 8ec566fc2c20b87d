package arena

import (
	"time"

	"recess/widgets/clock"
)

const (
	tickLength = time.Second / TicksPerSecond
	// maxCatchUp keeps a stall from being made up in a burst that nobody could steer through.
	maxCatchUp = 5
)

// Loop turns frames, at whatever rate they come, into fixed ticks. While stopped it costs nothing.
type Loop struct {
	clock clock.Clock
	tick  func()
	draw  func()
	stop  clock.Cancel
	last  time.Time
	// owed is time not yet ticked. Rounding makes it negative at times.
	owed time.Duration
}

// NewLoop makes a stopped loop. In each frame it calls tick as often as is due, and then draw if it ticked.
func NewLoop(c clock.Clock, tick, draw func()) *Loop {
	return &Loop{clock: c, tick: tick, draw: draw}
}

// Start runs the loop from now, unless it is running.
func (l *Loop) Start() {
	if l.stop == nil {
		l.last, l.owed = l.clock.Now(), 0
		l.stop = l.clock.EachFrame(l.frame)
	}
}

// Stop ends the ticks at once, also from within one.
func (l *Loop) Stop() {
	if l.stop != nil {
		l.stop()
		l.stop = nil
	}
}

func (l *Loop) frame() {
	now := l.clock.Now()
	l.owed += now.Sub(l.last)
	l.last = now

	ticks := l.due()
	for i := 0; i < ticks && l.stop != nil; i++ {
		l.tick()
	}
	if ticks > 0 {
		l.draw()
	}
}

// due takes whole ticks out of the time owed. One is preferred over a wide band, so that frames which come
// at about the tick rate get one each instead of 0, 2, 0, 2.
func (l *Loop) due() int {
	ticks := int(l.owed.Round(tickLength) / tickLength)
	if (l.owed - tickLength).Abs() < tickLength*9/10 {
		ticks = 1
	}
	if ticks > maxCatchUp {
		l.owed = 0
		return maxCatchUp
	}
	ticks = max(ticks, 0)
	l.owed -= time.Duration(ticks) * tickLength
	return ticks
}
