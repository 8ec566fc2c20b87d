package raidenscreen

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

func TestTheDemoRestsAfterAMinuteWithoutInput(t *testing.T) {
	c := start(t)
	c.Pass(50 * time.Second)
	c.Press(fyne.KeyDown)
	c.Pass(50 * time.Second)
	playing := c.Clock.Waiting()
	if c.Pass(11 * time.Second); c.Clock.Waiting() != playing-1 {
		t.Fatalf("%d calls are waiting, and %d were while it played", c.Clock.Waiting(), playing)
	}
	if c.Press(fyne.KeyUp); c.Clock.Waiting() != playing {
		t.Error("a key did not wake it")
	}
}
