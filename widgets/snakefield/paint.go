package snakefield

import (
	"image"
	"math"

	"recess/games/snake"
	"recess/widgets/look"
)

const (
	// A fruit blinks for its last blinkSteps, under three times a second.
	blinkSteps, blinkTicks = 16, 24
	sproutTicks            = 8
	flickEvery, flickTicks = 100, 20 // the tongue
	ghostOpacity           = 0.4
	// A fruit is larger than its cell, so one beside an edge is moved in to stay whole.
	fruitRadius = 0.72
	// exitWarning is how many cells before an edge the way back in is marked.
	exitWarning = 7
)

// Paint draws the game as it is at this tick.
func (f *Field) Paint(frame *image.RGBA, l look.Look) {
	if frame.Rect.Empty() {
		return
	}
	if art, ok := f.early.Take(frame.Rect.Size(), l); ok {
		f.kit, f.backdrop = art.kit, art.backdrop
	}
	on := f.sheetOn(frame)
	l = sceneryOf(f.game.Scenery()).lighting(l)
	badge := f.badgeSize() * on.cellSize()
	if f.kit == nil || f.kit.cell != on.cellSize() || f.kit.badgeWidth != badge || f.kit.look != l || f.kit.form != f.form() {
		f.kit = newKit(on.cellSize(), badge, l).shaped(f.form())
	}

	f.backdrop.draw(on, f.game, l)
	f.drawFixtures(on.unjoined())
	if f.game.Phase() == snake.PhasePlaying { // under everything that matters to a moving snake
		f.drawHands(on)
	}
	for g, s := range f.snakes() {
		f.drawGroundMarks(on, g, s)
	}
	f.drawFruits(on.unjoined())
	for g, s := range f.snakes() {
		f.drawBody(on, g, s)
	}
	f.effects.draw(on, f.kit)
	if f.game.Phase() == snake.PhaseCountdown {
		f.drawCountdown(on.unjoined())
		f.drawHands(on)
	}
	// The player steers by the head, so no decoration may hide it.
	for g, s := range f.snakes() {
		f.drawHead(on, g, s)
	}
}

func (f *Field) sheetOn(frame *image.RGBA) sheet {
	shape, size := f.Shape(), frame.Rect.Size()
	if f.turned {
		size.X, size.Y = size.Y, size.X
	}
	cell := point{float64(size.X) / float64(shape.X), float64(size.Y) / float64(shape.Y)}
	return sheet{frame: frame, cell: cell, joined: true, turned: f.turned}
}

// drawGroundMarks draws what lies under all snakes. Only the player's own get guidance.
func (f *Field) drawGroundMarks(on sheet, g *glider, s *snake.Snake) {
	if f.isOwn(s) && len(f.own) < f.game.Players() {
		f.drawHalo(on, g, s)
	} else if !s.Ghost() {
		progress := f.progress(s)
		for i := range s.Len() {
			f.kit.drawShadow(on, g.place(f.game, s, i, progress), f.dotSize(s, i), opaque)
		}
	}
	f.drawStreak(on, g, s)
	switch {
	case !f.isOwn(s):
	case f.waits(s):
		f.drawStartMarker(on, s)
	case f.game.Phase() == snake.PhasePlaying:
		f.drawWayBackIn(on, s)
	}
}

// drawHalo outlines a snake, or of a ghost just the head, so that the rest stays see-through.
func (f *Field) drawHalo(on sheet, g *glider, s *snake.Snake) {
	progress := f.progress(s)
	for _, layer := range f.kit.halo {
		on.draw(layer.whole(), g.place(f.game, s, 0, progress), opaque)
		for i := 1; i < s.Len() && !s.Ghost(); i++ {
			on.draw(layer.pose(0.9, 0), g.place(f.game, s, i, progress), opaque)
		}
	}
}

func hasFruitAt(game *snake.Game, cell snake.Cell) bool {
	for i := range game.FruitCount() {
		if game.Fruit(i).Cell == cell {
			return true
		}
	}
	return false
}

func (f *Field) drawFruits(on sheet) {
	for i := range f.game.FruitCount() {
		at, size, opacity := f.poseOf(f.game.Fruit(i))
		f.kit.drawGlow(on, at, size, opacity)
	}
	for i := range f.game.FruitCount() {
		at, size, opacity := f.poseOf(f.game.Fruit(i))
		if f.kit.drawFruit(on, f.game.Fruit(i).Kind, at, size, opacity); f.game.Fruit(i).Kind == snake.Golden {
			f.drawGoldenTimer(on, f.game.Fruit(i), at)
		}
	}
}

