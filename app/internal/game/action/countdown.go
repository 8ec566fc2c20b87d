package action

import (
	"time"

	"recess/games/snake"
)

const (
	countdownBeats = 3
	countdownBeat  = 400 * time.Millisecond
)

// countDown holds a game that has been resumed for some beats, so that the player can find their place. The field
// takes keys meanwhile, so those that are down by the end count from its first tick.
func (g *localGame) countDown(beats int) {
	g.display.SetMoving(beats == 0)
	if beats == 0 {
		g.display.banner.hide()
		g.Host.Sound.Snake(snake.Event{Kind: snake.EventGo})
		return
	}
	g.display.banner.count(beats)
	g.Host.Sound.Snake(snake.Event{Kind: snake.EventCountdown})
	g.cancelCountdown = g.Host.Clock.After(countdownBeat, func() { g.countDown(beats - 1) })
}

func (g *localGame) stopCountdown() {
	if g.cancelCountdown != nil {
		g.cancelCountdown()
	}
}
