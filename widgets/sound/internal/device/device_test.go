package device

import (
	"errors"
	"io"
	"testing"
	"time"

	"recess/internal/testkit"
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
	waited
)

// mock is a device that reports each call as it happens.
type mock struct {
	calls chan call
	// failures are for the next starts.
	failures chan error
}

func (m mock) start() (err error) {
	if m.calls <- started; len(m.failures) > 0 {
		err = <-m.failures
	}
	return err
}

func (m mock) stop() error { m.calls <- stopped; return nil }

func (m mock) after(time.Duration) <-chan time.Time {
	m.calls <- waited
	return time.After(0)
}

func runMock(source Source, exists bool, err error, quit <-chan struct{}) mock {
	m := mock{make(chan call), make(chan error, 1)}
	m.failures <- err
	go func() {
		run(source, func(io.Reader) (output, bool) { m.calls <- opened; return m, exists }, m.after, quit)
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

func TestAbsentDeviceIsTriedOnce(t *testing.T) {
	runMock(beep(mixer.New()), false, nil, nil).expect(t, opened, returned)
}

var errPhoneCall = errors.New("in a call")

func TestDeviceThatWillNotStartIsTriedAgainAtTheNextSound(t *testing.T) {
	source, quit := beep(mixer.New()), make(chan struct{})
	device := runMock(source, true, errPhoneCall, quit)
	device.expect(t, opened, started, stopped)
	testkit.Eventually(t, "the sound that was missed is dropped", func() bool { return !source.Active() })
	beep(source)
	if next := <-device.calls; next == waited { // the beep came while the device was still being given up
		device.expect(t, started)
	} else if next != started {
		t.Fatalf("call %d", next)
	}
	close(quit)
	device.expect(t, stopped, returned)
}

func TestUnderALongSoundTheDeviceIsTriedAgainAfterAWhile(t *testing.T) {
	source, quit := beep(mixer.New()), make(chan struct{})
	source.Play(&mixer.Effect{Tones: []synth.Tone{{Pitch: 60, Gain: 1, Length: time.Minute}}}, 0)
	device := runMock(source, true, errPhoneCall, quit)
	device.expect(t, opened, started, stopped, waited, started)
	close(quit)
	device.expect(t, stopped, returned)
}
