package snakefield

import (
	"image"
	"math"
	"slices"

	"recess/games/snake"
	"recess/widgets/look"
)

const (
	// A fruit blinks for its last blinkSteps, under three times a second.
	blinkSteps, blinkTicks = 16, 24
	sproutTicks            = 8
	flickEvery, flickTicks = 100, 20 // the tongue
	ghostOpacity           = 0.45
	// A fruit is larger than its cell, so one beside an edge is moved in to stay whole.
	fruitRadius = 0.68
	// exitWarning is how many cells before an edge the way back in is marked.
	exitWarning = 7
)

// Paint draws the game as it is at this tick.
func (f *Field) Paint(frame *image.RGBA, l look.Look) {
	if frame.Rect.Empty() {
		return
	}
	shape := f.Shape()
	cell := point{float64(frame.Rect.Dx()) / float64(shape.X), float64(frame.Rect.Dy()) / float64(shape.Y)}
	on := stage{frame: frame, cell: cell, joined: true}
	if f.kit == nil || f.kit.cell != on.cellSize() || f.kit.look != l {
		f.kit = newKit(on.cellSize(), l)
	}

	f.backdrop.draw(on, f.game, l)
	f.drawFruits(on.unjoined())
	for g, s := range f.snakes() {
		switch f.game.Phase() {
		case snake.PhaseCountdown:
			f.drawStartMarker(on, g, s)
		case snake.PhasePlaying:
			f.drawWayBackIn(on, g, s)
		default:
		}
	}
	for g, s := range f.snakes() {
		f.drawBody(on, g, s)
	}
	f.effects.draw(on, f.kit)
	// The player steers by the head, so no decoration may hide it.
	for g, s := range f.snakes() {
		f.drawHead(on, g, s)
	}
	if f.game.Phase() == snake.PhaseCountdown {
		f.drawCountdown(on)
	}
}

func (f *Field) drawFruits(on stage) {
	shape, sprouted := f.Shape(), easeOut(float64(f.stepTicks)/sproutTicks)
	for i := range f.game.FruitCount() {
		fruit := f.game.Fruit(i)
		size, opacity := 1.0, opaque
		if !slices.ContainsFunc(f.pastFruits, func(past snake.Fruit) bool { return past.Cell == fruit.Cell }) {
			size = sprouted
		}
		// It only dims, so that it can still be aimed at.
		if fruit.StepsLeft <= blinkSteps && !f.game.Finished() && f.ticks%blinkTicks < blinkTicks/2 {
			opacity = 0.25
		}
		at := centre(fruit.Cell)
		at.x = min(max(at.x, fruitRadius), float64(shape.X)-fruitRadius)
		at.y = min(max(at.y, fruitRadius), float64(shape.Y)-fruitRadius)
		f.kit.drawFruit(on, fruit.Kind, at, size, opacity)
	}
}

func opacityOf(s *snake.Snake) float64 {
	if s.Ghost() {
		return ghostOpacity
	}
	return opaque
}

func (f *Field) drawBody(on stage, g *glider, s *snake.Snake) {
	k, board, progress := f.kit, f.game.Board(), f.progress()
	skin, opacity := k.skins[g.player], opacityOf(s)
	for i := range s.Len() {
		k.drawShadow(on, g.place(board, s, i, progress), 1, opacity)
	}
	shedAt, shedSize := g.shedDot(s, progress)
	on.draw(skin.dot.pose(shedSize, 0), shedAt, opacity)
	for i := s.Len() - 1; i > 0; i-- {
		at := g.place(board, s, i, progress)
		on.draw(skin.dot.whole(), at, opacity)
		if f.game.Phase() == snake.PhaseCrashed { // the blow runs down the body
			front := float64(f.stepTicks) / 30 * float64(s.Len())
			on.draw(k.flash.pose(0.85, 0), at, 0.9-math.Abs(front-float64(i))/3)
		}
	}
}

func (f *Field) drawHead(on stage, g *glider, s *snake.Snake) {
	k, phase, opacity := f.kit, f.game.Phase(), opacityOf(s)
	head, face := g.place(f.game.Board(), s, 0, f.progress()), k.face
	if phase == snake.PhaseCrashed || phase == snake.PhaseGameOver {
		face = k.dazedFace
	} else if flick := f.ticks % flickEvery; flick < flickTicks {
		on.draw(k.tongue.pose(0.5+0.5*math.Sin(math.Pi*float64(flick)/flickTicks), g.gaze), head, opacity)
	}
	on.draw(k.skins[g.player].head.whole(), head, opacity)
	on.draw(face.pose(1, g.gaze), head, opaque)
}

// drawStartMarker draws the eye to a waiting snake and shows which way it will go.
func (f *Field) drawStartMarker(on stage, g *glider, s *snake.Snake) {
	skin, head, heading := f.kit.skins[g.player], centre(s.Dot(0).Cell), s.NextHeading()
	beat := f.stepShare()
	on.draw(skin.ring.pose(1-0.65*easeOut(1.5*beat), 0), head, min(4*beat, 4*(1-beat)))
	for i := range 3 {
		glow := 0.7 + 0.3*math.Cos(2*math.Pi*(beat-float64(i)/4))
		on.draw(skin.chevron.pose(1, angle(heading)), head.plus(unit(heading).times(1.6+0.8*float64(i))), glow)
	}
}

// drawWayBackIn marks where a snake that heads for an edge will come back.
func (f *Field) drawWayBackIn(on stage, g *glider, s *snake.Snake) {
	board, cell, heading := f.game.Board(), s.Dot(0).Cell, s.NextHeading()
	for distance := 1; distance <= exitWarning; distance++ {
		next := board.Neighbour(cell, heading)
		if board.Obstacle(next) {
			return
		}
		if crossesEdge(cell, next, heading) {
			nearness := (exitWarning + f.progress() - float64(distance)) / 3
			on.draw(f.kit.skins[g.player].chevron.pose(1, angle(heading)), centre(next).plus(unit(heading).times(0.2)), nearness)
			return
		}
		cell = next
	}
}

func crossesEdge(from, to snake.Cell, heading snake.Direction) bool {
	return centre(to) != centre(from).plus(unit(heading))
}

func (f *Field) drawCountdown(on stage) {
	shape, beat := f.Shape(), f.stepShare()
	at := point{float64(shape.X) / 2, float64(shape.Y) / 2}
	// Each number fades in, so a game that has not yet been ticked shows none.
	opacity := min(8*beat, 1, 5*(1-beat))
	on.draw(f.kit.badge.whole(), at, opacity)
	middle := on.pixel(at)
	f.kit.countdown.Draw(on.frame, middle.X, middle.Y, f.game.Countdown(), alpha(opacity))
}
