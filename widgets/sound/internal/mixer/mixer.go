// Package mixer adds effects and music up into one stream of samples.
package mixer

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"time"

	"recess/widgets/sound/internal/synth"
)

// The stream is stereo, in little-endian float32.
const (
	FrameBytes = 8
	BlockBytes = synth.BlockFrames * FrameBytes
)

const (
	// minGap keeps the events of one step from sounding as one loud one.
	minGap = 30 * time.Millisecond
	// linger is the silence after which the stream may stop. It lets the device play out what it holds.
	linger = 500 * time.Millisecond
)

// Effect is a short sound.
type Effect struct {
	Tones []synth.Tone
	// Gap is the least time from one start to the next.
	Gap time.Duration
}

// Mixer is safe for concurrent use. Its only clock is the samples that are read from it.
type Mixer struct {
	mu      sync.Mutex
	effects bus
	music   deck
	limiter limiter
	// These count blocks: all that were read, the silent ones at their end, and when an effect may start again.
	now, silentFor int
	rests          map[*Effect]int
	changed        chan struct{}
}

// New returns a mixer with both gains at 0.
func New() *Mixer {
	return &Mixer{
		limiter: limiter{gain: 1}, silentFor: synth.Blocks(linger),
		rests: map[*Effect]int{}, changed: make(chan struct{}, 1),
	}
}

// Active reports whether there is anything to be heard, or was a moment ago.
func (m *Mixer) Active() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.active()
}

// Changed receives after the answer of Active has changed.
func (m *Mixer) Changed() <-chan struct{} { return m.changed }

func (m *Mixer) active() bool {
	return m.silentFor < synth.Blocks(linger) || m.effects.audible() || m.music.audible()
}

func (m *Mixer) change(do func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	was := m.active()
	do()
	if m.active() != was {
		select {
		case m.changed <- struct{}{}:
		default:
		}
	}
}

// SetGains scales the effects and the music. Music at 0 is held as if paused.
func (m *Mixer) SetGains(effects, music float32) {
	m.change(func() {
		m.effects.setGain(effects)
		m.music.setGain(music)
	})
}

// Play starts an effect, unless its gap has not passed. The pan goes from -1, left, to 1, right.
func (m *Mixer) Play(effect *Effect, pan float64) {
	m.change(func() {
		if m.effects.target == 0 || m.now < m.rests[effect] {
			return
		}
		m.rests[effect] = m.now + synth.Blocks(max(effect.Gap, minGap))
		for _, tone := range effect.Tones {
			tone.Pan += pan
			m.effects.start(tone)
		}
	})
}

// SetSong lets the song that plays die away, and starts another. Nil is none.
func (m *Mixer) SetSong(song *Song) { m.change(func() { m.music.load(song) }) }

// PauseSong fades the music out and holds it, or lets it go on.
func (m *Mixer) PauseSong(paused bool) { m.change(func() { m.music.pause(paused) }) }

// Read gives one block at a time, so that a reader buffers no more than it must. The stream never ends.
func (m *Mixer) Read(p []byte) (int, error) {
	if len(p) < BlockBytes {
		return 0, io.ErrShortBuffer
	}
	var block synth.Block
	m.change(func() { m.render(&block) })
	for i, frame := range &block {
		binary.LittleEndian.PutUint32(p[i*FrameBytes:], math.Float32bits(frame.Left))
		binary.LittleEndian.PutUint32(p[i*FrameBytes+FrameBytes/2:], math.Float32bits(frame.Right))
	}
	return BlockBytes, nil
}

func (m *Mixer) render(block *synth.Block) {
	m.now++
	m.silentFor++
	if m.effects.audible() {
		m.silentFor = 0
		m.effects.render(block)
	} else {
		m.effects.clear()
	}
	if m.music.audible() {
		m.silentFor = 0
		m.music.render(block)
	}
	m.limiter.apply(block)
}
