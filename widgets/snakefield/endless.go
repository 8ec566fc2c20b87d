package snakefield

import (
	"math"

	"recess/games/snake"
)

const (
	// bead is the size of a dot in Endless. It leaves a gap between two stretches of a snake that lie side by side.
	bead = 0.85
	// gildTicks is how long gold takes to run down a snake that has filled the board.
	gildTicks = 60
	// A golden fruit has a ring of goldenPips, which go out as its time does.
	goldenPips, goldenBlinkSteps = 12, 5
)

func (f *Field) isEndless() bool { return f.game.Config().Endless != 0 }

func (f *Field) isFull() bool {
	return f.isEndless() && (f.game.Phase() == snake.PhaseCleared || f.game.Phase() == snake.PhaseEnding)
}

// skinOf is gold for the dots that a win has reached.
func (f *Field) skinOf(s *snake.Snake, dot int) *skin {
	if f.isFull() && (f.game.Phase() == snake.PhaseEnding || dot*gildTicks <= f.phaseTicks*s.Len()) {
		return &f.kit.gold
	}
	return &f.kit.skins[s.Player()]
}

// dotSize tapers a long snake, so that its tail can be found on a crowded board.
func (f *Field) dotSize(s *snake.Snake, dot int) float64 {
	if !f.isEndless() {
		return 1
	}
	return min(bead, 0.65+0.1*float64(s.Len()-1-dot))
}

// drawLinks strings the dots together, so that the eye can follow a snake that lies against itself.
func (f *Field) drawLinks(on sheet, g *glider, s *snake.Snake) {
	shape, progress := f.Shape(), f.progress(s)
	ahead := g.place(f.game, s, 0, progress)
	for i := 1; i < s.Len(); i++ {
		at := g.place(f.game, s, i, progress)
		way := point{math.Remainder(ahead.x-at.x, float64(shape.X)), math.Remainder(ahead.y-at.y, float64(shape.Y))}
		link := f.skinOf(s, i).links[s.Hand()].pose(f.dotSize(s, i), on.facing(math.Atan2(way.y, way.x)))
		on.draw(link, at.plus(way.times(0.5)), opaque)
		ahead = at
	}
}

// drawStreak lights the front of a snake, further for a higher multiplier. It burns down as the time for the next meal does.
func (f *Field) drawStreak(on sheet, g *glider, s *snake.Snake) {
	e := f.game.Endless()
	if e.Multiplier < 2 || f.game.Phase() != snake.PhasePlaying {
		return
	}
	lit := float64(2*e.Multiplier) * (float64(e.MovesLeft) - f.source.Progress()) / float64(e.Moves)
	for layer, art := range f.kit.halo {
		for i := range min(int(math.Ceil(lit)), s.Len()) {
			size := f.dotSize(s, i) * (0.68 + 0.02*float64(layer) + 0.15*min(lit-float64(i), 1))
			if i == 0 {
				size += 0.15
			}
			on.draw(art.pose(size, 0), g.place(f.game, s, i, f.progress(s)), opaque)
		}
	}
}

// timeGolden notes how long a golden fruit had when it was first seen.
func (f *Field) timeGolden() {
	longest := f.goldenSteps
	f.goldenSteps = 0
	for i := range f.game.FruitCount() {
		if fruit := f.game.Fruit(i); fruit.Kind == snake.Golden {
			f.goldenSteps = max(longest, int(fruit.StepsLeft))
		}
	}
}

func (f *Field) drawGoldenTimer(on sheet, fruit snake.Fruit, at point) {
	left := goldenPips * float64(fruit.StepsLeft) / float64(max(f.goldenSteps, 1))
	for pip := range int(math.Ceil(left)) {
		sin, cos := math.Sincos(2 * math.Pi * float64(pip) / goldenPips)
		place := at.plus(on.onBoard(point{sin, -cos}).times(0.72))
		on.draw(f.kit.pip.whole(), place, opaque)
	}
}
