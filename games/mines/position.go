package mines

import (
	"fmt"
	"slices"
)

// Position is what a player knows: the size, the number of mines, the open numbers and the flags.
// It has no room for a hidden mine, and it never changes, so another goroutine may work on it.
type Position struct {
	level    Level
	tiles    []Tile
	start    Cell
	hasStart bool
}

// NewPosition returns the position with these tiles, in reading order. Each is a number, Covered or Flag.
// Sides may be as short as 1. Whether the numbers agree is for the solver to say.
func NewPosition(level Level, tiles []Tile) (Position, error) {
	if err := level.checkSides(1); err != nil {
		return Position{}, err
	}
	if level.Mines < 0 || level.Mines > level.cells() {
		return Position{}, fmt.Errorf("mines: a %d×%d position cannot hold %d mines", level.Columns, level.Rows, level.Mines)
	}
	if len(tiles) != level.cells() {
		return Position{}, fmt.Errorf("mines: a %d×%d position has %d tiles, not %d", level.Columns, level.Rows, level.cells(), len(tiles))
	}
	if i := slices.IndexFunc(tiles, func(t Tile) bool { return t > Flag }); i >= 0 {
		return Position{}, fmt.Errorf("mines: the tile at %v is not a number, Covered or Flag", level.cellAt(i))
	}
	return Position{level: level, tiles: slices.Clone(tiles)}, nil
}

// Level returns the size of the board and its total of mines.
func (p Position) Level() Level { return p.level }

// Tile returns a number, Covered or Flag for a cell of the board.
func (p Position) Tile(c Cell) Tile { return p.tiles[p.level.index(c)] }

// Start returns a cell that the rules promise to be safe, while no cell is open.
func (p Position) Start() (Cell, bool) { return p.start, p.hasStart }

// Position returns what the player knows. Of a lost game, that is the position before the losing move.
func (g *Game) Position() Position {
	p := Position{level: g.Level(), tiles: make([]Tile, len(g.board.squares))}
	safeOpen := g.board.safeOpen
	for i, s := range g.board.squares {
		switch {
		case s.cover == opened && !s.mine:
			p.tiles[i] = Tile(s.around)
		case s.cover == flagged:
			p.tiles[i] = Flag
		default:
			p.tiles[i] = Covered
		}
	}
	if g.Status() == Lost && g.CanUndo() {
		// A losing chord may have opened safe cells too.
		for _, c := range g.board.lastMove() {
			if p.tiles[c.cell] < Covered {
				p.tiles[c.cell] = Covered
				safeOpen--
			}
		}
	}
	if !g.laid() {
		p.start, p.hasStart = g.rule.BestStart(p.level), true
	} else if safeOpen == 0 {
		p.start, p.hasStart = g.layout.Start()
	}
	return p
}

// Hit returns the mine that lost the game; the first of them, if a chord opened several.
func (g *Game) Hit() (Cell, bool) {
	i := slices.IndexFunc(g.board.squares, func(s square) bool { return s.mine && s.cover == opened })
	if i < 0 {
		return Cell{}, false
	}
	return g.Level().cellAt(i), true
}
