package mines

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
	// hits counts the open cells that hold one.
	hits    int
	history []change
}

func newBoard(level Level) board {
	return board{level: level, squares: make([]square, level.cells())}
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
	b.alter(start, opened)
	for pending := []int{start}; len(pending) > 0; {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if b.squares[i].mine || b.squares[i].around != 0 {
			continue
		}
		for n := range b.level.neighbours(i) {
			if b.squares[n].openable() {
				b.alter(n, opened)
				pending = append(pending, n)
			}
		}
	}
	return true
}

// alter changes a cell's cover as part of a move, which can be undone.
func (b *board) alter(i int, to cover) {
	b.history = append(b.history, change{cell: uint16(i), before: b.squares[i].cover})
	b.setCover(i, to)
}

func (b *board) setCover(i int, to cover) {
	b.tally(b.squares[i], -1)
	b.squares[i].cover = to
	b.tally(b.squares[i], 1)
}

func (b *board) tally(s square, by int) {
	switch {
	case s.cover == flagged:
		b.flags += by
	case s.cover == opened && s.mine:
		b.hits += by
	case s.cover == opened:
		b.safeOpen += by
	}
}

// mark steps a covered cell to its next mark. It reports whether the cell was covered.
func (b *board) mark(i int, questionMarks bool) bool {
	switch now := b.squares[i].cover; {
	case now == opened:
		return false
	case now == plain:
		b.alter(i, flagged)
	case now == flagged && questionMarks:
		b.alter(i, questioned)
	default:
		b.alter(i, plain)
	}
	return true
}

// chord reports whether anything opened.
func (b *board) chord(i int) bool {
	opening := b.chorded(i, make([]int, 0, 8))
	for _, n := range opening {
		b.open(n)
	}
	return len(opening) > 0
}

// chorded appends the cells that a chord opens: those around an open number, a zero too, that has as
// many flags beside it.
func (b *board) chorded(i int, opening []int) []int {
	var flags uint8
	for n := range b.level.neighbours(i) {
		if b.squares[n].cover == flagged {
			flags++
		} else if b.squares[n].openable() {
			opening = append(opening, n)
		}
	}
	if b.squares[i].cover != opened || b.squares[i].around != flags {
		return nil
	}
	return opening
}

func (b *board) cleared() bool {
	return b.safeOpen == b.level.cells()-b.level.Mines
}
