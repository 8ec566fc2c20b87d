// Package fair lays the mines again when a player has to guess.
//
// It is part of the rules: a replay holds only the clicks, so any change to its order, limits or draws
// needs a new rules version. That is why it shares nothing with the solver, which is free to improve and
// counts in floats. Counts here are exact integers.
package fair

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// nearby is how far from the click the mines may move in a part that is too tangled to count.
const nearby = 3

// Cell is one cell of a Board.
type Cell struct{ Open, Mine bool }

// Board is a game's cells in reading order.
type Board struct {
	Columns int
	Cells   []Cell
}

// Spare moves the mines off some covered cells, if no cell is certainly safe and these could all be.
// Every layout that does so and keeps the open numbers is as likely. It reports whether they moved.
func (b Board) Spare(opening []int, seed [32]byte) bool {
	p := newPuzzle(b)
	if slices.Contains(p.cells, safe) || count(p, opening[0]).provesSafeCell() {
		return false
	}
	for _, i := range opening {
		if p.cells[i] == mine {
			return false
		}
		p.settle(i, safe)
	}
	if !p.deduce() {
		return false
	}
	counted := count(p, opening[0])
	if len(counted.leftOut) > 0 {
		for _, i := range counted.leftOut {
			if b.apart(i, opening[0]) > nearby {
				p.settle(i, b.truth(i))
			}
		}
		if !p.deduce() {
			return false
		}
		counted = count(p, opening[0])
	}
	if len(counted.leftOut) > 0 || !counted.draw(rand.NewChaCha8(seed)) {
		return false
	}
	for i := range b.Cells {
		b.Cells[i].Mine = p.cells[i] == mine
	}
	return true
}

func (b Board) truth(i int) state {
	if b.Cells[i].Mine {
		return mine
	}
	return safe
}

func (b Board) apart(i, j int) int {
	across, down := i%b.Columns-j%b.Columns, i/b.Columns-j/b.Columns
	return max(across, -across, down, -down)
}

func (b Board) neighbours(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		column, row := i%b.Columns, i/b.Columns
		for y := max(row-1, 0); y <= row+1 && y*b.Columns < len(b.Cells); y++ {
			for x := max(column-1, 0); x <= min(column+1, b.Columns-1); x++ {
				if n := y*b.Columns + x; n != i && !yield(n) {
					return
				}
			}
		}
	}
}

// state is what is known of a cell.
type state uint8

const (
	unknown state = iota
	safe
	mine
	number
)

// puzzle is what the player sees, and what single numbers prove of it.
type puzzle struct {
	board Board
	cells []state
	// need is how many mines a number lacks, and room how many unknown neighbours it has.
	need, room []int8
	minesLeft  int
	// changed holds the numbers that deduce has yet to look at.
	changed []int
}

func newPuzzle(b Board) *puzzle {
	size := len(b.Cells)
	p := &puzzle{board: b, cells: make([]state, size), need: make([]int8, size), room: make([]int8, size)}
	for i, c := range b.Cells {
		if c.Open {
			p.cells[i], p.changed = number, append(p.changed, i)
			continue
		}
		mines := int8(0)
		if c.Mine {
			mines = 1
		}
		p.minesLeft += int(mines)
		for n := range b.neighbours(i) {
			p.need[n] += mines
			p.room[n]++
		}
	}
	p.deduce() // the numbers of a real board agree
	return p
}

// around yields the neighbours of a cell that are in one state.
func (p *puzzle) around(i int, wanted state) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := range p.board.neighbours(i) {
			if p.cells[n] == wanted && !yield(n) {
				return
			}
		}
	}
}

// settle makes an unknown cell safe or a mine.
func (p *puzzle) settle(i int, to state) {
	p.cells[i] = to
	if to == mine {
		p.minesLeft--
	}
	for n := range p.around(i, number) {
		if p.room[n]--; to == mine {
			p.need[n]--
		}
		p.changed = append(p.changed, n)
	}
}

// deduce settles what single numbers prove. It reports false if one cannot be met.
func (p *puzzle) deduce() bool {
	for len(p.changed) > 0 {
		i := p.changed[len(p.changed)-1]
		p.changed = p.changed[:len(p.changed)-1]
		proved := mine
		switch need, room := p.need[i], p.room[i]; {
		case need < 0 || need > room:
			return false
		case room == 0, need > 0 && need < room:
			continue
		case need == 0:
			proved = safe
		}
		for n := range p.around(i, unknown) {
			p.settle(n, proved)
		}
	}
	return true
}
