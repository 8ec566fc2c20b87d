package synth

import "math"

// oscillator makes waves that swing evenly about zero.
type oscillator struct {
	phase float32 // from 0 to 1
	noise uint32  // state of a xorshift generator
}

func (o *oscillator) fill(samples *[BlockFrames]float32, wave Wave, hertz float64) {
	if wave == Noise || wave == Hiss {
		o.fillWithNoise(samples)
		return
	}
	step := float32(hertz / SampleRate)
	for i := range samples {
		switch wave {
		case Sine:
			samples[i] = float32(math.Sin(2 * math.Pi * float64(o.phase)))
		case Triangle:
			samples[i] = 4*max(o.phase-0.5, 0.5-o.phase) - 1
		case Square:
			samples[i] = saw(wrap(o.phase+0.5), step) - saw(o.phase, step)
		case Pulse:
			samples[i] = saw(wrap(o.phase+0.75), step) - saw(o.phase, step)
		default:
			samples[i] = saw(o.phase, step)
		}
		o.phase = wrap(o.phase + step)
	}
}

func (o *oscillator) fillWithNoise(samples *[BlockFrames]float32) {
	for i := range samples {
		o.noise ^= o.noise << 13
		o.noise ^= o.noise >> 17
		o.noise ^= o.noise << 5
		samples[i] = float32(int32(o.noise)) / -math.MinInt32
	}
}

func wrap(phase float32) float32 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// saw rounds off its jump over two samples (polyBLEP). A sharp jump would alias into tuneless whistles.
func saw(phase, step float32) float32 {
	sample := 2*phase - 1
	switch {
	case phase < step:
		rest := 1 - phase/step
		return sample + rest*rest
	case phase > 1-step:
		rest := 1 - (1-phase)/step
		return sample - rest*rest
	default:
		return sample
	}
}

// filter is two one-pole low-pass filters in a row.
type filter struct{ first, second float32 }

// apply keeps what lies below the cutoff, or with above set, the rest.
func (f *filter) apply(samples *[BlockFrames]float32, cutoff float64, above bool) {
	share := float32(1 - math.Exp(-2*math.Pi*cutoff/SampleRate))
	for i, sample := range samples {
		f.first += share * (sample - f.first)
		if above {
			sample -= f.first
			f.second += share * (sample - f.second)
			samples[i] = sample - f.second
		} else {
			f.second += share * (f.first - f.second)
			samples[i] = f.second
		}
	}
}
