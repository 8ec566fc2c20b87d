package snakefield

import (
	"image"
	"image/color"
	"iter"
	"math"

	"recess/games/snake"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// terrain is a board's layout: the rules' own, or the poster's.
type terrain interface {
	Size() (width, height int)
	Obstacle(snake.Cell) bool
	Adjacent(snake.Cell, snake.Direction) snake.Cell
}

func cells(t terrain) iter.Seq[snake.Cell] {
	return func(yield func(snake.Cell) bool) {
		width, height := t.Size()
		for i := range width * height {
			if !yield(snake.Cell{X: int8(i % width), Y: int8(i / width)}) {
				return
			}
		}
	}
}

// backdrop keeps the picture of all that stands still in a level.
type backdrop struct {
	picture *image.RGBA
	board   *snake.Board
	scenery snake.Scenery
	look    look.Look
	turned  bool
	// fixtures lists the cells of portals and gates.
	fixtures []snake.Cell
}

// draw covers the sheet, and paints the picture anew if it no longer fits.
func (b *backdrop) draw(on sheet, game *snake.Game, l look.Look) {
	frame := on.frame
	if b.picture == nil || b.picture.Rect != frame.Rect || b.board != game.Board() || b.scenery != game.Scenery() || b.look != l ||
		b.turned != on.turned {
		*b = backdrop{image.NewRGBA(frame.Rect), game.Board(), game.Scenery(), l, on.turned, fixturesOf(game.Board())}
		on.frame = b.picture
		land := landscape{on, game.Board(), sceneryOf(b.scenery), l}
		land.paint()
	}
	cover(frame, b.picture)
}

func cover(frame, with *image.RGBA) {
	for y := range frame.Rect.Dy() {
		copy(frame.Pix[y*frame.Stride:], with.Pix[y*with.Stride:][:with.Stride])
	}
}

// landscape paints a terrain in a scenery.
type landscape struct {
	on      sheet
	terrain terrain
	scenery scenery
	look    look.Look
}

func (l landscape) figure(name string, ink color.NRGBA, size float64) *figure {
	return newFigure(name, ink, size*l.on.cellSize(), l.look)
}

func (l landscape) paint() {
	l.paintFloor()
	l.paintJoinedEdges()
	l.paintObstacles()
}

// paintFloor lays a chequer, which helps the eye to follow a row to a fruit.
func (l landscape) paintFloor() {
	ground := l.scenery.ground(l.look)
	width, height := l.terrain.Size()
	random := newChance()
	for cell := range cells(l.terrain) {
		at := centre(cell)
		fromMiddle := math.Hypot(2*at.x/float64(width)-1, 2*at.y/float64(height)-1) / math.Sqrt2
		tint := 0.012*random.Float64() + 0.05*float64((cell.X+cell.Y)%2)
		colour := look.Mix(look.Mix(ground.middle, ground.rim, math.Pow(fromMiddle, 1.5)), ground.detail, tint)
		area := image.Rectangle{Min: l.on.pixel(at.minus(point{0.5, 0.5})), Max: l.on.pixel(at.plus(point{0.5, 0.5}))}
		sprite.Fill(l.on.frame, area.Canon(), colour)
	}

	// One piece of litter in each patch spreads it evenly, yet in no pattern.
	const patch = 4
	common := l.figure(l.scenery.litter.common, ground.detail, 1).whole()
	rare := l.figure(l.scenery.litter.rare, ground.detail, 1).whole()
	for y := 1; y+patch <= height; y += patch {
		for x := 1; x+patch <= width; x += patch {
			art := common
			if random.Float64() < 0.35 {
				art = rare
			}
			cell := snake.Cell{X: int8(x + random.IntN(patch-1)), Y: int8(y + random.IntN(patch-1))}
			l.on.draw(art, centre(cell), 0.12+0.12*random.Float64())
		}
	}
}

// paintJoinedEdges points out of the board wherever a snake can leave it.
func (l landscape) paintJoinedEdges() {
	chevron := l.figure("chevron", l.scenery.ground(l.look).detail, 0.55)
	for cell := range cells(l.terrain) {
		for d := snake.North; d <= snake.West; d++ {
			beyond := l.terrain.Adjacent(cell, d)
			if crossesEdge(cell, beyond, d) && !l.terrain.Obstacle(cell) && !l.terrain.Obstacle(beyond) {
				l.on.draw(chevron.pose(1, l.on.facing(angle(d))), centre(cell).plus(unit(d).times(0.27)), 0.5)
			}
		}
	}
}

// paintObstacles builds raised masses, layer by layer from the ground up.
func (l landscape) paintObstacles() {
	ground := l.scenery.ground(l.look)
	stone := ground.obstacle
	layers := [...]struct {
		colour     color.NRGBA
		size, drop float64
	}{
		{look.Mix(ground.rim, look.Black, 0.2), 1.05, 0.16}, // shadow
		{look.Mix(stone, look.Black, 0.68), 1.05, 0},        // outline
		{look.Mix(stone, look.Black, 0.32), 0.9, 0},         // side
		{look.Mix(stone, look.White, 0.3), 0.8, -0.06},      // lit edge
		{stone, 0.75, -0.02},
	}
	for _, layer := range layers {
		l.paintMasses(l.figure("block", layer.colour, layer.size).whole(), l.on.onBoard(point{0, layer.drop}))
	}
	l.paintTexture()
}

func (l landscape) paintTexture() {
	common, rare := l.figure(l.scenery.texture.common, look.Ink, 0.9), l.figure(l.scenery.texture.rare, look.Ink, 0.9)
	random := newChance()
	for cell := range cells(l.terrain) {
		draw := random.IntN(7 * 8) // for every cell, so that drawing one obstacle changes no other
		if !l.terrain.Obstacle(cell) {
			continue
		}
		art, turn := common, 0.0
		if draw%7 == 0 {
			art = rare
		}
		if l.scenery.tumbled {
			turn = float64(draw%8) * math.Pi / 4
		}
		l.on.draw(art.pose(1, turn), centre(cell).minus(point{0, 0.03}), opaque)
	}
}

// paintMasses puts a block on each obstacle, and more between neighbours to fuse them.
func (l landscape) paintMasses(block *sprite.Sprite, offset point) {
	t := l.terrain
	for cell := range cells(t) {
		if !t.Obstacle(cell) {
			continue
		}
		east, south := t.Adjacent(cell, snake.East), t.Adjacent(cell, snake.South)
		for _, share := range [...]float64{0, 1.0 / 3, 2.0 / 3} {
			at := centre(cell).plus(offset)
			if share == 0 || t.Obstacle(east) {
				l.on.draw(block, at.plus(point{share, 0}), opaque)
			}
			if share > 0 && t.Obstacle(south) {
				l.on.draw(block, at.plus(point{0, share}), opaque)
			}
		}
		if t.Obstacle(east) && t.Obstacle(south) && t.Obstacle(t.Adjacent(east, snake.South)) {
			l.on.draw(block, centre(cell).plus(offset).plus(point{0.5, 0.5}), opaque)
		}
	}
}
