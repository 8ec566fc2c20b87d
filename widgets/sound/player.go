// Package sound plays the games' events as effects, and Raiden Lite's music. All of it is synthesised as it plays.
package sound

import (
	"sync"

	"recess/widgets/sound/internal/device"
	"recess/widgets/sound/internal/mixer"
)

// Player is the app's sound. Its methods are for one goroutine, and none of them waits for the device.
// With no device it is silent. A process gets the device once, so it has one Player.
type Player struct {
	mixer *mixer.Mixer
	track Track
	stop  func()
}

// New returns a player with both volumes at 0. It opens the device when there is first something to hear.
func New() *Player {
	quit := make(chan struct{})
	p := &Player{mixer: mixer.New(), stop: sync.OnceFunc(func() { close(quit) })}
	go device.Run(p.mixer, quit)
	return p
}

// SetVolumes sets the volumes, each from 0 to 1. With both at 0 nothing runs.
func (p *Player) SetVolumes(effects, music float64) { p.mixer.SetGains(gain(effects), gain(music)) }

// gain squares a volume, so that the ear finds a slider's steps about even.
func gain(volume float64) float32 {
	if volume > 0 {
		return float32(min(volume*volume, 1))
	}
	return 0
}

// Sample plays one effect, to judge the volume by.
func (p *Player) Sample() { p.play(sample, 0) }

func (p *Player) play(effect *mixer.Effect, pan float64) {
	if effect != nil {
		p.mixer.Play(effect, pan)
	}
}

// Close silences the player for good.
func (p *Player) Close() {
	p.stop()
	p.SetVolumes(0, 0)
}