func (f *Field) poseOf(fruit snake.Fruit) (at point, size, opacity float64) {
	size, opacity = 1, opaque
	if !hasFruitAt(f.past, fruit.Cell) {
		size = easeOut(float64(f.stepTicks) / sproutTicks)
	}
	blinks, radius := fruit.StepsLeft <= blinkSteps, fruitRadius
	if f.isEndless() { // where it fits its cell
		blinks, radius = fruit.StepsLeft <= goldenBlinkSteps, 0
	}
	// It only dims, so that it can still be aimed at.
	if blinks && f.game.Phase() == snake.PhasePlaying && f.ticks%blinkTicks < blinkTicks/2 {
		opacity = 0.3
	}
	return f.keptWhole(centre(fruit.Cell), radius), size, opacity
}

func opacityOf(s *snake.Snake) float64 {
	if s.Ghost() {
		return ghostOpacity
	}
	return opaque
}

func (f *Field) drawBody(on sheet, g *glider, s *snake.Snake) {
	k, progress := f.kit, f.progress(s)
	skin, opacity := &k.skins[s.Player()], opacityOf(s)
	shedAt, shedSize := g.shedDot(s, progress)
	skin.drawDot(on, s.Hand(), shedAt, shedSize, opacity)
	if f.isEndless() {
		f.drawLinks(on, g, s)
	} else {
		for i := range s.Len() {
			f.drawInPortals(on, s, i, progress)
		}
	}
	for i := s.Len() - 1; i > 0; i-- {
		at, size := g.place(f.game, s, i, progress), f.dotSize(s, i)
		f.skinOf(s, i).drawDot(on, s.Hand(), at, size, opacity)
		if s.Ghost() {
			on.draw(skin.ghost.pose(1, float64(f.ticks)/12), at, opaque)
		}
		if s.Crashed() && f.stopped && !k.look.ReducedMotion { // the blow runs down the body
			front := float64(f.phaseTicks) / 30 * float64(s.Len())
			on.draw(k.flash.pose(0.85*size, 0), at, 0.9-math.Abs(front-float64(i))/max(3, float64(s.Len())/10))
		}
	}
}

// drawHead draws a head, and behind it the mark of a half.
func (f *Field) drawHead(on sheet, g *glider, s *snake.Snake) {
	k, opacity, progress := f.kit, opacityOf(s), f.progress(s)
	head, face := g.place(f.game, s, 0, progress), k.face
	if s.Crashed() {
		face = k.dazedFace
	} else if flick := (f.ticks + 37*s.Player()) % flickEvery; flick < flickTicks {
		on.draw(k.tongue.pose(0.5+0.5*math.Sin(math.Pi*float64(flick)/flickTicks), on.facing(g.gaze)), head, opacity)
	}
	if f.isHalf(s) {
		k.tags.draw(on, s.Hand(), s.Done(), g.place(f.game, s, min(k.tagDot(), s.Len()-1), progress), s.Dot(0).Heading)
	}
	if k.form == handheld && !s.Ghost() {
		for _, layer := range k.rim {
			on.draw(layer.whole(), head, opaque)
		}
	}
	on.draw(f.skinOf(s, 0).heads[s.Hand()].whole(), head, min(1.6*opacity, opaque))
	on.draw(face.pose(1, on.facing(g.gaze)), head, opaque)
	if f.isFull() {
		on.unjoined().draw(k.crown.whole(), f.keptWhole(head.plus(on.onBoard(point{0, -0.62})), 0.3), opaque)
	}
}

// drawWayBackIn marks where a snake that heads for an edge or a portal will come back.
func (f *Field) drawWayBackIn(on sheet, s *snake.Snake) {
	board, cell, heading := f.game.Board(), s.Dot(0).Cell, s.NextHeading()
	for distance := 1; distance <= exitWarning; distance++ {
		next := board.Neighbour(cell, heading)
		if board.Obstacle(next) {
			return
		}
		if crossesEdge(cell, next, heading) {
			nearness := (exitWarning + f.progress(s) - float64(distance)) / 3
			on.draw(f.kit.skins[s.Player()].chevron.pose(1, on.facing(angle(heading))), centre(next).plus(unit(heading).times(0.2)), nearness)
			return
		}
		cell = next
	}
}

func crossesEdge(from, to snake.Cell, heading snake.Direction) bool {
	return centre(to) != centre(from).plus(unit(heading))
}
