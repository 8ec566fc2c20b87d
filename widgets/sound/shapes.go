package sound

import (
	"slices"
	"time"

	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

// The effects of all games are put together from the shapes in this file, so they sound like one family.

type tones = []synth.Tone

const ms = time.Millisecond

// The C of each octave. Other notes are so many semitones above.
const (
	c2 synth.Pitch = 36 + 12*iota
	c3
	c4
	c5
	c6
	c7
)

var sample = effect(120*ms, chime(0.3, 60*ms, c5+7, c6))

// effect is some parts together. It starts no more often than once in gap.
func effect(gap time.Duration, parts ...tones) *mixer.Effect {
	return &mixer.Effect{Tones: slices.Concat(parts...), Gap: gap}
}

// slide is a note that bends as it dies away.
func slide(wave synth.Wave, gain float64, length time.Duration, from, to synth.Pitch) tones {
	return tones{{Wave: wave, Gain: gain, Length: length, HalfLife: length / 2, Pitch: from, Bend: to - from, Cutoff: 5000}}
}

// chime is soft notes in a row. Each rings on under the next.
func chime(gain float64, step time.Duration, pitches ...synth.Pitch) tones {
	ring := synth.Tone{Wave: synth.Triangle, Gain: gain, Length: step, HalfLife: 70 * ms, Release: 180 * ms}
	return inARow(ring, step, pitches)
}

// fanfare is bright notes in a row, with an octave below them and an echo. The last is held.
func fanfare(step time.Duration, pitches ...synth.Pitch) tones {
	horn := synth.Tone{
		Wave: synth.Square, Gain: 0.13, Length: step * 3 / 4, Release: 40 * ms, HalfLife: 500 * ms,
		Cutoff: 3500, Vibrato: 0.2, Echo: 0.3,
	}
	notes := inARow(horn, step, pitches)
	last := &notes[len(notes)-1]
	last.Length, last.Release = 350*ms, 250*ms
	for _, note := range notes {
		note.Wave, note.Pitch, note.Gain, note.Echo = synth.Triangle, note.Pitch-12, 0.18, 0
		notes = append(notes, note)
	}
	return notes
}

func inARow(tone synth.Tone, step time.Duration, pitches []synth.Pitch) (row tones) {
	for i, pitch := range pitches {
		tone.Start, tone.Pitch = time.Duration(i)*step, pitch
		row = append(row, tone)
	}
	return row
}

// rush is noise whose brightness, in hertz, moves by some octaves.
func rush(gain float64, length time.Duration, cutoff, sweep float64) tones {
	return tones{{
		Wave: synth.Noise, Gain: gain, Length: length, HalfLife: length / 3, Release: length / 3, Cutoff: cutoff, Sweep: sweep,
	}}
}

// blast is an explosion: a roar that darkens, over a falling thump.
func blast(gain float64, length time.Duration) tones {
	return slices.Concat(rush(1.5*gain, length, 4000, -4), slide(synth.Sine, gain*0.8, length/2, c3, c2-5))
}

// after delays a part.
func after(delay time.Duration, part tones) tones {
	part = slices.Clone(part)
	for i := range part {
		part[i].Start += delay
	}
	return part
}

// repeated is a part some times over.
func repeated(times int, step time.Duration, part tones) (row tones) {
	for i := range times {
		row = append(row, after(time.Duration(i)*step, part)...)
	}
	return row
}
