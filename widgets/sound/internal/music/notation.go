package music

import (
	"slices"
	"strings"

	"recess/widgets/sound/internal/synth"
)

// Time is counted in sixteenth notes, four beats to the bar.
const stepsPerBar = 16

// In melodies and patterns, these carry the note before on, and are silent.
const (
	hold = '-'
	rest = '.'
)

// note is a melody's pitch, or a pattern's letter, with its time in steps.
type note struct {
	step, steps int
	name        string
}

// readMelody reads bars of eight quavers, such as "a4 - c#5,d5 . bb4 - - - | ...". A comma halves a quaver.
func readMelody(melody string) []note {
	var steps []string
	for _, quaver := range strings.Fields(strings.ReplaceAll(melody, "|", " ")) {
		first, second, halved := strings.Cut(quaver, ",")
		if !halved {
			second = string(hold)
		}
		steps = append(steps, first, second)
	}
	return readSteps(steps)
}

// readPattern reads one letter for each step.
func readPattern(pattern string) []note { return readSteps(strings.Split(pattern, "")) }

func readSteps(steps []string) (notes []note) {
	for step, name := range steps {
		if name == string(hold) {
			notes[len(notes)-1].steps++
		} else {
			notes = append(notes, note{step, 1, name})
		}
	}
	return slices.DeleteFunc(notes, func(n note) bool { return n.name == string(rest) })
}

// readLetter reads a note's letter and its sharp or flat, as semitones above C.
func readLetter(name string) (semitones synth.Pitch, remainder string) {
	semitones = synth.Pitch(strings.Index("c d ef g a b", strings.ToLower(name[:1])))
	if remainder, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return semitones + 1, remainder
	}
	if remainder, flat := strings.CutPrefix(name[1:], "b"); flat {
		return semitones - 1, remainder
	}
	return semitones, name[1:]
}

// readPitch reads a note such as "c4", which is middle C.
func readPitch(name string) synth.Pitch {
	semitones, octave := readLetter(name)
	return semitones + 12*synth.Pitch(octave[0]-'0'+1)
}

// chord is a major or minor triad. Its root is in semitones above C.
type chord struct{ root, third synth.Pitch }

// readChords reads one chord for each bar, such as "Am F#m Bb".
func readChords(names string) (chords []chord) {
	for _, name := range strings.Fields(names) {
		root, quality := readLetter(name)
		third := synth.Pitch(4)
		if quality == "m" {
			third = 3
		}
		chords = append(chords, chord{root, third})
	}
	return chords
}

// pitch returns a degree of the chord (1, 3, 5 or 8), with the root in the octave that starts at lowest.
func (c chord) pitch(degree string, lowest synth.Pitch) synth.Pitch {
	root := c.root
	for root < lowest {
		root += 12
	}
	switch degree {
	case "3":
		return root + c.third
	case "5":
		return root + 7
	case "8":
		return root + 12
	default:
		return root
	}
}
