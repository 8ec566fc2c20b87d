//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"recess/internal/testkit"
)

// soundCard stands in for a desktop's only sound device. It is a pipe, so the program can write no more than is heard.
type soundCard struct {
	*desktop
	pipe int
}

// samplesPerSecond counts both channels.
const samplesPerSecond = 2 * 48000

func (d *desktop) addSoundCard() soundCard {
	d.t.Helper()
	path, config := filepath.Join(d.home, "speaker"), filepath.Join(d.home, "alsa.conf")
	d.must(syscall.Mkfifo(path, 0o600))
	pipe, err := syscall.Open(path, syscall.O_RDWR|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	d.must(err)
	d.t.Cleanup(func() { _ = syscall.Close(pipe) })
	d.must(os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file  file %q  format raw  slave.pcm { type null } }\n", path), 0o600))
	d.env = append(d.env, "ALSA_CONFIG_PATH="+config)
	return soundCard{d, pipe}
}

// take returns what is waiting, up to a small device's buffer.
func (c soundCard) take() []float32 {
	var data [4096]byte
	n, _ := syscall.Read(c.pipe, data[:]) // fails when the pipe is empty
	samples := make([]float32, max(n, 0)/4)
	_, err := binary.Decode(data[:], binary.LittleEndian, samples)
	c.must(err)
	return samples
}

// hear returns a second of sound, less its silences: this card keeps no steady time, so it makes some of its own.
func (c soundCard) hear() (heard []float32) {
	c.t.Helper()
	c.waitUntil("a second of sound has played", func() bool {
		for _, sample := range c.take() {
			if sample != 0 {
				heard = append(heard, sample)
			}
		}
		return len(heard) >= samplesPerSecond
	})
	return heard
}

// waitForStop waits until nothing is written, not even silence, at many looks in a row.
func (c soundCard) waitForStop() {
	c.t.Helper()
	const enough = 40
	looks := 0
	c.waitUntil("the stream stops", func() bool {
		if looks++; len(c.take()) > 0 {
			looks = 0
		}
		return looks == enough
	})
}

func TestRaidenIsHeardOnlyWhileItIsPlayed(t *testing.T) {
	testkit.OnlyWhenProving(t, "listens at less than real speed")
	d := newDesktop(t)
	card := d.addSoundCard()
	w := d.start("--game", "raiden", "--seed", "1")
	if written := card.take(); len(written) > 0 {
		t.Error("the stream runs on the start screen")
	}
	w.press("Return")
	w.waitForNoText("Normal")
	w.hold("space")
	var peak, power float64
	heard := card.hear()
	for _, sample := range heard {
		peak, power = max(peak, math.Abs(float64(sample))), power+float64(sample*sample)
	}
	if level := math.Sqrt(power / float64(len(heard))); !(level > 0.005 && peak < 0.9) {
		t.Errorf("the level is %.4f and the peak %.4f", level, peak)
	} else {
		t.Logf("level %.4f, peak %.4f", level, peak)
	}
	w.letGo("space")
	w.press("p")
	card.waitForStop()
	w.press("p")
	card.hear()
}

func TestWithNoSoundDeviceALSAPrintsNothing(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	w := d.start("--game", "raiden", "--seed", "1")
	w.press("Return")
	w.waitForNoText("Normal")
	w.hold("space")
	w.waitForCounter(score, "an enemy is shot down", func(points int) bool { return points > 0 })
	w.letGo("space")
	w.quit()
	if strings.Contains(w.log.String(), "ALSA lib") {
		t.Errorf("Recess printed:\n%s", &w.log)
	}
}
