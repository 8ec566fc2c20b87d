package mixer_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"recess/widgets/sound/internal/listen"
	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

const ms = time.Millisecond

// hum is so low that no step of it, even at full scale, is as steep as this.
const smooth = 0.02

func hum(gain float64, length time.Duration) []synth.Tone {
	return []synth.Tone{{Pitch: 45, Gain: gain, Length: length}}
}

func newMixer() *mixer.Mixer {
	m := mixer.New()
	m.SetGains(1, 1)
	return m
}

func expectPeak(t *testing.T, what string, r listen.Recording, want float64) {
	t.Helper()
	if got := float64(r.Peak()); !(math.Abs(got-want) <= want/50) {
		t.Errorf("%s: the peak is %.4f, want %.4f", what, got, want)
	}
}

func TestEffectsAndMusicAddUpByTheirGains(t *testing.T) {
	m := mixer.New()
	m.SetGains(0.5, 0.25)
	m.Play(&mixer.Effect{Tones: hum(0.6, 100*ms)}, 0)
	m.SetSong(&mixer.Song{Tones: hum(0.4, time.Second), Length: time.Second})
	expectPeak(t, "both", listen.For(t, m, 120*ms), 0.4)
	expectPeak(t, "music alone", listen.For(t, m, 100*ms), 0.1)
}

func TestEffectIsHeardWithinThreeBlocks(t *testing.T) {
	m := newMixer()
	m.Play(&mixer.Effect{Tones: hum(0.5, 100*ms)}, 0)
	if peak := listen.For(t, m, 3*synth.BlockTime).Peak(); peak < 0.25 {
		t.Errorf("the peak is %.3f", peak)
	}
}

func TestEffectRestsForItsGap(t *testing.T) {
	m, effect := newMixer(), &mixer.Effect{Tones: hum(0.2, 20*ms), Gap: 100 * ms}
	for i, want := range []float64{0.2, 0, 0.2, 0} {
		m.Play(effect, 0)
		m.Play(effect, 0)
		expectPeak(t, (time.Duration(i) * 50 * ms).String(), listen.For(t, m, 50*ms), want)
	}
}

func TestOverloadIsTurnedDownNotClipped(t *testing.T) {
	m := newMixer()
	m.SetSong(&mixer.Song{Tones: hum(0.2, 5*time.Second), Length: 5 * time.Second})
	m.Play(&mixer.Effect{Tones: hum(5, 200*ms)}, 0)
	loud := listen.For(t, m, 200*ms)
	expectPeak(t, "overloaded", loud, mixer.Ceiling)
	// A sine keeps 0.71 of its peak. Clipped, it would come near a square's 1.
	if level, _ := loud.Levels(); level > 0.73*mixer.Ceiling {
		t.Errorf("the level is %.3f", level)
	}
	listen.For(t, m, 600*ms)
	expectPeak(t, "afterwards", listen.For(t, m, 100*ms), 0.2)
}

func TestNoChangeClicks(t *testing.T) {
	song := &mixer.Song{Tones: hum(0.4, time.Second), Length: time.Second}
	for name, change := range map[string]func(*mixer.Mixer){
		"mute":         func(m *mixer.Mixer) { m.SetGains(0, 0) },
		"pause":        func(m *mixer.Mixer) { m.PauseSong(true) },
		"no song":      func(m *mixer.Mixer) { m.SetSong(nil) },
		"another song": func(m *mixer.Mixer) { m.SetSong(song) },
	} {
		for wait := 20 * ms; wait < 30*ms; wait += ms {
			m := newMixer()
			m.SetSong(song)
			m.Play(&mixer.Effect{Tones: hum(0.4, 100*ms)}, 0)
			r := listen.For(t, m, wait)
			change(m)
			r = append(r, listen.For(t, m, 60*ms)...)
			m.SetGains(1, 1)
			m.PauseSong(false)
			if step := append(r, listen.For(t, m, 60*ms)...).SteepestStep(); step > smooth {
				t.Errorf("%s after %v: a step of %.3f", name, wait, step)
			}
		}
	}
}

func TestSongRepeatsExactly(t *testing.T) {
	m := newMixer()
	m.SetSong(&mixer.Song{Tones: hum(0.4, 50*ms), Length: 100 * ms})
	if first := listen.For(t, m, 100*ms); first.Peak() == 0 || !slices.Equal(first, listen.For(t, m, 100*ms)) {
		t.Error("the second time differs")
	}
}

func TestPausedSongKeepsItsPlace(t *testing.T) {
	m := newMixer()
	m.SetSong(&mixer.Song{Tones: hum(0.4, 200*ms), Length: time.Minute})
	listen.For(t, m, 50*ms)
	m.PauseSong(true)
	listen.ToTheEnd(t, m)
	m.PauseSong(false)
	expectPeak(t, "the rest of the note", listen.For(t, m, 150*ms), 0.4)
	expectPeak(t, "after the note", listen.For(t, m, 100*ms), 0)
}

func TestWhatWasSilencedDoesNotComeBack(t *testing.T) {
	m, tones := newMixer(), hum(0.2, time.Second)
	tones[0].Echo = 1
	m.SetSong(&mixer.Song{Tones: tones, Length: time.Second})
	m.Play(&mixer.Effect{Tones: tones}, 0)
	listen.For(t, m, 50*ms)
	m.SetGains(0, 0)
	listen.ToTheEnd(t, m)
	m.SetSong(nil)
	m.SetGains(1, 1)
	expectPeak(t, "unmuted", listen.For(t, m, time.Second), 0)
}

func TestEchoDiesAwayBeforeItIsCutOff(t *testing.T) {
	m, tones := newMixer(), hum(0.5, 50*ms)
	tones[0].Echo = 1
	m.Play(&mixer.Effect{Tones: tones}, 0)
	listen.For(t, m, 100*ms)
	echoes := listen.ToTheEnd(t, m)
	expectPeak(t, "the first echo", echoes, 0.5)
	if peak := echoes[len(echoes)-synth.SampleRate*2/3:].Peak(); peak > 0.001 {
		t.Errorf("the last echo has %.4f", peak)
	}
}

func TestActiveOnlyWithSomethingToHear(t *testing.T) {
	m, effect := mixer.New(), &mixer.Effect{Tones: hum(0.2, 20*ms)}
	expect := func(when string, active bool, changes int) {
		t.Helper()
		if m.Active() != active || len(m.Changed()) != changes {
			t.Fatalf("%s: active is %v, with %d changes", when, m.Active(), len(m.Changed()))
		}
		for range changes {
			<-m.Changed()
		}
	}
	m.Play(effect, 0)
	m.SetSong(&mixer.Song{Length: time.Second})
	expect("muted", false, 0)
	m.SetGains(1, 0)
	expect("with effects on", false, 0)
	m.Play(effect, 0)
	expect("with an effect", true, 1)
	listen.ToTheEnd(t, m)
	expect("after the effect", false, 1)
	m.SetGains(1, 1)
	listen.For(t, m, 2*time.Second)
	expect("in a rest of the music", true, 1)
}

func TestReadNeedsRoomForABlock(t *testing.T) {
	if _, err := newMixer().Read(make([]byte, mixer.BlockBytes-1)); !errors.Is(err, io.ErrShortBuffer) {
		t.Errorf("got %v", err)
	}
}
