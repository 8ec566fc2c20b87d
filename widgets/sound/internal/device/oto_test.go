//go:build !nosound

package device

import (
	"testing"
	"time"

	"recess/widgets/sound/internal/synth"
)

func TestBuffersHoldUnderFiftyMilliseconds(t *testing.T) {
	// oto fills half a buffer while the device's is full. The queue can overshoot by a block, and the limiter holds one.
	total := deviceBuffer + deviceBuffer/2 + queue("linux") + 2*synth.BlockTime
	if total >= 50*time.Millisecond {
		t.Errorf("they hold %v", total)
	}
}
