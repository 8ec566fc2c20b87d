//go:build linux

package e2e

import (
	"testing"

	"recess/games/mines"
)

func TestKilledGameComesBackAtMostFiveSecondsBehind(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	w := d.start("--game", "mines")
	g := w.findGrid(mines.Beginner())
	w.click(rightButton, g.middles(mines.Cell{Column: 8, Row: 8})...)
	w.click(leftButton, g.middles(mines.Cell{})...)
	killedAt := w.waitForCounter(secondsPlayed, "seven seconds are played", func(seconds int) bool { return seconds >= 7 })
	w.must(w.process.Process.Kill())
	<-w.exited

	w = d.start()
	w.waitForText("Resume")
	w.waitForCounter(minesLeft, "the flag is back", is(9))
	w.waitForCounter(secondsPlayed, "the time is back", func(seconds int) bool { return seconds >= killedAt-5 })
}

func TestHeroesReplayOpensFromTheList(t *testing.T) {
	t.Parallel()
	w := newDesktop(t).start("--game", "mines", "--seed", "7")
	w.click(leftButton, w.findGrid(mines.Beginner()).middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.waitForText("Your name")
	w.typeText("Grace")
	w.press("Return", "F2", "F4")
	w.waitForText("Heroes List")
	w.waitForText("Grace")
	w.press("Tab", "Tab", "Return")
	w.waitForText("Play This Board")
	w.waitForText("Grace")
	w.waitForCounter(minesLeft, "the replay reaches the win", is(0))
}
