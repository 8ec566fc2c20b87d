// Package grid keeps what is known of a board, and draws the conclusions of one or two numbers.
// It works only on the numbers whose surroundings changed, in integers alone.
package grid

import (
	"iter"
	"math/bits"

	"recess/games/mines"
)

// Spot is a cell's index in a Grid. The grid has a margin, so a neighbour is always a fixed step away.
type Spot int32

// State is what is known of a cell.
type State uint8

// The states. A Safe cell is proved free of a mine, but its number has not been seen.
const (
	Margin State = iota
	Unknown
	Mine
	Safe
	Open
)

// Cell is one cell of a Grid.
type Cell struct {
	State State
	// Unknown has bit d set if the neighbour at Steps[d] is unknown.
	Unknown uint8
	// Need is an open cell's number, or else zero, less the known mines around.
	Need   int8
	queues uint8
}

// Room is the number of unknown neighbours.
func (c Cell) Room() int { return bits.OnesCount8(c.Unknown) }

// Live reports whether the cell is a number with unknown neighbours.
func (c Cell) Live() bool { return c.State == Open && c.Unknown != 0 }

// margin lets a number look two cells away, where the farthest number that overlaps it is.
const margin = 2

// Grid is the knowledge of one board.
type Grid struct {
	Cells []Cell
	// Steps lead to the eight neighbours in reading order, so that 7-d is the way back.
	Steps [8]Spot
	// UnknownCells counts the unknown cells, and MinesLeft the mines among them.
	UnknownCells, MinesLeft int

	level  mines.Level
	stride Spot
	// safe holds the proved cells that NextSafe has yet to return.
	safe []Spot
	// A changed number waits in singles, then in pairs, and rests in stalled if neither helped.
	singles, pairs, stalled []Spot
	// conflict is a number that cannot be met, or 0, which lies in the margin.
	conflict Spot
}

// New returns a grid of unknown cells.
func New(level mines.Level) *Grid {
	stride := Spot(level.Columns + margin)
	g := &Grid{
		Cells:        make([]Cell, int(stride)*(level.Rows+2*margin)+margin),
		Steps:        [8]Spot{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
		UnknownCells: level.Columns * level.Rows,
		MinesLeft:    level.Mines,
		level:        level,
		stride:       stride,
	}
	for s := range g.Spots() {
		g.Cells[s].State = Unknown
		for d, step := range g.Steps {
			g.Cells[s+step].Unknown |= 0x80 >> d
		}
	}
	return g
}

// FromPosition returns a grid with the position's numbers open. Flags are not believed.
func FromPosition(position mines.Position) *Grid {
	g := New(position.Level())
	for row := range g.level.Rows {
		for column := range g.level.Columns {
			c := mines.Cell{Column: column, Row: row}
			if number, open := position.Tile(c).Count(); open {
				g.Open(g.Spot(c), number)
			}
		}
	}
	return g
}

// CopyFrom makes g the same as other, reusing its memory.
func (g *Grid) CopyFrom(other *Grid) {
	cells, safe, singles, pairs, stalled := g.Cells, g.safe, g.singles, g.pairs, g.stalled
	*g = *other
	g.Cells, g.safe = refill(cells, other.Cells), refill(safe, other.safe)
	g.singles, g.pairs, g.stalled = refill(singles, other.singles), refill(pairs, other.pairs), refill(stalled, other.stalled)
}

func refill[T Cell | Spot](memory, from []T) []T { return append(memory[:0], from...) }

// Level returns the size of the board and its total of mines.
func (g *Grid) Level() mines.Level { return g.level }

// Spot returns the index of a cell of the board.
func (g *Grid) Spot(c mines.Cell) Spot { return Spot(c.Row+margin)*g.stride + Spot(c.Column+margin) }

// Place is the inverse of Spot.
func (g *Grid) Place(s Spot) mines.Cell {
	s -= margin*g.stride + margin
	return mines.Cell{Column: int(s % g.stride), Row: int(s / g.stride)}
}

// Spots yields every cell of the board in reading order.
func (g *Grid) Spots() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for row := range g.level.Rows {
			first := g.Spot(mines.Cell{Row: row})
			for s := first; s < first+Spot(g.level.Columns); s++ {
				if !yield(s) {
					return
				}
			}
		}
	}
}

// Around yields the neighbours of s that a mask such as Cell.Unknown picks.
func (g *Grid) Around(s Spot, mask uint8) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for m := mask; m != 0; m &= m - 1 {
			if !yield(s + g.Steps[bits.TrailingZeros8(m)&7]) {
				return
			}
		}
	}
}

// UnknownAround yields the neighbours of s that are unknown at the time of the call.
func (g *Grid) UnknownAround(s Spot) iter.Seq[Spot] { return g.Around(s, g.Cells[s].Unknown) }

// Touch reports whether two cells of the board are neighbours, or the same.
func (g *Grid) Touch(a, b Spot) bool {
	apart := max(a-b, b-a)
	return apart <= 1 || apart >= g.stride-1 && apart <= g.stride+1
}

// SetMine records that an unknown cell holds a mine.
func (g *Grid) SetMine(s Spot) {
	g.MinesLeft--
	g.settle(s, Mine, 1)
}

// SetSafe records that an unknown cell holds none.
func (g *Grid) SetSafe(s Spot) {
	g.safe = append(g.safe, s)
	g.settle(s, Safe, 0)
}

// Open records the number of an unknown or safe cell.
func (g *Grid) Open(s Spot, number int) {
	c := &g.Cells[s]
	if c.State == Unknown {
		g.settle(s, Safe, 0)
	}
	c.State = Open
	c.Need += int8(number)
	if c.Unknown != 0 || c.Need != 0 {
		g.wake(s)
	}
}

// NextSafe returns each cell given to SetSafe once.
func (g *Grid) NextSafe() (Spot, bool) {
	if len(g.safe) == 0 {
		return 0, false
	}
	return pop(&g.safe), true
}

// SafeCells is the number of cells that NextSafe has yet to return.
func (g *Grid) SafeCells() int { return len(g.safe) }

// Proved returns those cells. The slice is the grid's own.
func (g *Grid) Proved() []Spot { return g.safe }

// Renumber changes the numbers around an unknown cell, in which a generator has put a mine (by 1) or
// from which it has taken one (by -1).
func (g *Grid) Renumber(s Spot, by int8) {
	g.MinesLeft += int(by)
	for _, step := range g.Steps {
		if c := &g.Cells[s+step]; c.State == Open {
			c.Need += by
			g.wake(s + step)
		}
	}
}

// Defuse makes a known mine, which a generator has taken away, a safe cell.
func (g *Grid) Defuse(s Spot) {
	g.Cells[s].State = Safe
	g.safe = append(g.safe, s)
	for _, step := range g.Steps {
		// An open number drops along with its known mines, so its need stays.
		if c := &g.Cells[s+step]; c.State != Open {
			c.Need++
		}
	}
}

func (g *Grid) settle(s Spot, state State, mine int8) {
	cells := g.Cells
	cells[s].State = state
	g.UnknownCells--
	for d, step := range &g.Steps {
		c := &cells[s+step]
		c.Unknown &^= 0x80 >> d
		c.Need -= mine
		if c.State == Open && c.queues&inSingles == 0 {
			c.queues |= inSingles
			g.singles = append(g.singles, s+step)
		}
	}
}

func pop(stack *[]Spot) Spot {
	last := len(*stack) - 1
	s := (*stack)[last]
	*stack = (*stack)[:last]
	return s
}
