//go:build linux

package e2e

import (
	"image"
	"slices"
	"testing"

	"recess/games/mines"
)

// way returns the presses that move Minesweeper's cursor.
func way(from, to mines.Cell) []control {
	steps := func(c control, count int) []control { return slices.Repeat([]control{c}, max(count, 0)) }
	return slices.Concat(
		steps(padLeft, from.Column-to.Column), steps(padRight, to.Column-from.Column), steps(padUp, from.Row-to.Row), steps(padDown, to.Row-from.Row),
	)
}

// pressUntil is for a dialog that comes in mid-play, and ignores the pad until that has paused.
func (w *window) pressUntil(pad fakePad, c control, words string) {
	w.t.Helper()
	const pause = 50 // frames
	w.waitUntil(words+" shows", func() bool {
		pad.rest(pause)
		_, found := findText(w.shot(), words)
		if !found {
			pad.press(c)
		}
		return found
	})
}

func TestAPadAloneWinsMinesweeperEntersANameAndSteersTwoHands(t *testing.T) {
	d := newDesktop(t).withPadPorts()
	w := d.start("--seed", "7")
	pad := d.plug(0)
	pad.press(padRight, padLeft)
	w.waitForText("picks a game")
	pad.press(padA)
	w.waitForCounter(minesLeft, "Minesweeper shows", is(mines.Beginner().Mines))

	at := mines.Cell{}
	pad.press(way(mines.Cell{Column: 9, Row: 9}, at)...)
	pad.press(padX)
	w.waitForCounter(minesLeft, "the corner has a flag", is(mines.Beginner().Mines-1))
	pad.press(padX)
	for _, cell := range clicksToWin(t, mines.Beginner(), 7) {
		pad.press(append(way(at, cell), padA)...)
		at = cell
	}
	w.waitForText("Your name")
	w.pressUntil(pad, padA, "Keyboard")
	pad.press(padRB, padA, padRight, padA, padRight, padA, padStart, padStart)
	w.waitForNoText("Your name")
	pad.press(padSelect, padUp, padUp, padUp, padA)
	w.waitForText("Heroes List")
	w.waitForText("QWE")

	pad.press(padB, padB)
	w.waitForText("picks a game")
	pad.press(padRight, padA)
	w.waitForText("Two Hands")
	pad.press(padDown, padDown, padDown, padDown, padA, padA)
	w.waitUntil("each half follows its stick", func() bool {
		pad.press(leftStickUp, rightStickDown)
		shot := w.shot()
		return headingOfHalf(shot, leftHalfColour) == "north" && headingOfHalf(shot, rightHalfColour) == "south"
	})
}

func TestTwoPadsFlyApartAndCountOnlyInTheFocusedWindow(t *testing.T) {
	d := newDesktop(t).withPadPorts()
	w := d.start("--game", "raiden", "--seed", "1")
	first, second := d.plug(0), d.plug(1)
	second.press(padDown, padDown, padRight)
	w.waitForText("Player 2")
	second.press(padUp, padUp, padA)
	w.waitForNoText("Fighter")
	first.set(padLT)
	second.set(padLT)
	var start image.Rectangle
	w.waitUntil("both hit points show", func() bool {
		start = hitPoints(w)
		return start.Dx() > 100
	})
	first.set(leftStickLeft)
	second.set(leftStickRight)
	w.waitUntil("each fighter follows its own stick", func() bool {
		now := hitPoints(w)
		return now.Min.X < start.Min.X-40 && now.Max.X > start.Max.X+40
	})
	first.set(leftStickLeft.released())

	second.unplug()
	w.waitForText("Paused")

	other := d.launch("--game", "mines")
	other.waitForCounter(minesLeft, "another window has the focus", is(mines.Beginner().Mines))
	first.rest(settling)
	first.press(padX, padStart) // which the first window would take away, if it still read the pad
	other.waitForText("Paused")
	other.quit()
	w.waitForText("Paused")
	first.rest(settling)
	first.press(padStart)
	w.waitForNoText("Paused")
}
