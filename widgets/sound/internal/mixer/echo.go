package mixer

import (
	"time"

	"recess/widgets/sound/internal/synth"
)

const (
	echoDelay    = 160 * time.Millisecond
	echoFeedback = 0.4
	// echoRepeats brings an echo 70 dB down, where it can be cut off unheard.
	echoRepeats = 10
)

// echo repeats what it is sent, in each ear by turns.
type echo struct {
	line []synth.Block // made when first needed
	at   int
	tail int // blocks until it has died away
}

func (e *echo) ringing() bool { return e.tail > 0 }

func (e *echo) clear() {
	if e.ringing() {
		e.tail = 0
		clear(e.line)
	}
}

// render adds the echo's next block to out.
func (e *echo) render(out, send *synth.Block) {
	if *send != (synth.Block{}) {
		if e.line == nil {
			e.line = make([]synth.Block, synth.Blocks(echoDelay))
		}
		e.tail = echoRepeats * len(e.line)
	}
	if !e.ringing() {
		return
	}
	held := &e.line[e.at]
	e.at = (e.at + 1) % len(e.line)
	for i, frame := range held {
		out[i].Left += frame.Left
		out[i].Right += frame.Right
		held[i] = synth.Frame{Left: send[i].Left + frame.Right*echoFeedback, Right: frame.Left * echoFeedback}
	}
	if e.tail == 1 {
		e.clear()
	} else {
		e.tail--
	}
}
