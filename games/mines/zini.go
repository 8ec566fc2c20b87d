package mines

import (
	"container/heap"
	"slices"
)

// ZiNi estimates the fewest clicks that clear the board with flags and chords, for a player who knows the mines.
// It is the greedy figure of the rankings. It never changes in a game, so work it out once.
func (l Layout) ZiNi() int {
	z := newZiNiPlayer(l)
	for !z.board.cleared() {
		if best, worthIt := z.bestChord(); worthIt {
			z.flagAndChord(best)
		} else {
			z.open(z.firstUnsolved())
		}
		z.revalueChanged()
	}
	return z.clicks
}

// ziniPlayer always takes the chord that saves the most clicks. Ties go column by column, from the top.
type ziniPlayer struct {
	board  board
	clicks int
	// unit names the unit of 3BV that opening a cell solves: an opening by its first zero, a cell of an
	// island by itself. It is noUnit for a mine and for an opening's border.
	unit []int
	// premiums has each cell's latest, and offers every premium that a cell has had that is not a loss.
	premiums []int
	offers   offers
	// solvedBefore is a turn before which every cell is solved.
	solvedBefore int
}

const noUnit = -1

func newZiNiPlayer(l Layout) *ziniPlayer {
	g := Game{board: newBoard(l.level)}
	g.lay(l)
	cells := l.level.cells()
	z := &ziniPlayer{board: g.board, unit: slices.Repeat([]int{noUnit}, cells), premiums: slices.Repeat([]int{-1}, cells)}
	for i, square := range z.board.squares {
		if square.zero() && square.cover != opened {
			z.board.open(i)
			for _, c := range z.board.history {
				if z.board.squares[c.cell].zero() {
					z.unit[c.cell] = i
				}
			}
			z.board.history = z.board.history[:0]
		}
	}
	for i, square := range z.board.squares {
		if !square.mine && square.cover != opened {
			z.unit[i] = i
		}
		z.board.setCover(i, plain)
	}
	for i := range cells {
		z.revalue(i)
	}
	return z
}

// premium is the clicks saved by opening a safe cell, flagging its mines and chording it.
func (z *ziniPlayer) premium(i int) int {
	solved, cost := make([]int, 0, 9), 1
	count := func(n int) {
		switch square := z.board.squares[n]; {
		case square.cover != plain:
		case square.mine:
			cost++
		case z.unit[n] != noUnit && !slices.Contains(solved, z.unit[n]):
			solved = append(solved, z.unit[n])
		}
	}
	for n := range z.board.level.neighbours(i) {
		count(n)
	}
	if count(i); z.board.squares[i].cover == plain {
		cost++
	}
	return len(solved) - cost
}

func (z *ziniPlayer) revalue(i int) {
	if z.board.squares[i].mine {
		return
	}
	if premium := z.premium(i); premium != z.premiums[i] {
		if z.premiums[i] = premium; premium >= 0 {
			at := z.board.level.cellAt(i)
			heap.Push(&z.offers, offer{premium: premium, turn: at.Column*z.board.level.Rows + at.Row})
		}
	}
}

func (z *ziniPlayer) revalueChanged() {
	for _, c := range z.board.history {
		z.revalue(int(c.cell))
		for n := range z.board.level.neighbours(int(c.cell)) {
			z.revalue(n)
		}
	}
	z.board.history = z.board.history[:0]
}

func (z *ziniPlayer) cellInTurn(turn int) int {
	level := z.board.level
	return level.index(Cell{Column: turn / level.Rows, Row: turn % level.Rows})
}

func (z *ziniPlayer) bestChord() (cell int, worthIt bool) {
	for len(z.offers) > 0 {
		best := heap.Pop(&z.offers).(offer)
		if cell = z.cellInTurn(best.turn); z.premiums[cell] == best.premium {
			return cell, true
		}
	}
	return 0, false
}

func (z *ziniPlayer) firstUnsolved() int {
	for ; ; z.solvedBefore++ {
		if i := z.cellInTurn(z.solvedBefore); z.unit[i] != noUnit && z.board.squares[i].cover == plain {
			return i
		}
	}
}

func (z *ziniPlayer) open(i int) {
	if z.board.open(i) {
		z.clicks++
	}
}

func (z *ziniPlayer) flagAndChord(i int) {
	z.open(i)
	for n := range z.board.level.neighbours(i) {
		if square := z.board.squares[n]; square.mine && square.cover == plain {
			z.board.alter(n, flagged)
			z.clicks++
		}
	}
	z.board.chord(i)
	z.clicks++
}

// offer is a chord's premium, and its cell's turn when going column by column.
type offer struct{ premium, turn int }

// offers is a [heap.Interface] with the best on top.
type offers []offer

func (o offers) Len() int      { return len(o) }
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o *offers) Push(x any)   { *o = append(*o, x.(offer)) }

func (o offers) Less(i, j int) bool {
	return o[i].premium > o[j].premium || o[i].premium == o[j].premium && o[i].turn < o[j].turn
}

func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
