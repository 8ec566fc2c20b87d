package link

import (
	"cmp"
	"slices"
	"time"
)

const (
	timingSamples = 32
	// MaxLead is the furthest that a view runs ahead of the server's clock.
	MaxLead = 200 * time.Millisecond
	// frameMargin allows for a key that answers a picture which is already a frame old.
	frameMargin = 20 * time.Millisecond
	// clockLeap is a change of the offset that drift cannot explain: this machine has slept.
	clockLeap = 100 * time.Millisecond
)

// Timing relates the client's clock to the room's, from the latest pings.
type Timing struct {
	// Offset turns the client's time into the room's.
	Offset time.Duration
	// Aim turns the client's time into the room's time by which an input sent now will have arrived.
	Aim time.Duration
	// RoundTrip is the usual one.
	RoundTrip time.Duration
}

type timing struct {
	Timing
	samples []sample
}

type sample struct {
	// outward is the offset plus the time that the ping took to the server.
	outward, roundTrip time.Duration
}

// add takes a ping that was sent and answered on the client's clock, and arrived on the room's.
func (t *timing) add(sent, arrived, answered time.Duration) {
	s := sample{arrived - sent, answered - sent}
	if t.Offset > s.outward+clockLeap || t.Offset < s.outward-s.roundTrip-clockLeap {
		t.samples = nil
	}
	t.samples = append(slices.Delete(t.samples, 0, max(len(t.samples)+1-timingSamples, 0)), s)

	quickest := slices.MinFunc(t.samples, func(a, b sample) int { return cmp.Compare(a.roundTrip, b.roundTrip) })
	t.Offset = quickest.outward - quickest.roundTrip/2

	// Medians, so that the pings caught in a stall change nothing.
	usual := t.median(func(s sample) time.Duration { return s.outward })
	spread := t.median(func(s sample) time.Duration { return (s.outward - usual).Abs() })
	t.Aim = min(usual+3*spread+frameMargin, t.Offset+MaxLead)
	t.RoundTrip = t.median(func(s sample) time.Duration { return s.roundTrip })
}

func (t *timing) median(of func(sample) time.Duration) time.Duration {
	values := make([]time.Duration, 0, timingSamples)
	for _, s := range t.samples {
		values = append(values, of(s))
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
