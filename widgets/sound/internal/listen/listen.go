// Package listen records a mixer and measures the samples, for tests.
package listen

import (
	"encoding/binary"
	"math"
	"testing"
	"time"

	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

// Recording is a stretch of a mixer's stream.
type Recording []synth.Frame

// For records some time.
func For(tb testing.TB, m *mixer.Mixer, length time.Duration) Recording {
	tb.Helper()
	var block [mixer.BlockBytes]byte
	sample := func(at int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(block[at:])) }
	r := make(Recording, 0, synth.Blocks(length)*synth.BlockFrames)
	for range synth.Blocks(length) {
		if n, err := m.Read(block[:]); n != len(block) || err != nil {
			tb.Fatalf("read %d bytes: %v", n, err)
		}
		for at := 0; at < len(block); at += mixer.FrameBytes {
			r = append(r, synth.Frame{Left: sample(at), Right: sample(at + mixer.FrameBytes/2)})
		}
	}
	return r
}

// ToTheEnd records until the mixer is no longer active.
func ToTheEnd(tb testing.TB, m *mixer.Mixer) (r Recording) {
	tb.Helper()
	for m.Active() {
		if r = append(r, For(tb, m, synth.BlockTime)...); len(r) > 10*synth.SampleRate {
			tb.Fatal("the mixer is still active after ten seconds")
		}
	}
	return r
}

// Peak returns the largest sample, or NaN if there is one.
func (r Recording) Peak() (peak float32) {
	for _, f := range r {
		peak = max(peak, f.Left, -f.Left, f.Right, -f.Right)
	}
	return peak
}

// Levels returns the root mean square of each ear.
func (r Recording) Levels() (left, right float64) {
	for _, f := range r {
		left += float64(f.Left * f.Left)
		right += float64(f.Right * f.Right)
	}
	return math.Sqrt(left / float64(len(r))), math.Sqrt(right / float64(len(r)))
}

// SteepestStep returns the largest change from one sample to the next. In a low, smooth tone a click stands out by it.
func (r Recording) SteepestStep() (steepest float32) {
	var before synth.Frame
	for _, f := range r {
		steepest = max(steepest, f.Left-before.Left, before.Left-f.Left, f.Right-before.Right, before.Right-f.Right)
		before = f
	}
	return steepest
}
