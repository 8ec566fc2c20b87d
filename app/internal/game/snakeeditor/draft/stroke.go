package draft

import (
	"math"
	"slices"

	"recess/games/snake"
)

// stroke is drawn afresh on what was there before it, each time that it moves.
type stroke struct {
	brush  Brush
	shape  Shape
	mirror Mirror
	before snake.Sketch
	path   []snake.Cell
}

func (s *stroke) last() snake.Cell { return s.path[len(s.path)-1] }

func (s *stroke) hasRoom() bool {
	switch s.brush {
	case Portal:
		return len(portalSigns(&s.before)) > 0
	case Start:
		_, ok := seatFor(&s.before, s.path[0])
		return ok
	default:
		return true
	}
}

// images returns the mirrors of a stroke's copies. Each two that follow each other lie opposite.
func (s *stroke) images() []Mirror {
	return [...][]Mirror{
		NoMirror: {NoMirror}, LeftRight: {NoMirror, LeftRight}, TopBottom: {NoMirror, TopBottom},
		BothWays: {NoMirror, BothWays, LeftRight, TopBottom},
	}[s.mirror]
}

func (s *stroke) result() snake.Sketch {
	sketch := s.before
	if s.brush == Start {
		s.putStarts(&sketch)
	} else {
		s.paint(&sketch)
	}
	dropStrayArrows(&sketch)
	return sketch
}

func (s *stroke) paint(sketch *snake.Sketch) {
	images := s.images()
	plain := [Brushes]snake.Sign{Wall: snake.ObstacleSign, Eraser: snake.FreeSign, OpenGate: snake.OpenGateSign, ShutGate: snake.ShutGateSign}
	signs := slices.Repeat([]snake.Sign{plain[s.brush]}, len(images))
	if s.brush == Portal {
		signs = portalSigns(sketch)
	}
	// Backwards, so that the stroke itself lies over its images.
	for i, image := range slices.Backward(images[:min(len(images), len(signs))]) {
		for _, cell := range s.covered() {
			sketch.Set(mirrored(sketch, cell, image), signs[i])
		}
	}
}

func (s *stroke) covered() (covered []snake.Cell) {
	from, to := s.path[0], s.last()
	switch s.shape {
	case Pen:
		return s.path
	case Line:
		return line(from, to)
	default:
		for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
			for x := min(from.X, to.X); x <= max(from.X, to.X); x++ {
				if s.shape == Block || x == from.X || x == to.X || y == from.Y || y == to.Y {
					covered = append(covered, snake.Cell{X: x, Y: y})
				}
			}
		}
		return covered
	}
}

// line returns the cells from one to another, both included.
func line(from, to snake.Cell) []snake.Cell {
	across, down := float64(to.X-from.X), float64(to.Y-from.Y)
	steps, all := max(math.Abs(across), math.Abs(down)), []snake.Cell{from}
	for step := 1.0; step <= steps; step++ {
		all = append(all, snake.Cell{X: from.X + int8(math.Round(across*step/steps)), Y: from.Y + int8(math.Round(down*step/steps))})
	}
	return all
}

func mirrored(sketch *snake.Sketch, c snake.Cell, m Mirror) snake.Cell {
	columns, rows := sketch.Size()
	if m&LeftRight != 0 {
		c.X = int8(columns) - 1 - c.X
	}
	if m&TopBottom != 0 {
		c.Y = int8(rows) - 1 - c.Y
	}
	return c
}

func cells(sketch *snake.Sketch) (all []snake.Cell) {
	columns, rows := sketch.Size()
	for i := range columns * rows {
		all = append(all, snake.Cell{X: int8(i % columns), Y: int8(i / columns)})
	}
	return all
}

func count(sketch *snake.Sketch) map[snake.Sign]int {
	counts := map[snake.Sign]int{}
	for _, cell := range cells(sketch) {
		counts[sketch.At(cell)]++
	}
	return counts
}

// portalSigns returns the end that a pair is short of, or else both ends of each pair that is not in use.
func portalSigns(sketch *snake.Sketch) (signs []snake.Sign) {
	counts := count(sketch)
	for pair := range snake.PortalPairs {
		switch near, far := snake.PortalSign(pair, false), snake.PortalSign(pair, true); {
		case counts[near] != counts[far]:
			return []snake.Sign{snake.PortalSign(pair, counts[far] < counts[near])}
		case counts[near] == 0:
			signs = append(signs, near, far)
		}
	}
	return signs
}
