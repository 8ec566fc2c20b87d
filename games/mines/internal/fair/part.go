package fair

import (
	"math/big"
	"math/bits"
	"slices"
)

// mostOpen is how many numbers a sweep can have begun and not finished.
const mostOpen = 30

// part is unknown cells that numbers link, with every way to lay mines in them.
type part struct {
	cells []int
	// layers[n] has the ways to lay the first n cells. The last has one node for each total of mines.
	layers [][]node
}

// node is the layouts of some cells that are alike to all that follows.
type node struct {
	ways  big.Int
	mines int
	// from is the node of the layer before, with this layer's cell safe and with it mined; or none.
	from [2]int32
}

const none = -1

// standing tells nodes apart: their mines, and those around each number that is begun and not finished.
type standing struct {
	around [mostOpen]int8
	mines  uint16
}

// sweeper finds and counts the parts of a puzzle.
type sweeper struct {
	*puzzle
	// reached marks the cells and numbers of the parts so far, and passed counts a number's cells that are in order.
	reached []bool
	passed  []int8
	slot    []uint8
	index   map[standing]int32
}

func newSweeper(p *puzzle) *sweeper {
	size := len(p.cells)
	return &sweeper{puzzle: p, reached: make([]bool, size), passed: make([]int8, size), slot: make([]uint8, size)}
}

// gather returns the cells of the part that a number is in. It always finishes the number that is nearest
// to done, which keeps few open at once.
func (s *sweeper) gather(first int) (cells []int) {
	s.reached[first] = true
	numbers := []int{first}
	for open := []int{first}; len(open) > 0; {
		next := 0
		for i, n := range open {
			if s.room[n]-s.passed[n] < s.room[open[next]]-s.passed[open[next]] {
				next = i
			}
		}
		finishing := open[next]
		open = slices.Delete(open, next, next+1)
		for cell := range s.around(finishing, unknown) {
			if s.reached[cell] {
				continue
			}
			s.reached[cell], cells = true, append(cells, cell)
			for n := range s.around(cell, number) {
				if s.passed[n]++; !s.reached[n] {
					s.reached[n], open, numbers = true, append(open, n), append(numbers, n)
				}
			}
		}
	}
	for _, n := range numbers {
		s.passed[n] = 0
	}
	return cells
}

// demand is what a number asks of the mines around it, once one more of its cells is laid.
type demand struct {
	slot        uint8
	need, ahead int8
}

// sweep counts a part, and takes its nodes off the budget. It reports false if the part is too tangled.
func (s *sweeper) sweep(cells []int, budget *int) (part, bool) {
	p := part{cells: cells, layers: [][]node{{{ways: *big.NewInt(1)}}}}
	standings, freeSlots := []standing{{}}, uint32(1<<mostOpen-1)
	var demands []demand
	s.index = map[standing]int32{}
	for _, cell := range cells {
		demands = demands[:0]
		var freed uint32
		for n := range s.around(cell, number) {
			if s.passed[n] == 0 {
				if freeSlots == 0 {
					return part{}, false
				}
				s.slot[n] = uint8(bits.TrailingZeros32(freeSlots))
				freeSlots &^= 1 << s.slot[n]
			}
			if s.passed[n]++; s.passed[n] == s.room[n] {
				freed |= 1 << s.slot[n]
			}
			demands = append(demands, demand{slot: s.slot[n], need: s.need[n], ahead: s.room[n] - s.passed[n]})
		}
		freeSlots |= freed
		var layer []node
		layer, standings = s.cross(p.layers[len(p.layers)-1], standings, demands)
		if *budget -= len(layer); *budget < 0 {
			return part{}, false
		}
		p.layers = append(p.layers, layer)
	}
	return p, true
}

// cross lays one more cell in both ways.
func (s *sweeper) cross(before []node, standings []standing, demands []demand) (layer []node, after []standing) {
	clear(s.index)
	layer, after = make([]node, 0, len(before)+1), make([]standing, 0, len(before)+1)
	for from, standing := range standings {
		for mines := range int8(2) {
			next, allowed := standing.with(mines, demands)
			if !allowed {
				continue
			}
			to, seen := s.index[next]
			if !seen {
				to = int32(len(layer))
				s.index[next] = to
				layer, after = append(layer, node{mines: int(next.mines), from: [2]int32{none, none}}), append(after, next)
			}
			layer[to].from[mines] = int32(from)
			if seen {
				layer[to].ways = *new(big.Int).Add(&layer[to].ways, &before[from].ways)
			} else {
				layer[to].ways = before[from].ways // counts never change, so they can share their digits
			}
		}
	}
	return layer, after
}

func (s standing) with(mines int8, demands []demand) (next standing, allowed bool) {
	s.mines += uint16(mines)
	for _, d := range demands {
		around := &s.around[d.slot]
		if *around += mines; *around > d.need || *around+d.ahead < d.need {
			return s, false
		}
		if d.ahead == 0 {
			*around = 0
		}
	}
	return s, true
}

func (p part) ends() []node { return p.layers[len(p.layers)-1] }

// hasSafeCell reports whether one cell is free of mines in all the layouts whose total is possible.
func (p part) hasSafeCell(possible func(mines int) bool) bool {
	var alive []bool
	for i := range p.ends() {
		alive = append(alive, possible(p.ends()[i].mines))
	}
	for n := len(p.cells); n > 0; n-- {
		before, mined := make([]bool, len(p.layers[n-1])), false
		for i := range p.layers[n] {
			for mines, from := range p.layers[n][i].from {
				if alive[i] && from != none {
					before[from], mined = true, mined || mines == 1
				}
			}
		}
		if !mined {
			return true
		}
		alive = before
	}
	return false
}

// draw lays the part's cells in one of the ways that lead to an end.
func (p part) draw(end int, random dice, cells []state) {
	at := &p.ends()[end]
	for n, cell := range slices.Backward(p.cells) {
		from := at.from[0]
		cells[cell] = safe
		if from == none || at.from[1] != none && random.below(&at.ways).Cmp(&p.layers[n][from].ways) >= 0 {
			cells[cell], from = mine, at.from[1]
		}
		at = &p.layers[n][from]
	}
}
