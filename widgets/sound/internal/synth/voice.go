package synth

import (
	"math"
	"time"
)

const (
	// Edges any steeper than these are heard as clicks.
	minAttack, minRelease = 2 * time.Millisecond, 8 * time.Millisecond

	vibratoHertz = 6
	vibratoOnset = 300 * time.Millisecond

	// openCutoff takes the sting out of the bright waves where a tone names no cutoff.
	openCutoff = 12000
)

// Voice is a tone that is sounding.
type Voice struct {
	tone Tone
	// These count blocks. The age is negative before the tone starts.
	age, attack, length, fadeFrom, fade int

	level, decay, decayStep float64
	left, right             float32
	oscillator              oscillator
	filter                  filter
}

// NewVoice starts a tone. Two voices of noise differ if their seeds do.
func NewVoice(t Tone, seed uint32) Voice {
	if t.Cutoff == 0 {
		t.Cutoff = openCutoff
	}
	length := max(Blocks(t.Length), 1)
	// Equal power, so that a tone is as loud at the side as in the middle.
	right, left := math.Sincos((min(max(t.Pan, -1), 1) + 1) * math.Pi / 4)
	v := Voice{
		tone: t, age: -Blocks(t.Start), attack: Blocks(max(t.Attack, minAttack)),
		length: length, fadeFrom: length, fade: Blocks(max(t.Release, minRelease)),
		decay: 1, decayStep: 1, left: float32(left * math.Sqrt2), right: float32(right * math.Sqrt2),
		oscillator: oscillator{noise: seed*2654435761 | 1},
	}
	if t.HalfLife > 0 {
		v.decayStep = math.Exp2(-float64(BlockTime) / float64(t.HalfLife))
	}
	return v
}

// Done reports whether the tone has faded out.
func (v *Voice) Done() bool { return v.age >= v.fadeFrom+v.fade }

// Stop begins the tone's release now.
func (v *Voice) Stop() { v.fadeFrom = min(v.fadeFrom, v.age) }

// Render adds the next block to dry, and its share for the echo to send.
func (v *Voice) Render(dry, send *Block) {
	v.age++
	if v.age <= 0 {
		return
	}
	var samples [BlockFrames]float32
	progress := min(float64(v.age)/float64(v.length), 1)
	v.oscillator.fill(&samples, v.tone.Wave, v.pitch(progress).Hertz())
	v.filter.apply(&samples, v.tone.Cutoff*math.Exp2(v.tone.Sweep*progress), v.tone.Wave == Hiss)

	gain := float32(v.level)
	v.decay *= v.decayStep
	v.level = v.tone.Gain * v.decay * v.envelope()
	slope := (float32(v.level) - gain) / float32(BlockFrames)
	echo := float32(v.tone.Echo)
	for i, sample := range &samples {
		gain += slope
		sample *= gain
		dry[i].Left += sample * v.left
		dry[i].Right += sample * v.right
		send[i].Left += sample * echo
	}
}

func (v *Voice) envelope() float64 {
	swell := min(float64(v.age)/float64(v.attack), 1)
	faded := min(max(float64(v.age-v.fadeFrom)/float64(v.fade), 0), 1)
	return swell * (1 - faded)
}

func (v *Voice) pitch(progress float64) Pitch {
	pitch := v.tone.Pitch + v.tone.Bend*Pitch(progress)
	if v.tone.Vibrato != 0 {
		seconds := float64(v.age) * BlockTime.Seconds()
		depth := min(seconds/vibratoOnset.Seconds(), 1)
		pitch += v.tone.Vibrato * Pitch(depth*depth*math.Sin(2*math.Pi*vibratoHertz*seconds))
	}
	return pitch
}
