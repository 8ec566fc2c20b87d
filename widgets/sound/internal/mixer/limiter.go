package mixer

import "recess/widgets/sound/internal/synth"

const (
	// Ceiling is the highest that a sample gets. The rest of the scale is left for resampling.
	Ceiling = 0.89
	// recovery is how much of its gain the limiter takes back in a block.
	recovery = 0.002
)

// limiter turns a loud passage down instead of clipping it. To see a peak coming, it runs one block late.
type limiter struct {
	held synth.Block
	gain float32 // never too high for held
}

func (l *limiter) apply(block *synth.Block) {
	peak := float32(Ceiling)
	for i := range block {
		now, next := l.held[i], block[i]
		peak = max(peak, now.Left, -now.Left, now.Right, -now.Right, next.Left, -next.Left, next.Right, -next.Right)
	}
	from := l.gain
	l.gain = min(from+recovery, Ceiling/peak)
	slope := (l.gain - from) / float32(len(block))
	for i, frame := range &l.held {
		gain := from + slope*float32(i)
		l.held[i], block[i] = block[i], synth.Frame{Left: frame.Left * gain, Right: frame.Right * gain}
	}
}
