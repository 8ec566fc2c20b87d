package mines

import (
	"errors"
	"fmt"
)

// Layout is where the mines of a board lie, and the safe cell to start on, if it has one.
// It never changes, and == compares two. Other programs' boards may be as narrow as one cell,
// or hold no mine, so a layout may too.
type Layout struct {
	level Level
	// bits has one bit a cell, in reading order.
	bits     string
	start    Cell
	hasStart bool
}

// NewLayout returns a board with mines on the given cells, and no start cell.
func NewLayout(columns, rows int, mines []Cell) (Layout, error) {
	level := Level{Columns: columns, Rows: rows, Mines: len(mines)}
	if err := level.checkLayout(); err != nil {
		return Layout{}, err
	}
	bits := make([]byte, (level.cells()+7)/8)
	for _, c := range mines {
		if !level.Contains(c) {
			return Layout{}, fmt.Errorf("mines: the mine at %v is off the board", c)
		}
		i := level.index(c)
		if bits[i/8]&(1<<(i%8)) != 0 {
			return Layout{}, fmt.Errorf("mines: the mine at %v is listed twice", c)
		}
		bits[i/8] |= 1 << (i % 8)
	}
	return Layout{level: level, bits: string(bits)}, nil
}

// WithStart returns the same board with a cell to start on.
func (l Layout) WithStart(start Cell) (Layout, error) {
	if !l.level.Contains(start) || l.Mine(start) {
		return Layout{}, fmt.Errorf("mines: the start at %v is not a safe cell of the board", start)
	}
	l.start, l.hasStart = start, true
	return l, nil
}

// Level returns the size of the board and its number of mines.
func (l Layout) Level() Level { return l.level }

// Start returns the safe cell to start on, if the board has one.
func (l Layout) Start() (Cell, bool) { return l.start, l.hasStart }

// Mine reports whether c holds a mine. No cell outside the board does.
func (l Layout) Mine(c Cell) bool { return l.level.Contains(c) && l.mineAt(l.level.index(c)) }

func (l Layout) mineAt(i int) bool { return l.bits[i/8]&(1<<(i%8)) != 0 }

// layoutOf returns the board whose mines are the indexes that isMine is true of. It asks in order.
func layoutOf(level Level, isMine func(i int) bool) Layout {
	bits := make([]byte, (level.cells()+7)/8)
	for i := range level.cells() {
		if isMine(i) {
			bits[i/8] |= 1 << (i % 8)
		}
	}
	return Layout{level: level, bits: string(bits)}
}

// NewOnLayout starts a game on a known board. Only its start cell is sure to be safe.
func NewOnLayout(layout Layout) (*Game, error) {
	if layout == (Layout{}) {
		return nil, errors.New("mines: the layout is empty")
	}
	g := &Game{board: newBoard(layout.level), known: true}
	g.lay(layout)
	return g, nil
}

// Layout returns the game's board, once its mines are laid. Its start is the first cell that was
// opened, or that of the known board. Under the rule Fair it is the board as it now stands.
func (g *Game) Layout() (Layout, bool) { return g.layout, g.laid() }

// Retry returns a new game on the same board, with the same start cell, rule and options.
func (g *Game) Retry() *Game {
	again := &Game{board: newBoard(g.Level()), seed: g.seed, rule: g.rule, grade: g.grade, options: g.options, known: g.laid()}
	if g.laid() {
		again.lay(g.layout)
	}
	return again
}

func (g *Game) laid() bool { return g.layout.bits != "" }

func (g *Game) lay(layout Layout) {
	g.layout = layout
	for i := range g.board.squares {
		if layout.mineAt(i) {
			g.board.layMine(i)
		}
	}
}
