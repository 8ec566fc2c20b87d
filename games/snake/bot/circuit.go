package bot

import "recess/games/snake"

// circuit is a closed way through every cell of a snake's share of an Endless board: to and fro along
// the rows, and back up the first column. A snake that keeps to its order never meets its own body.
type circuit struct{ left, top, width, height int }

// circuitOf gives each of two snakes the half of the board that it starts in.
func circuitOf(config snake.Config, hand snake.Hand) circuit {
	var c circuit
	c.width, c.height = config.Endless.Cells()
	if config.Walls {
		c.left, c.top = 1, 1
	}
	if config.Mode == snake.TwoHands {
		if c.width /= 2; hand == snake.RightHand {
			c.left += c.width
		}
	}
	return c
}

// place returns how far along the circuit a cell is.
func (c circuit) place(cell snake.Cell) (place int, on bool) {
	x, y, row := int(cell.X)-c.left, int(cell.Y)-c.top, c.width-1
	switch {
	case x < 0 || x >= c.width || y < 0 || y >= c.height:
		return 0, false
	case x == 0:
		return c.width*c.height - 1 - y, true
	case y%2 == 0:
		return y*row + x - 1, true
	default:
		return y*row + row - x, true
	}
}

// follow returns the heading that goes furthest along the circuit without passing a fruit. Only while
// the snake is short does it skip cells, and never so many that a run of meals could bring it to its tail.
func (c circuit) follow(game *snake.Game, s *snake.Snake) snake.Direction {
	cells := c.width * c.height
	head, _ := c.place(s.Dot(0).Cell)
	ahead := func(cell snake.Cell) int {
		if place, on := c.place(cell); on {
			return (place - head + cells) % cells
		}
		return cells
	}
	reach := cells / 2
	for i := 1; i < s.Len(); i++ {
		reach = min(reach, ahead(s.Dot(i).Cell)-cells/2)
	}
	for i := range game.FruitCount() {
		reach = min(reach, ahead(game.Fruit(i).Cell))
	}
	best, gain := s.NextHeading(), cells
	for _, d := range choices(s) {
		next := game.Board().Neighbour(s.Dot(0).Cell, d)
		if liesOn(s, next) { // as it may at the start, which is across the circuit
			continue
		}
		// Within reach the furthest is best, and beyond it the nearest.
		if by := ahead(next); by <= reach && (gain > reach || by > gain) || gain > reach && by < gain {
			best, gain = d, by
		}
	}
	return best
}

// liesOn leaves out the tail, which moves on.
func liesOn(s *snake.Snake, cell snake.Cell) bool {
	for i := range s.Len() - 1 {
		if s.Dot(i).Cell == cell {
			return true
		}
	}
	return false
}
