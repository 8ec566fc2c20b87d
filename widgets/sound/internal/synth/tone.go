// Package synth turns descriptions of tones into samples.
package synth

import (
	"math"
	"time"
)

// Sound is made in blocks. Envelopes, pitches and filters move once a block.
const (
	SampleRate  = 48000
	BlockTime   = time.Millisecond
	BlockFrames = int(SampleRate * BlockTime / time.Second)
)

// Frame is one sample for each ear. Full scale is ±1.
type Frame struct{ Left, Right float32 }

// Block is BlockTime of sound.
type Block [BlockFrames]Frame

// Wave is the shape of an oscillator.
type Wave uint8

// The waves, from dull to bright.
const (
	Sine Wave = iota
	Triangle
	Square
	Pulse // high for a quarter of its period
	Saw
	Noise // has no pitch
	Hiss  // the part of noise above the cutoff
)

// Pitch counts semitones as MIDI does: 60 is middle C.
type Pitch float64

// Hertz returns the pitch's frequency.
func (p Pitch) Hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// Tone is one note or noise. Its fields' zero values leave their effect out.
type Tone struct {
	// Start counts from the start of the effect or song that the tone is part of.
	Start time.Duration
	// Length is how long the tone is held. Then it fades out over Release.
	Length, Release time.Duration
	// Attack is how long it takes to swell, and HalfLife how long to lose half of its level.
	Attack, HalfLife time.Duration
	Gain             float64

	Wave  Wave
	Pitch Pitch
	// Bend is how far the pitch moves over Length, and Vibrato how far it wavers on a long note.
	Bend, Vibrato Pitch
	// Cutoff is that of a low-pass filter, in hertz. It moves by Sweep octaves over Length.
	Cutoff, Sweep float64

	// Pan goes from -1, left, to 1, right.
	Pan float64
	// Echo is the share of the tone that is sent to the echo.
	Echo float64
}

// Blocks returns the number of whole blocks in a time.
func Blocks(d time.Duration) int { return int(d / BlockTime) }
