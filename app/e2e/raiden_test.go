//go:build linux

package e2e

import (
	"image"
	"testing"
)

// hitPoints returns where the green rings are that slowed fighters show, as the box around all of them.
func hitPoints(w *window) (box image.Rectangle) {
	shot := w.shot()
	for p := range pointsOf(shot.Rect) {
		if c := shot.RGBAAt(p.X, p.Y); c.G > 0xe0 && c.R > 0x50 && c.R < 0x68 && c.B > 0x88 && c.B < 0xa4 {
			box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return box
}

func TestRaidenShowsItsDemoThenTwoPlayersFlyApart(t *testing.T) {
	w := newDesktop(t).start("--game", "raiden", "--seed", "1")
	w.waitForCounter(score, "the bot scores in the demo", func(points int) bool { return points > 0 })

	w.press("Down", "Down", "Right", "Up", "Up", "Return")
	w.waitForNoText("Fighter")
	w.hold("Shift_L", "Shift_R")
	var start image.Rectangle
	w.waitUntil("both hit points show", func() bool {
		start = hitPoints(w)
		return start.Dx() > 100
	})
	w.hold("a", "Right")
	w.waitUntil("each fighter follows its own key", func() bool {
		now := hitPoints(w)
		return now.Min.X < start.Min.X-40 && now.Max.X > start.Max.X+40
	})
	w.letGo("a", "Right", "Shift_L", "Shift_R")
}

func TestRaidenIsLostRankedAndContinued(t *testing.T) {
	t.Parallel()
	w := newDesktop(t).start("--game", "raiden", "--seed", "1")
	w.press("ctrl+3", "Return")
	w.waitForNoText("Fighter")
	w.hold("space")
	w.waitForCounter(score, "an enemy is shot down", func(points int) bool { return points > 0 })
	w.letGo("space")
	w.waitForText("Your name")
	w.press("Return")
	w.clickText("Continue")
	w.waitForNoText("Game Over")
	w.press("p")
	w.waitForText("Resume")
}
