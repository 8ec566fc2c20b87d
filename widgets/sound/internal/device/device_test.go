package device

import (
	"errors"
	"io"
	"testing"
	"time"

	"recess/widgets/sound/internal/listen"
	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

type call int

const (
	opened call = iota
	started
	stopped
	returned
)

// mock is a device that reports each call as it happens.
type mock struct {
	calls chan call
	err   error
}

func (m mock) start() error { m.calls <- started; return m.err }
func (m mock) stop() error  { m.calls <- stopped; return m.err }

func runMock(source Source, exists bool, err error, quit <-chan struct{}) mock {
	m := mock{make(chan call), err}
	go func() {
		run(source, func(io.Reader) (output, bool) { m.calls <- opened; return m, exists }, quit)
		m.calls <- returned
	}()
	return m
}

func (m mock) expect(t *testing.T, calls ...call) {
	t.Helper()
	for _, want := range calls {
		if got := <-m.calls; got != want {
			t.Fatalf("call %d, want %d", got, want)
		}
	}
}

func beep(m *mixer.Mixer) *mixer.Mixer {
	m.SetGains(1, 1)
	m.Play(&mixer.Effect{Tones: []synth.Tone{{Pitch: 60, Gain: 1, Length: time.Millisecond}}}, 0)
	return m
}

func TestSilenceOpensNoDevice(t *testing.T) {
	quit := make(chan struct{})
	close(quit)
	runMock(mixer.New(), true, nil, quit).expect(t, returned)
}

func TestDeviceRunsOnlyWhileSomethingSounds(t *testing.T) {
	source, quit := mixer.New(), make(chan struct{})
	device := runMock(source, true, nil, quit)
	beep(source)
	device.expect(t, opened, started)
	listen.ToTheEnd(t, source)
	device.expect(t, stopped)
	beep(source)
	device.expect(t, started)
	close(quit)
	device.expect(t, stopped, returned)
}

func TestAbsentOrBrokenDeviceIsTriedOnce(t *testing.T) {
	runMock(beep(mixer.New()), false, nil, nil).expect(t, opened, returned)
	runMock(beep(mixer.New()), true, errors.New("unplugged"), nil).expect(t, opened, started, returned)
}
