package synth

import (
	"math"
	"math/cmplx"
	"testing"
	"time"
)

func render(tone Tone) (left, right []float64) {
	for v := NewVoice(tone, 1); !v.Done(); {
		var dry, send Block
		v.Render(&dry, &send)
		for _, frame := range dry {
			left, right = append(left, float64(frame.Left)), append(right, float64(frame.Right))
		}
	}
	return left, right
}

// amplitude measures one frequency. That of 0 Hz is twice the mean.
func amplitude(samples []float64, hertz float64) float64 {
	var sum complex128
	for i, sample := range samples {
		sum += cmplx.Rect(sample, 2*math.Pi*hertz*float64(i)/SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestEveryWaveIsInTuneAndCentred(t *testing.T) {
	for wave := Sine; wave <= Saw; wave++ {
		samples, _ := render(Tone{Wave: wave, Pitch: 69, Gain: 1, Length: time.Second})
		if at, beside := amplitude(samples, 440), amplitude(samples, 442); at < 0.6 || beside > 0.02 {
			t.Errorf("wave %d has %.3f at 440 Hz and %.3f at 442 Hz", wave, at, beside)
		}
		if offset := amplitude(samples, 0); offset > 0.001 {
			t.Errorf("wave %d is off centre by %.4f", wave, offset)
		}
	}
}

func TestHighSawDoesNotAliasIntoTheMiddleOfHearing(t *testing.T) {
	samples, _ := render(Tone{Wave: Saw, Pitch: 93, Gain: 1, Length: time.Second})
	// The 26th harmonic of 1760 Hz folds back to here. A plain saw gives it 0.024.
	if alias := amplitude(samples, SampleRate-26*1760); alias > 0.001 {
		t.Errorf("the alias has %.4f", alias)
	}
}

func TestBendEndsOnItsPitch(t *testing.T) {
	samples, _ := render(Tone{Pitch: 69, Bend: 12, Gain: 1, Length: time.Second, Release: time.Second})
	if got := amplitude(samples[SampleRate:], 880); got < 0.45 {
		t.Errorf("the release has %.3f at 880 Hz", got)
	}
}

func TestToneWaitsForItsStartAndHasSoftEdges(t *testing.T) {
	samples, _ := render(Tone{Wave: Square, Pitch: 30, Gain: 1, Start: 10 * BlockTime, Length: 20 * BlockTime})
	if want := (30 + Blocks(minRelease)) * BlockFrames; len(samples) != want {
		t.Fatalf("%d frames, want %d", len(samples), want)
	}
	start := 10 * BlockFrames
	if amplitude(samples[:start], 0) != 0 || samples[start+BlockFrames] == 0 {
		t.Error("the tone does not start on time")
	}
	if first, last := samples[start+1], samples[len(samples)-1]; max(math.Abs(first), math.Abs(last)) > 0.03 {
		t.Errorf("the tone starts at %.3f and ends at %.3f", first, last)
	}
}

func TestPanKeepsThePower(t *testing.T) {
	for _, pan := range []float64{-2, -1, -0.5, 0, 1} {
		left, right := render(Tone{Pitch: 69, Gain: 1, Length: time.Second, Pan: pan})
		l, r := amplitude(left, 440), amplitude(right, 440)
		if math.Abs(l*l+r*r-2) > 0.05 || (l > r+0.01) != (pan < 0) {
			t.Errorf("pan %v gives %.3f left and %.3f right", pan, l, r)
		}
	}
}
