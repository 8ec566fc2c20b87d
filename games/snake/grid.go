package snake

import "math/bits"

// Cell is a place on the board. X grows to the east and Y to the south.
type Cell struct{ X, Y int8 }

// Direction is one of the four ways that a snake can head.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
	directionCount
)

// Opposite returns the direction that points the other way.
func (d Direction) Opposite() Direction { return (d + 2) % directionCount }

// Delta returns the change in X and Y of one move.
func (d Direction) Delta() (dx, dy int) {
	switch d {
	case North:
		return 0, -1
	case East:
		return 1, 0
	case South:
		return 0, 1
	default:
		return -1, 0
	}
}

// Board is the part of a level that never changes: its size and its obstacles.
// Its four edges are joined.
type Board struct {
	width, height int8
	obstacles     cellSet
	// reachable leaves out walled-off pockets, where no fruit may grow.
	reachable cellSet
	starts    []Dot
}

// Size returns the number of columns and rows.
func (b *Board) Size() (width, height int) { return int(b.width), int(b.height) }

// Obstacle reports whether the cell holds an obstacle.
func (b *Board) Obstacle(c Cell) bool { return b.contains(c) && b.obstacles.has(c) }

// Neighbour returns the next cell in a direction, across the joined edges.
func (b *Board) Neighbour(c Cell, d Direction) Cell {
	dx, dy := d.Delta()
	return Cell{(c.X + int8(dx) + b.width) % b.width, (c.Y + int8(dy) + b.height) % b.height}
}

func (b *Board) contains(c Cell) bool {
	return c.X >= 0 && c.X < b.width && c.Y >= 0 && c.Y < b.height
}

const maxWidth, maxHeight = 40, 30

// cellSet holds one bit for each cell, one word a row.
type cellSet [maxHeight]uint64

func (s *cellSet) has(c Cell) bool { return s[c.Y]>>c.X&1 != 0 }
func (s *cellSet) add(c Cell)      { s[c.Y] |= 1 << c.X }
func (s *cellSet) remove(c Cell)   { s[c.Y] &^= 1 << c.X }

func (s *cellSet) count() int {
	total := 0
	for _, row := range s {
		total += bits.OnesCount64(row)
	}
	return total
}

// nth returns a member in reading order, from 0 to count()-1.
func (s *cellSet) nth(n int) Cell {
	y := 0
	for ; n >= bits.OnesCount64(s[y]); y++ {
		n -= bits.OnesCount64(s[y])
	}
	row := s[y]
	for range n {
		row &= row - 1
	}
	return Cell{int8(bits.TrailingZeros64(row)), int8(y)}
}
