package online

import (
	"cmp"
	"slices"
	"time"
)

const (
	timingSamples = 32
	// maxLead is the furthest that a view runs ahead of the server's clock.
	maxLead = 200 * time.Millisecond
	// frameMargin allows for a key that answers a picture which is already a frame old.
	frameMargin = 20 * time.Millisecond
	// clockLeap is a change of the offset that drift cannot explain: this machine has slept.
	clockLeap = 100 * time.Millisecond
)

// timing relates the client's clock to the room's, from the latest pings.
type timing struct {
	samples []sample
	// offset turns the client's time into the room's.
	offset time.Duration
	// aim turns the client's time into the room's time by which a turn sent now will have arrived.
	aim time.Duration
}

type sample struct {
	// outward is the offset plus the time that the ping took to the server.
	outward, roundTrip time.Duration
}

// add takes a ping that was sent and answered on the client's clock, and arrived on the room's.
func (t *timing) add(sent, arrived, answered time.Duration) {
	s := sample{arrived - sent, answered - sent}
	if t.offset > s.outward+clockLeap || t.offset < s.outward-s.roundTrip-clockLeap {
		t.samples = nil
	}
	t.samples = append(slices.Delete(t.samples, 0, max(len(t.samples)+1-timingSamples, 0)), s)

	quickest := slices.MinFunc(t.samples, func(a, b sample) int { return cmp.Compare(a.roundTrip, b.roundTrip) })
	t.offset = quickest.outward - quickest.roundTrip/2

	// Medians, so that the pings caught in a stall change nothing.
	usual := t.median(func(s sample) time.Duration { return s.outward })
	spread := t.median(func(s sample) time.Duration { return (s.outward - usual).Abs() })
	t.aim = min(usual+3*spread+frameMargin, t.offset+maxLead)
}

func (t *timing) median(of func(sample) time.Duration) time.Duration {
	values := make([]time.Duration, 0, timingSamples)
	for _, s := range t.samples {
		values = append(values, of(s))
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
