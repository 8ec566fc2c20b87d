package draft

import (
	"slices"

	"recess/games/snake"
)

var directions = []snake.Direction{snake.East, snake.West, snake.North, snake.South}

// seatFor returns the player whose start is on a cell, or else the first who has none.
func seatFor(sketch *snake.Sketch, at snake.Cell) (player int, ok bool) {
	if player, ok := sketch.At(at).Start(); ok {
		return player, true
	}
	counts := count(sketch)
	for player := range snake.MaxPlayers {
		if counts[snake.StartSign(player)] == 0 {
			return player, true
		}
	}
	return 0, false
}

func (s *stroke) putStarts(sketch *snake.Sketch) {
	heading := s.heading()
	for _, image := range s.images() {
		at, way := mirrored(sketch, s.path[0], image), heading
		if across := way == snake.East || way == snake.West; across && image&LeftRight != 0 || !across && image&TopBottom != 0 {
			way = way.Opposite()
		}
		player, ok := seatFor(sketch, at)
		if !ok || image != NoMirror && at == s.path[0] {
			continue
		}
		if old, drawn := arrowOf(sketch, at); drawn {
			sketch.Set(next(sketch, at, old), snake.FreeSign)
		}
		if sketch.Set(at, snake.StartSign(player)); isOpen(sketch, next(sketch, at, way)) {
			sketch.Set(next(sketch, at, way), snake.ArrowSign(way))
		}
	}
}

// heading is the way that the stroke has gone. With none, a start that was there turns, and a new one faces the longest run.
func (s *stroke) heading() snake.Direction {
	sketch, at := &s.before, s.path[0]
	if across, down := s.last().X-at.X, s.last().Y-at.Y; across != 0 || down != 0 {
		return slices.MaxFunc(directions, func(a, b snake.Direction) int { return along(a, across, down) - along(b, across, down) })
	}
	if old, drawn := arrowOf(sketch, at); drawn {
		for turned := (old + 1) % 4; ; turned = (turned + 1) % 4 {
			if isOpen(sketch, next(sketch, at, turned)) {
				return turned
			}
		}
	}
	const body, ample = 5, 14
	merit := func(d snake.Direction) int {
		return (ample+1)*run(sketch, at, d.Opposite(), body) + run(sketch, at, d, ample)
	}
	return slices.MaxFunc(directions, func(a, b snake.Direction) int { return merit(a) - merit(b) })
}

func along(d snake.Direction, across, down int8) int {
	dx, dy := d.Delta()
	return dx*int(across) + dy*int(down)
}

// next is the cell beside another, across the joined edges.
func next(sketch *snake.Sketch, c snake.Cell, d snake.Direction) snake.Cell {
	columns, rows := sketch.Size()
	dx, dy := d.Delta()
	return snake.Cell{X: int8((int(c.X) + dx + columns) % columns), Y: int8((int(c.Y) + dy + rows) % rows)}
}

func isOpen(sketch *snake.Sketch, c snake.Cell) bool {
	_, arrow := sketch.At(c).Arrow()
	return arrow || sketch.At(c) == snake.FreeSign
}

func run(sketch *snake.Sketch, from snake.Cell, d snake.Direction, limit int) int {
	for free := range limit {
		if from = next(sketch, from, d); !isOpen(sketch, from) {
			return free
		}
	}
	return limit
}

func arrowOf(sketch *snake.Sketch, start snake.Cell) (snake.Direction, bool) {
	_, isStart := sketch.At(start).Start()
	for _, d := range directions {
		if isStart && sketch.At(next(sketch, start, d)) == snake.ArrowSign(d) {
			return d, true
		}
	}
	return 0, false
}

func dropStrayArrows(sketch *snake.Sketch) {
	for _, cell := range cells(sketch) {
		if d, isArrow := sketch.At(cell).Arrow(); isArrow {
			if own, drawn := arrowOf(sketch, next(sketch, cell, d.Opposite())); !drawn || own != d {
				sketch.Set(cell, snake.FreeSign)
			}
		}
	}
}
