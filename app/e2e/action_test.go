//go:build linux

package e2e

import "testing"

const score = 0

func TestShootingAnEnemyScores(t *testing.T) {
	t.Parallel()
	w := newDesktop(t).start("--game", "raiden", "--seed", "1")
	w.press("Return")
	w.waitForNoText("Normal")
	w.hold("space")
	w.waitForCounter(score, "an enemy is shot down", func(points int) bool { return points > 0 })
	w.letGo("space")
}

func TestWhatTakesTheKeyboardPausesAnActionGame(t *testing.T) {
	w := newDesktop(t).start("--game", "snake", "--seed", "1")
	w.waitForText("Left half")
	w.press("Return")
	for name, interrupt := range map[string]func(){
		"P":      func() { w.press("p") },
		"Escape": func() { w.press("Escape") },
		"a menu": func() {
			w.clickText("Help")
			w.waitForText("About Recess")
			w.press("Escape")
		},
		"Pause in the menu": func() { w.clickText("Game", "Pause") },
		"a dialog": func() {
			w.press("F4")
			w.waitForText("Close")
			w.press("Escape")
		},
		"lost focus": func() { w.whileMinimised(func() {}) },
	} {
		t.Log("interrupting by", name)
		w.press("F2")
		w.waitForNoText("Left half")
		interrupt()
		w.waitForText("Resume")
		w.press("Return")
		w.waitForNoText("Resume")
	}
}
