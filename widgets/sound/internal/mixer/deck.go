package mixer

import (
	"time"

	"recess/widgets/sound/internal/synth"
)

// Song is music that repeats for ever.
type Song struct {
	// Tones are in the order of their starts.
	Tones  []synth.Tone
	Length time.Duration
}

// deck plays one song at a time.
type deck struct {
	bus      bus
	song     *Song
	position time.Duration
	next     int // the tone to start
	gain     float32
	paused   bool
}

func (d *deck) audible() bool { return d.bus.audible() || d.song != nil && d.bus.target > 0 }

func (d *deck) setGain(gain float32) {
	d.gain = gain
	d.pause(d.paused)
}

func (d *deck) pause(paused bool) {
	if d.paused = paused; paused {
		d.bus.setGain(0)
	} else {
		d.bus.setGain(d.gain)
	}
}

func (d *deck) load(song *Song) {
	d.song, d.position, d.next = song, 0, 0
	if d.bus.gain == 0 {
		// What a pause has frozen must not come back with the next song.
		d.bus.clear()
	}
	for i := range d.bus.voices {
		d.bus.voices[i].Stop()
	}
}

func (d *deck) render(out *synth.Block) {
	if d.song != nil {
		d.advance()
	}
	d.bus.render(out)
}

func (d *deck) advance() {
	d.position += synth.BlockTime
	for tones := d.song.Tones; d.next < len(tones) && tones[d.next].Start < d.position; d.next++ {
		tone := tones[d.next]
		tone.Start = 0
		d.bus.start(tone)
	}
	if d.position >= d.song.Length {
		d.position, d.next = d.position-d.song.Length, 0
	}
}
