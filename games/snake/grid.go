package snake

import (
	"iter"
	"math/bits"
)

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

func (d Direction) clockwise() Direction { return (d + 1) % directionCount }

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

// Board is the part of a level that never changes: its size, obstacles, portals and gates.
// Its four edges are joined.
type Board struct {
	width, height int8
	obstacles     cellSet
	// reachable leaves out walled-off pockets, where no fruit may grow.
	reachable cellSet
	// starts holds the head of a new snake, by player and hand, for as many players as there are seats.
	starts [MaxPlayers][handCount]Dot
	seats  int8

	// gates holds those that start open, and those that start shut.
	gates   [2]cellSet
	portals cellSet
	links   [MaxHeight][MaxWidth]Portal
	name    string
	scenery Scenery
}

// Name returns the name in the level's file, which may be empty. The built-in ones are English.
func (b *Board) Name() string { return b.name }

// Seats returns the number of players that the board has room to start.
func (b *Board) Seats() int { return int(b.seats) }

// Size returns the number of columns and rows.
func (b *Board) Size() (width, height int) { return int(b.width), int(b.height) }

// Obstacle reports whether the cell holds an obstacle.
func (b *Board) Obstacle(c Cell) bool { return b.contains(c) && b.obstacles.has(c) }

// Adjacent returns the next cell in a direction, across the joined edges, whatever is on it.
func (b *Board) Adjacent(c Cell, d Direction) Cell {
	dx, dy := d.Delta()
	if next := (Cell{c.X + int8(dx), c.Y + int8(dy)}); b.contains(next) {
		return next
	}
	return Cell{(c.X + int8(dx) + b.width) % b.width, (c.Y + int8(dy) + b.height) % b.height}
}

func (b *Board) contains(c Cell) bool { return c.inside(b.width, b.height) }

func (c Cell) inside(width, height int8) bool {
	return c.X >= 0 && c.X < width && c.Y >= 0 && c.Y < height
}

// fixtures returns the cells on which no snake starts and no fruit grows.
func (b *Board) fixtures() (all cellSet) {
	for y := range all {
		all[y] = b.obstacles[y] | b.portals[y] | b.gates[0][y] | b.gates[1][y]
	}
	return all
}

// run counts the cells straight ahead of a head, up to a limit, before one that is blocked.
func (b *Board) run(head Dot, limit int, blocked *cellSet) int {
	for free := range limit {
		if head.Cell = b.Neighbour(head.Cell, head.Heading); blocked.has(head.Cell) {
			return free
		}
	}
	return limit
}

// cells yields every cell in reading order.
func (b *Board) cells() iter.Seq[Cell] { return cellsOf(b.width, b.height) }

func cellsOf(width, height int8) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range height {
			for x := range width {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// flood adds to a region every cell that a snake can get to from the given one.
func (b *Board) flood(region *cellSet, from Cell) {
	if b.obstacles.has(from) || b.portals.has(from) || region.has(from) {
		return
	}
	region.add(from)
	for d := range directionCount {
		b.flood(region, b.Neighbour(from, d))
	}
}

// The most columns and rows that a board has.
const (
	MaxWidth  = 40
	MaxHeight = 30
)

// cellSet holds one bit for each cell, one word a row.
type cellSet [MaxHeight]uint64

func (s *cellSet) has(c Cell) bool { return s[c.Y]>>c.X&1 != 0 }
func (s *cellSet) add(c Cell)      { s[c.Y] |= 1 << c.X }
func (s *cellSet) remove(c Cell)   { s[c.Y] &^= 1 << c.X }

func (s *cellSet) addDots(dots []Dot) {
	for _, dot := range dots {
		s.add(dot.Cell)
	}
}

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
