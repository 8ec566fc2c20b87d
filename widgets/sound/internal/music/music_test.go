package music

import (
	"slices"
	"strings"
	"testing"

	"recess/games/raiden"
	"recess/widgets/sound/internal/synth"
)

func allTunes() []tune { return slices.Concat(missions[:], bosses[:], []tune{lastBoss}) }

func TestNotation(t *testing.T) {
	want := []note{{0, 4, "a4"}, {4, 1, "c#5"}, {5, 4, "bb4"}, {9, 1, "b4"}, {14, 2, "c4"}}
	notes := readMelody("a4 - c#5,bb4 - | -,b4 . - c4")
	if !slices.Equal(notes, want) {
		t.Fatalf("read %v", notes)
	}
	for i, pitch := range []synth.Pitch{69, 73, 70, 71, 60} {
		if got := readPitch(notes[i].name); got != pitch {
			t.Errorf("%s is %v, want %v", notes[i].name, got, pitch)
		}
	}
	if got := readChords("Am F#m Bb Bbm"); !slices.Equal(got, []chord{{9, 3}, {6, 3}, {10, 4}, {10, 3}}) {
		t.Errorf("read %v", got)
	}
}

func TestEveryMissionHasATune(t *testing.T) {
	if len(missions) != raiden.Missions {
		t.Errorf("%d tunes for %d missions", len(missions), raiden.Missions)
	}
}

func TestEveryBarIsFull(t *testing.T) {
	for _, tune := range allTunes() {
		for _, s := range []section{tune.verse, tune.chorus} {
			bars := strings.Split(s.melody, "|")
			if len(bars) != len(readChords(s.chords)) {
				t.Errorf("%d bars for %q", len(bars), s.chords)
			}
			for _, bar := range bars {
				if len(strings.Fields(bar)) != stepsPerBar/2 {
					t.Errorf("%q is not a bar", bar)
				}
			}
			drums := []string{s.groove.drums, s.groove.cymbals, drumFill}
			for _, pattern := range append(drums, s.groove.bass, s.groove.arpeggio) {
				if len(pattern) != stepsPerBar {
					t.Errorf("%q is not a bar", pattern)
				}
			}
			for _, n := range readPattern(strings.Join(drums, "")) {
				if kit[n.name] == nil {
					t.Errorf("there is no drum %q", n.name)
				}
			}
		}
	}
}

// A slip of the pen shows as a wrong note where the ear listens most.
func TestLongNotesOnTheFirstBeatBelongToTheChord(t *testing.T) {
	for _, tune := range allTunes() {
		for _, s := range []section{tune.verse, tune.chorus} {
			chords := readChords(s.chords)
			for _, n := range readMelody(s.melody) {
				c := chords[n.step/stepsPerBar]
				interval := int(readPitch(n.name)-c.root) % 12
				if n.step%stepsPerBar == 0 && n.steps >= 4 && !slices.Contains([]int{0, int(c.third), 7}, interval) {
					t.Errorf("%s clashes in bar %d of %q", n.name, n.step/stepsPerBar+1, s.chords)
				}
			}
		}
	}
}
