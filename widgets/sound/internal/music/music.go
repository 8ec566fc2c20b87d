// Package music holds Raiden Lite's tunes, and arranges them for a small band.
package music

import (
	"cmp"
	"slices"
	"time"

	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

// Mission returns the music of a mission, counted from 0.
func Mission(index int) *mixer.Song { return missions[index%len(missions)].arrange(0) }

// Boss returns the music of a mission's boss. The last has a tune of its own.
// The others take turns with theirs, which come back a semitone higher.
func Boss(index int) *mixer.Song {
	if index == len(missions)-1 {
		return lastBoss.arrange(0)
	}
	return bosses[index%len(bosses)].arrange(synth.Pitch(index / len(bosses)))
}

// Rest returns a mission's chords, with no drums and no lead.
func Rest(index int) *mixer.Song {
	t := missions[index%len(missions)]
	a := t.arrangement(0)
	a.addSection(section{floating, t.verse.chords, ""}, players{arpeggio: true, pad: true})
	return a.finish()
}

// SetPiece returns a mission's tune at a run and a tone higher, chorus first.
func SetPiece(index int) *mixer.Song {
	t := missions[index%len(missions)]
	t.beatsPerMinute += t.beatsPerMinute / 6
	t.chorus.groove, t.verse.groove = frantic, galloping
	a := t.arrangement(2)
	a.addSection(t.chorus, everyone)
	a.addSection(t.verse, everyone)
	return a.finish()
}

type tune struct {
	beatsPerMinute int
	lead           instrument
	verse, chorus  section
}

// section is some bars of melody, with a chord for each.
type section struct {
	groove         groove
	chords, melody string
}

// players says who plays besides the bass and the cymbals, which never rest.
type players struct{ lead, drums, arpeggio, pad bool }

var everyone = players{lead: true, drums: true, arpeggio: true, pad: true}

// The lowest roots of the band's chords.
const (
	bassRange     synth.Pitch = 36
	padRange      synth.Pitch = 52
	arpeggioRange synth.Pitch = 57
)

// arrange builds up through two verses to the chorus, draws breath, and plays the chorus again.
func (t tune) arrange(transpose synth.Pitch) *mixer.Song {
	a := t.arrangement(transpose)
	a.addSection(t.verse, players{lead: true, drums: true})
	a.addSection(t.verse, players{lead: true, drums: true, arpeggio: true})
	a.addSection(t.chorus, everyone)
	a.addSection(t.verse, players{arpeggio: true, pad: true})
	a.addSection(t.chorus, everyone)
	return a.finish()
}

func (t tune) arrangement(transpose synth.Pitch) *arrangement {
	return &arrangement{step: time.Minute / time.Duration(4*t.beatsPerMinute), lead: t.lead, transpose: transpose}
}

func (a *arrangement) finish() *mixer.Song {
	slices.SortStableFunc(a.song.Tones, func(x, y synth.Tone) int { return cmp.Compare(x.Start, y.Start) })
	return &a.song
}

// arrangement is a song that grows by a bar at a time.
type arrangement struct {
	song      mixer.Song
	step      time.Duration
	lead      instrument
	transpose synth.Pitch
}

func (a *arrangement) addSection(s section, who players) {
	if who.lead {
		for _, n := range readMelody(s.melody) {
			a.add(a.lead, n, readPitch(n.name)+a.transpose)
		}
	}
	a.addDrums("c")
	chords := readChords(s.chords)
	for bar, c := range chords {
		c.root += a.transpose
		a.addPattern(bass, s.groove.bass, c, bassRange)
		a.addDrums(s.groove.cymbals)
		if bar == len(chords)-1 {
			a.addDrums(drumFill)
		} else if who.drums {
			a.addDrums(s.groove.drums)
		}
		if who.arpeggio {
			a.addPattern(pluck, s.groove.arpeggio, c, arpeggioRange)
		}
		if who.pad {
			for _, degree := range []string{"1", "3", "5"} {
				a.add(pad, note{steps: stepsPerBar}, c.pitch(degree, padRange))
			}
		}
		a.song.Length += stepsPerBar * a.step
	}
}

func (a *arrangement) addPattern(i instrument, pattern string, c chord, lowest synth.Pitch) {
	for _, n := range readPattern(pattern) {
		a.add(i, n, c.pitch(n.name, lowest))
	}
}

func (a *arrangement) addDrums(pattern string) {
	for _, n := range readPattern(pattern) {
		a.add(kit[n.name], n, 0)
	}
}

// add counts the note's time from the song's present end.
func (a *arrangement) add(i instrument, n note, pitch synth.Pitch) {
	for _, tone := range i {
		tone.Start = a.song.Length + time.Duration(n.step)*a.step
		tone.Pitch += pitch
		// Lifting a note a little early parts it from the next.
		tone.Length = cmp.Or(tone.Length, time.Duration(n.steps)*a.step-a.step/4)
		a.song.Tones = append(a.song.Tones, tone)
	}
}
