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

// buffers returns what a system's device is asked to hold, where 0 leaves that to oto, and how far oto reads ahead
// of the device. The queue must cover the most that a driver takes at once, or the rest is filled with silence.
func buffers(system string) (device, queue time.Duration) {
	const short = 18 * time.Millisecond
	switch system {
	case "android":
		// There oto takes three buffers at once, and a phone may grant larger ones than were asked for.
		return short, 6 * short
	case "windows":
		// WASAPI grants no less than two of its periods of 10 ms, and takes all that at once after a late turn.
		return short, 40 * time.Millisecond
	case "darwin", "ios":
		// Apple's devices need oto's four buffers of 12,288 bytes, of which two may fall empty together.
		const bytesPerFrame = 8
		return 0, 2 * 12288 / bytesPerFrame * time.Second / synth.SampleRate
	default:
		return short, short
	}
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
	device, queue := buffers(runtime.GOOS)
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: device,
	})
	if err != nil {
		return nil, false
	}
	<-ready
	player := context.NewPlayer(stream)
	player.SetBufferSize(synth.Blocks(queue) * mixer.BlockBytes)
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
