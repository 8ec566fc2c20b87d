//go:build !nosound

package device

import (
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

// deviceBuffer is what the system is asked to hold.
const deviceBuffer = 18 * time.Millisecond

// queue returns how far oto reads ahead of the device. It must cover the most that a driver takes at once,
// or the rest is filled with silence.
func queue(system string) time.Duration {
	if system == "android" {
		// There oto takes three buffers at once, and a phone may grant larger ones than were asked for.
		return 6 * deviceBuffer
	}
	return deviceBuffer
}

type otoOutput struct {
	context *oto.Context
	player  *oto.Player
}

// open succeeds at most once in a process.
func open(stream io.Reader) (output, bool) {
	if !mayExist() {
		return nil, false
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return nil, false
	}
	<-ready
	player := context.NewPlayer(stream)
	player.SetBufferSize(synth.Blocks(queue(runtime.GOOS)) * mixer.BlockBytes)
	return otoOutput{context, player}, context.Err() == nil
}

func (o otoOutput) start() error {
	o.player.Play()
	return o.context.Resume()
}

func (o otoOutput) stop() error {
	o.player.Pause()
	return o.context.Suspend()
}
