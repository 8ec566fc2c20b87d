package snakefield

import (
	"fyne.io/fyne/v2"

	"recess/games/snake"
)

// Hands returns how many snakes are steered at this machine just now: none, one or two.
func (f *Field) Hands() int {
	if phase := f.game.Phase(); phase == snake.PhaseCleared || phase == snake.PhaseRoundOver || f.game.Finished() {
		return 0
	}
	hands := 0
	for s := range f.game.Snakes() {
		if f.isOwn(s) {
			hands++
		}
	}
	return min(hands, 2)
}

// Point turns a hand's snake the way that points on the screen, as a swipe does.
func (f *Field) Point(hand snake.Hand, way fyne.Delta) {
	f.turnHand(hand, directionOf(sheet{turned: f.turned}.onBoard(point{float64(way.DX), float64(way.DY)})))
}
