package snakefield

import (
	"image"
	"math"

	"recess/games/snake"
	"recess/widgets/look"
)

// posterScene is the poster's terrain. Its middle posterView is always in
// sight, and frames of other shapes show more of what lies around that.
type posterScene []string

var (
	posterView = point{11.5, 7}
	posterLand = posterScene{
		"...............",
		"...............",
		"####...........",
		"####...........",
		"...............",
		"...............",
		"...............",
		"...............",
		"...........####",
		"...........####",
		"...........####",
	}
	// posterSnake runs from the tail to the head.
	posterSnake = [...]snake.Cell{
		{X: 0, Y: 5},
		{X: 1, Y: 5},
		{X: 2, Y: 5},
		{X: 3, Y: 5},
		{X: 3, Y: 6},
		{X: 3, Y: 7},
		{X: 4, Y: 7},
		{X: 5, Y: 7},
		{X: 6, Y: 7},
		{X: 6, Y: 6},
		{X: 6, Y: 5},
		{X: 6, Y: 4},
		{X: 7, Y: 4},
		{X: 8, Y: 4},
		{X: 9, Y: 4},
	}
	posterFruits = [...]snake.Cell{snake.Green: {X: 11, Y: 4}, snake.Orange: {X: 9, Y: 7}, snake.Red: {X: 5, Y: 3}}
)

func (p posterScene) Size() (width, height int) { return len(p[0]), len(p) }

func (p posterScene) Obstacle(c snake.Cell) bool {
	width, height := p.Size()
	return image.Pt(int(c.X), int(c.Y)).In(image.Rect(0, 0, width, height)) && p[c.Y][c.X] == '#'
}

func (posterScene) Adjacent(c snake.Cell, d snake.Direction) snake.Cell {
	dx, dy := d.Delta()
	return snake.Cell{X: c.X + int8(dx), Y: c.Y + int8(dy)}
}

// Poster covers a frame with a close-up of the game. It is composed for shapes
// from 4:3 to 16:9, and crops the scene to fill any other.
func Poster(frame *image.RGBA, l look.Look) {
	if frame.Rect.Empty() {
		return
	}
	width, height := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	columns, rows := posterLand.Size()
	land := point{float64(columns), float64(rows)}
	cell := math.Ceil(max(min(width/posterView.x, height/posterView.y), width/land.x, height/land.y))
	on := sheet{frame: frame, cell: point{cell, cell}, origin: land.minus(point{width / cell, height / cell}).times(0.5)}

	ground := landscape{on, posterLand, sceneryOf(1), l}
	ground.paintFloor()
	ground.paintObstacles()

	k := newKit(cell, largestBadge*cell, l)
	for kind, at := range posterFruits {
		k.drawGlow(on, centre(at), 1, opaque)
		k.drawFruit(on, snake.FruitKind(kind), centre(at), 1, opaque)
	}
	pear := centre(posterFruits[snake.Green])
	on.draw(k.sparks[snake.Green].pose(0.55, 0), pear.plus(point{0.85, -0.6}), opaque)
	on.draw(k.sparks[snake.Green].pose(0.35, 0), pear.plus(point{-0.65, -0.7}), opaque)
	on.draw(k.sparks[snake.Green].pose(0.3, 0), pear.plus(point{0.75, 0.65}), opaque)
	drawPosterSnake(on, k)
}

func drawPosterSnake(on sheet, k *kit) {
	var places [len(posterSnake)]point
	for i, cell := range posterSnake {
		places[i] = centre(cell)
		if i > 0 && i < len(places)-1 { // rounds the corners as the glide does
			bend := centre(posterSnake[i-1]).plus(centre(posterSnake[i+1])).minus(places[i].times(2))
			places[i] = places[i].plus(bend.times(1.0 / 8))
		}
		k.drawShadow(on, places[i], 1, opaque)
	}
	body, head := places[:len(places)-1], places[len(places)-1]
	for _, at := range body {
		k.skins[0].drawDot(on, snake.RightHand, at, 1, opaque)
	}
	for _, part := range [...]*figure{k.tongue, k.skins[0].heads[snake.RightHand], k.face} {
		on.draw(part.whole(), head, opaque)
	}
}
