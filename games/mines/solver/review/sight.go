package review

import (
	"iter"

	"recess/games/mines"
	"recess/games/mines/solver/internal/census"
	"recess/games/mines/solver/internal/grid"
)

// countLimit is for the few counts of a chord's risk.
const countLimit = 1_000_000

// sight is what the player sees, kept up move by move. It knows what one or two numbers prove, so that
// most moves are judged without a look at the whole board.
type sight struct {
	level mines.Level
	tiles []mines.Tile
	grid  *grid.Grid
}

func (s *sight) reset(position mines.Position) {
	s.level, s.tiles, s.grid = position.Level(), s.tiles[:0], grid.FromPosition(position)
	for spot := range s.grid.Spots() {
		s.tiles = append(s.tiles, position.Tile(s.grid.Place(spot)))
	}
	s.grid.Deduce()
}

func (s *sight) index(c mines.Cell) int       { return c.Row*s.level.Columns + c.Column }
func (s *sight) tile(c mines.Cell) mines.Tile { return s.tiles[s.index(c)] }

func (s *sight) position() mines.Position {
	position, err := mines.NewPosition(s.level, s.tiles)
	if err != nil {
		panic(err) // the tiles are a game's own
	}
	return position
}

func (s *sight) inDoubt(c mines.Cell) bool { return s.grid.Cells[s.grid.Spot(c)].State != grid.Safe }

func (s *sight) coveredAround(c mines.Cell) iter.Seq[mines.Cell] {
	return func(yield func(mines.Cell) bool) {
		for i := range 9 {
			n := mines.Cell{Column: c.Column + i%3 - 1, Row: c.Row + i/3 - 1}
			if s.level.Contains(n) && s.tile(n) == mines.Covered && !yield(n) {
				return
			}
		}
	}
}

// openedBy returns the cells that a click opens itself, without those that a zero then opens.
func (s *sight) openedBy(clicked mines.Cell) (cells []mines.Cell) {
	if s.tile(clicked) == mines.Covered {
		return []mines.Cell{clicked}
	}
	for c := range s.coveredAround(clicked) {
		cells = append(cells, c)
	}
	return cells
}

func (s *sight) mark(c mines.Cell, to mines.Tile) {
	if to != mines.Flag {
		to = mines.Covered
	}
	s.tiles[s.index(c)] = to
}

// open takes in the numbers that the game now shows on some cells, and around each zero among them.
func (s *sight) open(cells []mines.Cell, game *mines.Game) {
	for pending := append([]mines.Cell(nil), cells...); len(pending) > 0; {
		c := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		number, open := game.Tile(c).Count()
		if !open || s.tile(c) != mines.Covered {
			continue
		}
		s.tiles[s.index(c)] = mines.Tile(number)
		if s.grid.Open(s.grid.Spot(c), number); number == 0 {
			for n := range s.coveredAround(c) {
				pending = append(pending, n)
			}
		}
	}
	s.grid.Deduce()
}

// riskOfAll is the chance of a mine in any of some cells, none of which is certain. Their chances are not
// independent, so it counts the layouts. It is 0 if there are too many.
func (s *sight) riskOfAll(guesses []Guess) float64 {
	var g grid.Grid
	g.CopyFrom(s.grid)
	counter := census.Counter{Limit: countLimit}
	if counter.Count(&g, g.Frontier()) != census.Exact {
		return 0
	}
	all := counter.Layouts
	for _, guess := range guesses {
		g.SetSafe(g.Spot(guess.Cell))
	}
	if !g.Deduce() {
		return 1
	}
	switch counter.Count(&g, g.Frontier()) {
	case census.Exact:
		return census.Unproved(1 - counter.Layouts.Share(all))
	case census.Partial:
		return 0
	default:
		return 1
	}
}
