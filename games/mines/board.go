package mines

import "math/rand/v2"

// cover is what lies over a cell.
type cover uint8

const (
	plain cover = iota
	flagged
	questioned
	opened
)

type square struct {
	cover  cover
	mine   bool
	around uint8
}

// openable is true of a question mark too: only a flag protects a cell.
func (s square) openable() bool { return s.cover == plain || s.cover == questioned }

// board is the cells and the three things that can be done to them: open, mark and chord.
type board struct {
	level   Level
	squares []square
	flags   int
	// safeOpen counts the open cells that hold no mine.
	safeOpen int
	exploded bool
}

func newBoard(level Level) board {
	return board{level: level, squares: make([]square, level.cells())}
}

// scatter lays the level's mines evenly over every cell but the one at index safe.
func (b *board) scatter(seed uint64, safe int) {
	const stream = 0x6d696e6573 // "mines"
	random := rand.New(rand.NewPCG(seed, stream))
	toLay, candidates := b.level.Mines, b.level.cells()-1
	for i := range b.squares {
		if i == safe {
			continue
		}
		if int(random.Uint32N(uint32(candidates))) < toLay {
			b.layMine(i)
			toLay--
		}
		candidates--
	}
}

func (b *board) layMine(i int) {
	b.squares[i].mine = true
	for n := range b.level.neighbours(i) {
		b.squares[n].around++
	}
}

// open uncovers a cell and spreads outward from each zero. It reports whether anything opened.
func (b *board) open(start int) bool {
	if !b.squares[start].openable() {
		return false
	}
	b.uncover(start)
	for pending := []int{start}; len(pending) > 0; {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if b.squares[i].mine || b.squares[i].around != 0 {
			continue
		}
		for n := range b.level.neighbours(i) {
			if b.squares[n].openable() {
				b.uncover(n)
				pending = append(pending, n)
			}
		}
	}
	return true
}

func (b *board) uncover(i int) {
	b.squares[i].cover = opened
	if b.squares[i].mine {
		b.exploded = true
	} else {
		b.safeOpen++
	}
}

// mark steps a covered cell to its next mark. It reports whether the cell was covered.
func (b *board) mark(i int, questionMarks bool) bool {
	s := &b.squares[i]
	switch s.cover {
	case opened:
		return false
	case plain:
		s.cover = flagged
		b.flags++
	case flagged:
		s.cover = plain
		if questionMarks {
			s.cover = questioned
		}
		b.flags--
	case questioned:
		s.cover = plain
	}
	return true
}

// chord opens around an open number, a zero too, that has as many flags beside it.
// It reports whether anything opened.
func (b *board) chord(i int) bool {
	var flags uint8
	for n := range b.level.neighbours(i) {
		if b.squares[n].cover == flagged {
			flags++
		}
	}
	if b.squares[i].cover != opened || b.squares[i].around != flags {
		return false
	}
	changed := false
	for n := range b.level.neighbours(i) {
		changed = b.open(n) || changed
	}
	return changed
}

func (b *board) cleared() bool {
	return b.safeOpen == b.level.cells()-b.level.Mines
}
