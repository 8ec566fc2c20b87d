package music

import (
	"time"

	"recess/widgets/sound/internal/synth"
)

const ms = time.Millisecond

// instrument is the tones that one note sets off. Their pitches are added to the note's.
// A tone with a length of its own keeps it.
type instrument []synth.Tone

// The leads. A second tone, slightly out of tune or an octave away, thickens each.
var (
	horn = instrument{
		{Wave: synth.Square, Gain: 0.09, Attack: 6 * ms, HalfLife: 900 * ms, Release: 50 * ms, Cutoff: 4000, Vibrato: 0.25, Echo: 0.35},
		{Wave: synth.Saw, Gain: 0.04, Pitch: -11.95, Attack: 6 * ms, HalfLife: 900 * ms, Release: 50 * ms, Cutoff: 2500},
	}
	reed = instrument{
		{Wave: synth.Pulse, Gain: 0.11, Attack: 4 * ms, HalfLife: 700 * ms, Release: 40 * ms, Cutoff: 4500, Vibrato: 0.3, Echo: 0.3},
		{Wave: synth.Triangle, Gain: 0.06, Pitch: -12, HalfLife: 700 * ms, Release: 40 * ms},
	}
	brass = instrument{
		{Wave: synth.Saw, Gain: 0.11, Attack: 8 * ms, HalfLife: 1000 * ms, Release: 50 * ms, Cutoff: 5000, Sweep: -0.7, Vibrato: 0.2, Pan: -0.2, Echo: 0.3},
		{Wave: synth.Saw, Gain: 0.08, Pitch: -11.92, Attack: 8 * ms, HalfLife: 1000 * ms, Release: 50 * ms, Cutoff: 3500, Pan: 0.2},
	}
	flute = instrument{
		{Wave: synth.Triangle, Gain: 0.14, Attack: 20 * ms, HalfLife: 1400 * ms, Release: 90 * ms, Vibrato: 0.25, Echo: 0.4},
		{Wave: synth.Square, Gain: 0.025, Pitch: -11.94, Attack: 30 * ms, Release: 90 * ms, Cutoff: 2500},
	}
	bell = instrument{
		{Wave: synth.Triangle, Gain: 0.17, HalfLife: 400 * ms, Release: 160 * ms, Echo: 0.45},
		{Wave: synth.Sine, Gain: 0.06, Pitch: 19, HalfLife: 90 * ms, Release: 80 * ms, Echo: 0.45},
	}
)

// The band.
var (
	bass = instrument{
		{Wave: synth.Saw, Gain: 0.15, HalfLife: 350 * ms, Release: 15 * ms, Cutoff: 1600, Sweep: -1.5},
		{Wave: synth.Triangle, Gain: 0.06, HalfLife: 500 * ms, Release: 15 * ms},
	}
	pluck = instrument{{Wave: synth.Pulse, Gain: 0.05, HalfLife: 80 * ms, Release: 30 * ms, Cutoff: 3000, Pan: 0.5, Echo: 0.25}}
	pad   = instrument{{Wave: synth.Saw, Gain: 0.028, Attack: 200 * ms, Release: 250 * ms, Cutoff: 1400, Vibrato: 0.08, Pan: -0.5}}
)

// kit holds the drums by their letters: kick, snare, high and low tom, closed and open hi-hat, and crash.
var kit = map[string]instrument{
	"k": {{Wave: synth.Sine, Gain: 0.3, Pitch: 52, Bend: -21, Length: 70 * ms, HalfLife: 60 * ms, Release: 60 * ms}},
	"s": {
		{Wave: synth.Noise, Gain: 0.26, Length: 110 * ms, HalfLife: 40 * ms, Release: 50 * ms, Cutoff: 7000, Sweep: -0.7},
		{Wave: synth.Triangle, Gain: 0.15, Pitch: 57, Bend: -5, Length: 70 * ms, HalfLife: 35 * ms, Release: 20 * ms},
	},
	"t": {{Wave: synth.Triangle, Gain: 0.22, Pitch: 58, Bend: -8, Length: 120 * ms, HalfLife: 60 * ms, Release: 40 * ms, Pan: -0.3}},
	"l": {{Wave: synth.Triangle, Gain: 0.24, Pitch: 51, Bend: -8, Length: 140 * ms, HalfLife: 70 * ms, Release: 40 * ms, Pan: 0.3}},
	"h": {{Wave: synth.Hiss, Gain: 0.15, Length: 30 * ms, HalfLife: 12 * ms, Cutoff: 6000, Pan: -0.25}},
	"o": {{Wave: synth.Hiss, Gain: 0.12, Length: 130 * ms, HalfLife: 60 * ms, Release: 40 * ms, Cutoff: 5500, Pan: -0.25}},
	"c": {{Wave: synth.Hiss, Gain: 0.12, Length: 700 * ms, HalfLife: 220 * ms, Release: 400 * ms, Cutoff: 3000, Pan: 0.25}},
}

// groove is what the band plays in each bar, one letter a step: degrees of the bar's chord, and drums of the kit.
type groove struct{ bass, arpeggio, drums, cymbals string }

const drumFill = "k...s..kssttllss"

var (
	driving   = groove{"1-1-1-1-1-1-5-8-", "1358135813581358", "k...s..kk...s...", "h.h.h.h.h.h.h.o."}
	soaring   = groove{"1-8-1-8-1-8-1-8-", "8531853185318535", "k...s...k.k.s...", "h.o.h.o.h.o.h.o."}
	funky     = groove{"1-.1..8.1.15.58.", "..8..5..8..5.3..", "k..ks..k.k..s..s", "hhh.h.hhh.h.hho."}
	rolling   = groove{"1--5--8-1--5--3-", "1353835313538353", "k.....k.s.....t.", "h.hhh.h.h.hhh.o."}
	galloping = groove{"1-111-111-111-55", "1.5.8.5.1.5.8.53", "k.kks...k.kks...", "h.h.h.h.h.h.h.h."}
	swaying   = groove{"1--1--5-1--1--8-", "8..5..3.8..5..1.", "k..l..s.k.t.s..t", "h.hh.hh.h.hh.ho."}
	floating  = groove{"1-----1-5---8---", "1.5.8.5.3.5.8.5.", "k.......s.....k.", "h...h.h.h...h.o."}
	marching  = groove{"1-.11-5-1-.11-5-", "1.1.5.1.8.1.5.3.", "k..ss...k.sss.s.", "h...h...h...h.o."}
	frantic   = groove{"1181181181181585", "8585353585853531", "k.k.s..kk.k.s.ks", "hhhhhhhhhhhhhho."}
)
