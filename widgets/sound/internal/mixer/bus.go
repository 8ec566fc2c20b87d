package mixer

import (
	"slices"

	"recess/widgets/sound/internal/synth"
)

// gainStep is the most that a gain moves in a block. A jump would click.
const gainStep = 0.04

// bus is a set of voices with an echo and a gain.
type bus struct {
	voices       []synth.Voice
	started      uint32
	echo         echo
	gain, target float32
}

func (b *bus) sounding() bool { return len(b.voices) > 0 || b.echo.ringing() }

func (b *bus) audible() bool { return b.sounding() && (b.gain > 0 || b.target > 0) }

func (b *bus) setGain(gain float32) {
	b.target = gain
	if !b.sounding() {
		b.gain = gain
	}
}

func (b *bus) start(tone synth.Tone) {
	b.started++
	b.voices = append(b.voices, synth.NewVoice(tone, b.started))
}

// clear cuts everything off, so it is for a bus that is not audible.
func (b *bus) clear() {
	b.voices, b.gain = b.voices[:0], b.target
	b.echo.clear()
}

// render adds the bus's next block to out.
func (b *bus) render(out *synth.Block) {
	var dry, send synth.Block
	for i := len(b.voices) - 1; i >= 0; i-- {
		if b.voices[i].Render(&dry, &send); b.voices[i].Done() {
			b.voices = slices.Delete(b.voices, i, i+1)
		}
	}
	b.echo.render(&dry, &send)

	gain := b.gain
	b.gain = min(max(b.target, gain-gainStep), gain+gainStep)
	slope := (b.gain - gain) / float32(len(dry))
	for i, frame := range &dry {
		gain += slope
		out[i].Left += frame.Left * gain
		out[i].Right += frame.Right * gain
	}
}
