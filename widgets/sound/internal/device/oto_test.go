//go:build !nosound

package device

import (
	"testing"
	"time"

	"recess/widgets/sound/internal/synth"
)

func TestBuffersHoldUnderFiftyMilliseconds(t *testing.T) {
	// oto fills half a buffer while the device's is full. The queue can overshoot by a block, and the limiter holds one.
	device, queue := buffers("linux")
	total := device + device/2 + queue + 2*synth.BlockTime
	if total >= 50*time.Millisecond {
		t.Errorf("they hold %v", total)
	}
}
